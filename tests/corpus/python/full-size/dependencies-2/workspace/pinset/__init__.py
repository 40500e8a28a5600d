"""Versions, ranges and dependency resolution."""

from .changes import Change, compare_locks
from .errors import BadRange, BadVersion, Cycle, PinsetError, UnknownPackage, Unsatisfiable
from .graph import install_waves, paths_to
from .index import Index, Release
from .lockfile import Lock
from .ranges import Range
from .resolver import Resolver
from .version import Version

__all__ = [
    "BadRange",
    "BadVersion",
    "Change",
    "Cycle",
    "Index",
    "Lock",
    "PinsetError",
    "Range",
    "Release",
    "Resolver",
    "UnknownPackage",
    "Unsatisfiable",
    "Version",
    "compare_locks",
    "install_waves",
    "paths_to",
]
