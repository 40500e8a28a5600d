"""Paperwork for Eastby Village Hall."""
