"""A teacher's command line for markbook."""
