"""Environments are patches over the base flags, and may extend each other."""

from .model import Flag, FlagError

WHOLE = {"default"}


def _patched(base, patch):
    merged = dict(base)
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, dict) and isinstance(merged.get(key), dict) and key not in WHOLE:
            merged[key] = _patched(merged[key], value)
        else:
            merged[key] = value
    return merged


def _lineage(environments, name):
    chain = []
    while name is not None:
        if name not in environments:
            raise FlagError(f"no environment called {name}")
        if name in chain:
            raise FlagError(f"environment {name} extends itself")
        chain.append(name)
        name = environments[name].get("extends")
    return reversed(chain)


def load_flags(document, environment=None):
    raw = document.get("flags", {})
    environments = document.get("environments", {})
    for name in _lineage(environments, environment):
        raw = _patched(raw, environments[name].get("flags", {}))
    return {key: Flag.from_dict(key, body) for key, body in raw.items()}
