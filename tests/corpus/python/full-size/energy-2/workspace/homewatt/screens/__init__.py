"""One module for each subcommand. `show` yields the lines to print."""
