import json

import pytest

STAFF = [
    {"id": "a", "name": "Ada", "role": "server", "rate": "20.00"},
    {"id": "b", "name": "Ben", "role": "server", "rate": "20.00"},
    {"id": "c", "name": "Cy", "role": "cook", "rate": "24.00"},
    {"id": "d", "name": "Di", "role": "server", "rate": "20.00"},
    {"id": "m", "name": "Mo", "role": "manager", "rate": "30.00"},
]


class Desk:
    """Days are days of June 2025; the 2nd is a Monday."""

    def __init__(self, path, capsys):
        self.path, self.capsys = path, capsys
        self.punches, self.settings = [], {}

    def punch(self, day, at, kind, who="a"):
        self.punches.append([who, f"2025-06-{day:02d} {at}", kind])

    def work(self, days, start, end, who="a"):
        for day in [days] if isinstance(days, int) else days:
            self.punch(day, start, "in", who)
            self.punch(day + (end <= start), end, "out", who)

    def run(self, *argv):
        from paydesk.main import main

        self.path.write_text(json.dumps({"staff": STAFF, "punches": self.punches, "settings": self.settings}))
        self.status = main(["--book", str(self.path), *argv])
        out, self.stderr = self.capsys.readouterr()
        return [" ".join(line.split()) for line in out.splitlines()]


@pytest.fixture
def desk(tmp_path, capsys):
    return Desk(tmp_path / "book.json", capsys)
