"""The shop laptop's calculator."""
