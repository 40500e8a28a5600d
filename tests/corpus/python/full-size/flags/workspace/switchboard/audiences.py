"""The kinds of audience that the rules of a document can name."""

from itertools import zip_longest

from latchkey import Clause, Matcher


def _release(text):
    pieces = str(text).lstrip("v").split("-")[0].split(".")
    return [int(piece) for piece in pieces] if all(piece.isdigit() for piece in pieces) else None


def release_from(actual, expected):
    have, want = _release(actual), _release(expected)
    if have is None or want is None:
        return False
    for mine, theirs in zip_longest(have, want, fillvalue=0):
        if mine != theirs:
            return mine > theirs
    return True


class AudienceMatcher(Matcher):
    def __init__(self, segments):
        super().__init__({"release_from": release_from})
        self.segments = segments

    def _belongs(self, name, user):
        segment = self.segments.get(name, {})
        if user.get("id") in segment.get("exclude", ()):
            return False
        if user.get("id") in segment.get("include", ()):
            return True
        clauses = [Clause.from_dict(raw) for raw in segment.get("when", ())]
        return bool(clauses) and all(self.clause_holds(clause, user) for clause in clauses)

    def clause_holds(self, clause, user):
        if clause.attribute == "segment":
            return any(self._belongs(name, user) for name in clause.values) != clause.negate
        return super().clause_holds(clause, user)


def matcher_for(document):
    return AudienceMatcher(document.get("segments", {}))
