"""Subcommands. Each takes the project and the arguments and returns lines of text."""
