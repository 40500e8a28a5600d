"""Admin API for a flag document."""

from .api import create_app

__all__ = ["create_app"]
