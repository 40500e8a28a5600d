"""Versions, ranges and dependency resolution."""

from .errors import BadRange, BadVersion, Cycle, PinsetError, UnknownPackage, Unsatisfiable
from .graph import DependencyGraph
from .index import Index, Release
from .lockfile import Lock
from .ranges import Range
from .resolver import Resolver
from .version import Version

__all__ = [
    "BadRange",
    "BadVersion",
    "Cycle",
    "DependencyGraph",
    "Index",
    "Lock",
    "PinsetError",
    "Range",
    "Release",
    "Resolver",
    "UnknownPackage",
    "Unsatisfiable",
    "Version",
]
