"""A make-like tool."""
