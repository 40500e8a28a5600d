"""The stitch dictionary."""

from dataclasses import dataclass


class PatternError(ValueError):
    """Something in a pattern or a measurement cannot be understood."""


@dataclass(frozen=True)
class Stitch:
    code: str
    meaning: str
    takes: int
    makes: int
    symbol: str
    reverse: str | None = None

    @property
    def change(self):
        return self.makes - self.takes


STITCHES = {
    stitch.code: stitch
    for stitch in (
        Stitch("k", "knit", 1, 1, "|", "p"),
        Stitch("p", "purl", 1, 1, "-", "k"),
        Stitch("sl", "slip one", 1, 1, "V"),
        Stitch("yo", "yarn over", 0, 1, "O"),
        Stitch("m1", "make one", 0, 1, "M"),
        Stitch("kfb", "knit front and back", 1, 2, "Y"),
        Stitch("k2tog", "knit two together", 2, 1, "/", "p2tog"),
        Stitch("p2tog", "purl two together", 2, 1, "%", "k2tog"),
        Stitch("ssk", "slip, slip, knit", 2, 1, "\\"),
        Stitch("cdd", "centred double decrease", 3, 1, "A"),
        Stitch("bo", "bind off", 1, 0, "X"),
    )
}

ALIASES = {"knit": "k", "purl": "p", "yfwd": "yo", "skpo": "ssk", "slip": "sl"}


def lookup(code):
    try:
        return STITCHES[ALIASES.get(code, code)]
    except KeyError:
        raise PatternError(f"unknown stitch {code!r}") from None
