from .clock import Clock
from .codecs import read, write
from .document import Caption, Document, plain
from .errors import CaptionError, Issue, ParseError, Severity
from .filters.base import Filter
from .filters.bilingual import Underlay
from .filters.cleanup import DropSoundEffects, StripMarkup
from .filters.retime import Delay, FrameRate, TwoPointSync
from .filters.rewrap import Rewrap

__all__ = [
    "Caption",
    "CaptionError",
    "Clock",
    "Delay",
    "Document",
    "DropSoundEffects",
    "Filter",
    "FrameRate",
    "Issue",
    "ParseError",
    "Rewrap",
    "Severity",
    "StripMarkup",
    "TwoPointSync",
    "Underlay",
    "plain",
    "read",
    "write",
]
