"""Data sources for form letters."""

import csv
import json
from pathlib import Path

from platen.document import PlatenError


def load_records(path) -> list[dict]:
    """Records from a CSV file, or from a JSON object or array."""
    path = Path(path)
    text = path.read_text(encoding="utf-8-sig")
    if path.suffix.lower() == ".csv":
        return list(csv.DictReader(text.splitlines()))
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise PlatenError(f"{path.name}, line {error.lineno}: {error.msg}") from None
    records = data if isinstance(data, list) else [data]
    if not all(isinstance(record, dict) for record in records):
        raise PlatenError(f"{path.name} should hold objects")
    return records
