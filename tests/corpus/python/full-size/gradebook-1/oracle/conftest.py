import json

import pytest


class Outcome:
    def __init__(self, status, captured):
        self.status = status
        self.error = captured.err
        self.rows = [line.split() for line in captured.out.splitlines() if line.strip()]

    def row(self, key):
        return next(row[1:] for row in self.rows if row[0] == key)


@pytest.fixture
def classroom(tmp_path, capsys):
    from classroom.cli import main

    def invoke(course, *words):
        body = {"title": "Biology 1", "students": [{"id": f"s{n}"} for n in range(1, 7)], **course}
        target = tmp_path / "course.json"
        target.write_text(json.dumps(body))
        status = main(["--course", str(target), *words])
        return Outcome(status, capsys.readouterr())

    return invoke
