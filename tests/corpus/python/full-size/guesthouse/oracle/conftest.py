import copy
import io
import json
from contextlib import redirect_stdout

import pytest

HOUSE = {
    "name": "Test Inn",
    "types": {
        "double": {"rate": "100.00", "weekend": "130.00", "included": 2, "sleeps": 4},
        "single": {"rate": "60.00", "included": 1, "sleeps": 1},
    },
    "extras": {"adult": "25.00", "child": "10.00"},
    "seasons": [{"name": "summer", "from": "07-01", "to": "08-31", "percent": 20}, {"name": "festive", "from": "12-24", "to": "01-02", "percent": 50}],
    "long_stay": {"nights": 7, "percent": 10},
    "rooms": [
        {"number": "101", "type": "double", "features": ["step-free"]},
        {"number": "102", "type": "double", "features": []},
        {"number": "201", "type": "double", "features": ["view"]},
        {"number": "202", "type": "single", "features": []},
    ],
    "bookings": [],
}


@pytest.fixture
def desk(tmp_path):
    from frontdesk.app import main

    def ask(command, **changes):
        path = tmp_path / "house.json"
        path.write_text(json.dumps({**copy.deepcopy(HOUSE), **changes}))
        with redirect_stdout(io.StringIO()) as out:
            main(["--house", str(path), "--json", *command.split()])
        return json.loads(out.getvalue())

    return ask
