"""The maths. It knows no game and needs only numpy."""
