"""The files of a project directory."""

import json
from functools import cached_property
from pathlib import Path

from pinset import Index, Lock

EXAMPLE = Path(__file__).parent / "example"
BANNER = "# Written by depot. Do not edit.\n"


class ProjectError(Exception):
    pass


class Project:
    def __init__(self, folder):
        self.folder = Path(folder) if folder else EXAMPLE

    def _text(self, filename):
        try:
            return (self.folder / filename).read_text(encoding="utf-8")
        except FileNotFoundError:
            raise ProjectError(f"{filename} not found") from None

    def _json(self, filename):
        try:
            return json.loads(self._text(filename))
        except json.JSONDecodeError as error:
            raise ProjectError(f"{filename}, line {error.lineno}: {error.msg}") from None

    @cached_property
    def index(self):
        return Index.from_mapping(self._json("registry.json"))

    @cached_property
    def requirements(self):
        return self._json("depot.json").get("needs", {})

    @property
    def is_locked(self):
        return (self.folder / "depot.lock").exists()

    def read_lock(self, filename="depot.lock"):
        return Lock.loads(self._text(filename))

    def write_lock(self, lock):
        scratch = self.folder / "depot.lock.new"
        scratch.write_text(BANNER + lock.dumps(), encoding="utf-8")
        scratch.replace(self.folder / "depot.lock")
