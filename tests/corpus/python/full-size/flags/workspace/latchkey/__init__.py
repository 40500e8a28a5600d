"""In-process feature flag evaluation."""

from .engine import Decision, Engine
from .layers import load_flags
from .lint import Problem, lint
from .matching import Matcher
from .model import Clause, Flag, FlagError, Rule, UnknownFlag

__all__ = [
    "Clause",
    "Decision",
    "Engine",
    "Flag",
    "FlagError",
    "Matcher",
    "Problem",
    "Rule",
    "UnknownFlag",
    "lint",
    "load_flags",
]
