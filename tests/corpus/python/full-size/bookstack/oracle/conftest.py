import json

import pytest


class Desk:
    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys
        self.setup()

    def setup(self, **changes):
        state = {
            "patrons": [
                {"card": "A", "name": "Reader A"},
                {"card": "B", "name": "Reader B"},
                {"card": "K", "name": "Reader K", "group": "child"},
                {"card": "H", "name": "Reader H", "group": "housebound"},
                {"card": "D", "name": "Reader D", "owed": 1000},
            ],
            "copies": [
                {"barcode": "b1", "title_id": "T1", "title": "Moths"},
                {"barcode": "b2", "title_id": "T2", "title": "Ferns"},
                {"barcode": "b3", "title_id": "T3", "title": "Tides", "price": 150},
                {"barcode": "v1", "title_id": "T4", "title": "Steam", "kind": "dvd"},
                {"barcode": "r1", "title_id": "T5", "title": "Atlas", "kind": "reference"},
            ],
            **changes,
        }
        (self.folder / "db.json").write_text(json.dumps(state))

    def __call__(self, day, *words):
        from desk.main import main

        self.code = main(["--db", str(self.folder / "db.json"), "--on", f"2025-{day}", *words])
        seen = self.capsys.readouterr()
        return (seen.out + seen.err).splitlines()


@pytest.fixture
def desk(tmp_path, capsys):
    return Desk(tmp_path, capsys)
