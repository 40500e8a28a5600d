class PinsetError(Exception):
    """Base class of everything this package raises."""


class BadVersion(PinsetError):
    def __init__(self, text):
        super().__init__(f"not a version: {text!r}")


class BadRange(PinsetError):
    def __init__(self, text):
        super().__init__(f"not a range: {text!r}")


class UnknownPackage(PinsetError):
    def __init__(self, name):
        super().__init__(f"no package named {name}")
        self.name = name


class Unsatisfiable(PinsetError):
    """`demands` holds a (requester, range) pair for everyone who wanted `name`."""

    def __init__(self, name, demands):
        super().__init__(f"no version of {name} fits")
        self.name = name
        self.demands = list(demands)


class Cycle(PinsetError):
    def __init__(self, members):
        super().__init__("circular dependency: " + " -> ".join([*members, members[0]]))
        self.members = members
