"""Whether a user meets the clauses of a rule."""

from .model import FlagError


def _is_number(value):
    return isinstance(value, (int, float)) and not isinstance(value, bool)


OPERATORS = {
    "is": lambda actual, expected: actual == expected,
    "ends_with": lambda actual, expected: isinstance(actual, str) and actual.lower().endswith(expected.lower()),
    "at_least": lambda actual, expected: _is_number(actual) and actual >= expected,
    "below": lambda actual, expected: _is_number(actual) and actual < expected,
}


def attribute(user, path):
    """Follow a dotted path such as ``company.plan``; None if it leads nowhere."""
    value = user
    for step in path.split("."):
        if not isinstance(value, dict):
            return None
        value = value.get(step)
    return value


class Matcher:
    def __init__(self, operators=None):
        self.operators = {**OPERATORS, **(operators or {})}

    def clause_holds(self, clause, user):
        test = self.operators.get(clause.op)
        if test is None:
            raise FlagError(f"no operator called {clause.op}")
        actual = attribute(user, clause.attribute)
        if actual is None:
            return False
        candidates = actual if isinstance(actual, list) else [actual]
        hit = any(test(one, expected) for one in candidates for expected in clause.values)
        return hit != clause.negate

    def first_match(self, rules, user):
        for position, rule in enumerate(rules):
            if all(self.clause_holds(clause, user) for clause in rule.clauses):
                return position
        return None
