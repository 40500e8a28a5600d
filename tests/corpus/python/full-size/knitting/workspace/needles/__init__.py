"""Command line companion for knitters."""
