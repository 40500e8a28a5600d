"""Read-only views of the stock."""

from __future__ import annotations

from typing import Callable, Iterable

from .models import Branch, Copy


class Inventory:
    def __init__(self, branch: Branch):
        self.branch = branch

    def listing(self, key: Callable[[Copy], object] = lambda copy: copy.barcode) -> list[Copy]:
        return sorted(self.branch.copies.values(), key=key)

    def scan(self, barcodes: Iterable[str]) -> list[Copy]:
        return [self.branch.copy(barcode) for barcode in barcodes]
