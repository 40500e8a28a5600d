"""Circulation and cataloguing rules for small libraries."""

from .callnumbers import CallNumber, misplaced, shelf_order
from .fines import Charge, assess, balance, pay
from .holds import cancel_hold, lapse_holds, place_hold, queue_for
from .loans import Receipt, lend, renew, take_back
from .marc import Description, describe, read_records
from .policy import Policy, Terms
from .records import Branch, Copy, Hold, Loan, Patron, Refused

__all__ = [
    "Branch", "CallNumber", "Charge", "Copy", "Description", "Hold", "Loan", "Patron", "Policy",
    "Receipt", "Refused", "Terms", "assess", "balance", "cancel_hold", "describe", "lapse_holds",
    "lend", "misplaced", "pay", "place_hold", "queue_for", "read_records", "renew", "shelf_order",
    "take_back",
]
