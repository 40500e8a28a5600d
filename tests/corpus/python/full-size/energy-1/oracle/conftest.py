import json

import pytest


class House:
    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys

    def csv(self, name, header, rows):
        body = [header] + [",".join(map(str, row)) for row in rows]
        (self.folder / name).write_text("\n".join(body) + "\n")

    def meter(self, *rows, day="2025-01-06"):
        self.csv("meter.csv", "time,import,export", [(t if "T" in t else f"{day}T{t}", i, e) for t, i, e in rows])

    def tariff(self, **fields):
        (self.folder / "tariff.json").write_text(json.dumps({"name": "Test", "rate": 30, **fields}))

    def run(self, *argv):
        from homewatt.cli import main

        self.code = main(["--home", str(self.folder), *argv])
        out, self.err = self.capsys.readouterr()
        return [" ".join(line.split()) for line in out.splitlines()]


@pytest.fixture
def house(tmp_path, capsys):
    return House(tmp_path, capsys)
