"""Advice for the next session."""

from dataclasses import replace

from barbell import prescribe
from barbell.progression import top_weight

PATIENCE = 3
LONG_BREAK_DAYS = 21


def _back_off(weight, fraction):
    return max(20.0, weight * fraction // 2.5 * 2.5)


def _stalled(history, scheme):
    recent = [sets for _, sets in history[-PATIENCE:]]
    if len(recent) < PATIENCE or len({top_weight(sets) for sets in recent}) > 1:
        return False
    return not any(scheme.completed(sets) for sets in recent)


def next_session(book, lift, scheme, day=None):
    plan = prescribe(book, lift, scheme)
    history = book.history(lift)
    last_day, last_sets = history[-1]
    if day and (day - last_day).days > LONG_BREAK_DAYS:
        return replace(plan, weight=_back_off(top_weight(last_sets), 0.8), reason="comeback")
    if _stalled(history, scheme):
        return replace(plan, weight=_back_off(plan.weight, 0.9), reason="deload")
    return plan
