"""What a family hands to the renderers: plain frozen data."""
