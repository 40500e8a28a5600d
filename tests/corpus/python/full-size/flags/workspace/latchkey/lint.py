"""Mistakes that can be found without a user."""

from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Problem:
    flag: str
    code: str
    subject: str
    fatal: bool = True


def _variants(flag, flags):
    named = {flag.off}
    for serving in flag.servings():
        named.update(serving if isinstance(serving, dict) else [serving])
    for name in named - flag.variants.keys():
        yield Problem(flag.key, "unknown-variant", name)
    for name in flag.variants.keys() - named:
        yield Problem(flag.key, "unused-variant", name, fatal=False)


def _weights(flag, flags):
    for serving in flag.servings():
        if isinstance(serving, dict) and abs(sum(serving.values()) - 100) > 1e-6:
            yield Problem(flag.key, "bad-weights", f"{sum(serving.values()):g}")


def _shadowing(flag, flags):
    for position, rule in enumerate(flag.rules):
        if any(set(earlier.clauses) <= set(rule.clauses) for earlier in flag.rules[:position]):
            yield Problem(flag.key, "unreachable-rule", str(position + 1), fatal=False)


def _references(flag, flags):
    for key in flag.requires:
        if key not in flags:
            yield Problem(flag.key, "unknown-flag", key)


CHECKS = (_variants, _weights, _shadowing, _references)


def lint(flags):
    return sorted(problem for flag in flags.values() for check in CHECKS for problem in check(flag, flags))
