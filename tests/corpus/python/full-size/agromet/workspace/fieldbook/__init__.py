"""A grower's notebook on the command line."""
