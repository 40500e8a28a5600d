"""Command-line subtitle fixer."""
