import json

import pytest


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + "}"
    return json.dumps(value)


class Shell:
    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys

    def define(self, variables=None, **tasks):
        (self.folder / "chores.toml").write_text(f"vars = {toml(variables or {})}\ntasks = {toml(tasks)}\n")

    def __call__(self, line):
        from chore.app import main

        self.status = main(["-C", str(self.folder), *line.split()])
        out, self.err = self.capsys.readouterr()
        return [row.strip() for row in out.splitlines()]


@pytest.fixture
def chore(tmp_path, capsys):
    return Shell(tmp_path, capsys)
