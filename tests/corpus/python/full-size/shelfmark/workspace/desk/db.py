"""One branch in one JSON file."""

import json
from dataclasses import asdict
from datetime import date

from shelfmark import Branch, Copy, Hold, Loan, Patron, Policy

DATE_FIELDS = {"lent", "due", "placed", "collect_by"}


def _revive(row):
    return {key: date.fromisoformat(value) if key in DATE_FIELDS and value else value for key, value in row.items()}


def load(path):
    raw = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    closed = frozenset(date.fromisoformat(day) for day in raw.get("closed", []))
    return Branch(
        name=raw.get("name", "Mill Lane Library"),
        policy=Policy(closed_dates=closed),
        patrons={row["card"]: Patron(**row) for row in raw.get("patrons", [])},
        copies={row["barcode"]: Copy(**row) for row in raw.get("copies", [])},
        loans={row["barcode"]: Loan(**_revive(row)) for row in raw.get("loans", [])},
        holds=[Hold(**_revive(row)) for row in raw.get("holds", [])],
    )


def save(path, branch):
    raw = {
        "name": branch.name,
        "closed": sorted(branch.policy.closed_dates),
        "patrons": [asdict(patron) for patron in branch.patrons.values()],
        "copies": [asdict(copy) for copy in branch.copies.values()],
        "loans": [asdict(loan) for loan in branch.loans.values()],
        "holds": [asdict(hold) for hold in branch.holds],
    }
    draft = path.with_suffix(".tmp")
    draft.write_text(json.dumps(raw, indent=1, default=date.isoformat), encoding="utf-8")
    draft.replace(path)
