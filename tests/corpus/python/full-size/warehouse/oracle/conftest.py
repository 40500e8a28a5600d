import json

import pytest

PRODUCTS = [
    {"sku": "TEA", "gtin": "2001234567893", "case_size": 12, "lead_days": 4},
    {"sku": "OATS", "lead_days": 4},
]


@pytest.fixture
def depot(tmp_path, capsys):
    """Gives what was printed, with runs of spaces collapsed. A lot is (code, bin, quantity[, extras])."""
    from depot.cli import main

    def invoke(command, lots=(), **site):
        records = [
            {"sku": "TEA", "code": code, "bin": place, "quantity": quantity, **dict(*extras)}
            for code, place, quantity, *extras in lots
        ]
        path = tmp_path / "site.json"
        path.write_text(json.dumps({"products": PRODUCTS, "lots": records, **site}))
        invoke.status = main([str(path), *command.split()])
        return [" ".join(line.split()) for line in "".join(capsys.readouterr()).splitlines()]

    return invoke
