"""Command line front end for wattwise."""
