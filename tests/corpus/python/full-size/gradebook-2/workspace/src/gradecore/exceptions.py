import difflib


class GradeError(ValueError):
    pass


class UnknownName(GradeError):
    def __init__(self, kind, name, known=()):
        close = difflib.get_close_matches(name, list(known), n=1)
        hint = f"; did you mean {close[0]}?" if close else ""
        super().__init__(f"unknown {kind} {name}{hint}")
