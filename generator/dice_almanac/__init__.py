"""A static-site generator for exact tabletop dice odds."""
