from sawdust import DovetailSpec, Length, ShopError, compound_mitre, dovetail_marks, segment_length

from .base import FLAG, Screen, counted


class AddScreen(Screen):
    """total some lengths"""

    name = "add"
    options = {
        "lengths": {"nargs": "+"},
        "--marks": {"type": int, "default": 32},
        "--feet": FLAG,
        "--mm": FLAG,
    }

    def lines(self):
        total = sum(map(Length.parse, self.args.lengths), Length())
        yield total.metric() if self.args.mm else total.imperial(self.args.marks, self.args.feet)


class DivideScreen(Screen):
    """centres for evenly spaced pegs or screws"""

    name = "divide"
    options = {"length": {}, "holes": {"type": int}, "--inset": {"default": "1"}}

    def lines(self):
        if self.args.holes < 2:
            raise ShopError("it takes two holes to have a spacing")
        inset = self.length("inset")
        pitch = (self.length("length") - inset * 2) / (self.args.holes - 1)
        yield f"Every {pitch}"
        for hole in range(self.args.holes):
            yield f"  {hole + 1:>2}. {inset + pitch * hole}"


class DovetailScreen(Screen):
    """mark out through dovetails"""

    name = "dovetail"
    options = {
        "width": {},
        "--tails": {"type": int},
        "--pin": {"default": "1/4"},
        "--edge": {},
        "--softwood": FLAG,
    }

    def lines(self):
        spec = DovetailSpec(
            width=self.length("width"),
            pin=self.length("pin"),
            tails=self.args.tails,
            half_pin=self.length("edge"),
            softwood=self.args.softwood,
        )
        marks = dovetail_marks(spec)
        yield counted(len(marks), "tail")
        for left, right in marks:
            yield f"{left} to {right}"


class RingScreen(Screen):
    """saw settings for a staved or segmented ring"""

    name = "ring"
    options = {"sides": {"type": int}, "diameter": {}, "--splay": {"type": float, "default": 0}}

    def lines(self):
        mitre, bevel = compound_mitre(self.args.sides, self.args.splay)
        yield f"{counted(self.args.sides, 'piece')}, {segment_length(self.args.sides, self.length('diameter'))} wide"
        yield f"Mitre gauge {mitre:.1f}, blade tilt {bevel:.1f}"
