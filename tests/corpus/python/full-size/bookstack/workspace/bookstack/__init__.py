"""A circulation engine for small lending libraries."""

from .circulation import CheckIn, Circulation
from .citation import to_bibtex
from .holdlist import HoldList
from .inventory import Inventory
from .marc import Description, parse_mrk
from .models import Branch, Copy, Hold, Loan, Patron, Refused
from .policy import Policy, Terms
from .tariff import Fee, Tariff

__all__ = [
    "Branch", "CheckIn", "Circulation", "Copy", "Description", "Fee", "Hold", "HoldList", "Inventory",
    "Loan", "Patron", "Policy", "Refused", "Tariff", "Terms", "parse_mrk", "to_bibtex",
]
