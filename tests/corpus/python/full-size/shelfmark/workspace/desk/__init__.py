"""The front desk of one branch, on the command line."""
