"""Departure boards."""

from bisect import bisect_left
from itertools import islice, takewhile
from typing import NamedTuple

MIDNIGHT = 1440


class Row(NamedTuple):
    minute: int
    line: str
    towards: str
    final: bool


class Board:
    def __init__(self, feed, stop_id, lookahead=120):
        self.lookahead = lookahead
        leaving = sorted(
            (run.halts[position].departure, run.line, run.last.stop)
            for run, position in feed.halts_at(stop_id)
            if run.halts[position].boarding
        )
        closing = {(line, towards): minute for minute, line, towards in leaving}
        self._rows = sorted(
            Row(minute + shift, line, towards, closing[line, towards] == minute)
            for minute, line, towards in leaving
            for shift in (-MIDNIGHT, 0, MIDNIGHT)
        )

    def upcoming(self, now, count=5, line=None):
        start = bisect_left(self._rows, now, key=lambda row: row.minute)
        rows = takewhile(lambda row: row.minute - now <= self.lookahead, self._rows[start:])
        if line:
            rows = (row for row in rows if row.line == line)
        return list(islice(rows, count))
