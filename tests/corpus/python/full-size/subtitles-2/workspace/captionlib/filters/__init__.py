"""Transformations from one document to another."""
