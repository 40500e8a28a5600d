"""Reads chores.toml."""

import re
import tomllib
from pathlib import PurePosixPath

from stepwise import Graph, Scope, StepwiseError, Task, TemplateError

MODIFIERS = {
    "upper": str.upper,
    "lower": str.lower,
    "stem": lambda value: PurePosixPath(value).stem,
    "slug": lambda value: re.sub(r"[^a-z0-9]+", "-", value.lower()).strip("-"),
}


class Variables(Scope):
    def lookup(self, name, trail=()):
        head, *modifiers = (part.strip() for part in name.split("|"))
        key, has_default, default = head.partition(":-")
        value = default if has_default and key not in self else super().lookup(key, trail)
        for modifier in modifiers:
            if modifier not in MODIFIERS:
                raise TemplateError(f"unknown modifier {modifier}")
            value = MODIFIERS[modifier](value)
        return value


def _task(name, table):
    fields = {key: tuple(value) if isinstance(value, list) else value for key, value in table.items()}
    fields.pop("vars", None)
    try:
        return Task(name, **fields)
    except TypeError:
        raise StepwiseError(f"task {name} has a setting that chore does not know") from None


class Project:
    def __init__(self, folder, overrides):
        self.folder = folder
        self.overrides = overrides
        try:
            self.config = tomllib.loads((folder / "chores.toml").read_text())
        except (OSError, tomllib.TOMLDecodeError) as error:
            raise StepwiseError(f"cannot read chores.toml: {error}") from None
        self.graph = Graph(_task(name, table) for name, table in self.config.get("tasks", {}).items())

    def script(self, task):
        own = self.config["tasks"][task.name].get("vars", {})
        scope = Variables(self.overrides, own, self.config.get("vars", {}), {"task": task.name})
        return [scope.expand(step) for step in task.steps]
