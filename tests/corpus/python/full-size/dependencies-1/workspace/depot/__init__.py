"""A toy package manager."""
