"""A training log for the terminal."""
