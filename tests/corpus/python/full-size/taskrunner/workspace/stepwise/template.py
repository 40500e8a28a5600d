"""``${name}`` substitution."""

import re
from collections import ChainMap

from .task import StepwiseError

REFERENCE = re.compile(r"\$\$|\$\{([^{}]*)\}")


class TemplateError(StepwiseError):
    pass


class Scope:
    """Layers of variables; earlier layers win. Values may refer to other variables."""

    def __init__(self, *layers):
        self.values = ChainMap(*layers)

    def __contains__(self, name):
        return name in self.values

    def lookup(self, name, trail=()):
        if name in trail:
            raise TemplateError(f"variable {name} refers to itself")
        if name not in self:
            raise TemplateError(f"undefined variable {name}")
        return self.expand(str(self.values[name]), (*trail, name))

    def expand(self, text, trail=()):
        def replace(match):
            if match[0] == "$$":
                return "$"
            return self.lookup(match[1].strip(), trail)

        return REFERENCE.sub(replace, text)
