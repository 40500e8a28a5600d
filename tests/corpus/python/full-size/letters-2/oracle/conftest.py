import json

import pytest


class Office:
    def __init__(self, folder, capsys):
        self.folder = folder
        self.capsys = capsys

    def run(self, command, source, *options, status=0):
        from clerk.main import main

        path = self.folder / "draft.txt"
        path.write_text(source, encoding="utf-8")
        assert main([command, str(path), *map(str, options)]) == status
        out, err = self.capsys.readouterr()
        return err if status else out.rstrip("\n")

    def merge(self, source, record, status=0):
        path = self.folder / "record.json"
        path.write_text(json.dumps(record), encoding="utf-8")
        return self.run("merge", source, path, status=status)

    def pages(self, source, height):
        text = self.run("pages", source, "--height", height, "--width", 20)
        return [page.strip("\n").split("\n") for page in text.split("\f")]


@pytest.fixture
def office(tmp_path, capsys):
    return Office(tmp_path, capsys)
