import json

import pytest


class Depot:
    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys

    def publish(self, **packages):
        (self.folder / "registry.json").write_text(json.dumps(packages))

    def need(self, **ranges):
        (self.folder / "depot.json").write_text(json.dumps({"needs": ranges}))

    def pin(self, filename="depot.lock", **pins):
        (self.folder / filename).write_text("".join(f"{k} {v}\n" for k, v in pins.items()))

    def __call__(self, *argv):
        from depot.main import run

        self.status = run(["-C", str(self.folder), *argv])
        captured = self.capsys.readouterr()
        return (captured.out + captured.err).splitlines()


@pytest.fixture
def depot(tmp_path, capsys):
    return Depot(tmp_path, capsys)
