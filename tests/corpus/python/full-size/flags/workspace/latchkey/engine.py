from dataclasses import dataclass

from .matching import Matcher, attribute
from .model import FlagError, UnknownFlag
from .rollout import pick


@dataclass(frozen=True)
class Decision:
    variant: str
    value: object
    reason: str
    detail: object = None


class Engine:
    def __init__(self, flags, matcher=None):
        self.flags = flags
        self.matcher = matcher or Matcher()

    def flag(self, key):
        if key not in self.flags:
            raise UnknownFlag(key)
        return self.flags[key]

    def evaluate(self, key, user):
        return self._decide(self.flag(key), user, ())

    def _decide(self, flag, user, trail):
        if not flag.enabled:
            return self._serve(flag, flag.off, user, "disabled")
        unmet = self._unmet(flag, user, (*trail, flag.key))
        if unmet:
            return self._serve(flag, flag.off, user, "prerequisite", unmet)
        position = self.matcher.first_match(flag.rules, user)
        if position is None:
            return self._serve(flag, flag.default, user, "default")
        return self._serve(flag, flag.rules[position].serve, user, "rule", position)

    def _unmet(self, flag, user, trail):
        for key, variant in flag.requires.items():
            if key in trail:
                raise FlagError("prerequisites go round in a circle: " + " > ".join((*trail, key)))
            if key not in self.flags:
                return key
            outcome = self._decide(self.flags[key], user, trail)
            if outcome.variant != variant or outcome.reason in ("disabled", "prerequisite"):
                return key
        return None

    def _serve(self, flag, serving, user, reason, detail=None):
        variant = serving
        if isinstance(serving, dict):
            variant = pick(serving, flag.key, attribute(user, flag.bucket_by))
            if variant is None:
                variant, reason, detail = flag.off, "unbucketed", None
        if variant not in flag.variants:
            raise FlagError(f"{flag.key} has no variant {variant}")
        return Decision(variant, flag.variants[variant], reason, detail)
