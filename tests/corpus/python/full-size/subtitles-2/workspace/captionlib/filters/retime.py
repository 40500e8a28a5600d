from ..document import Caption
from ..errors import CaptionError
from .base import Filter


class Linear(Filter):
    scale = 1.0
    offset = 0.0

    def each(self, caption):
        begin, finish = (round(t * self.scale + self.offset, 3) for t in (caption.begin, caption.finish))
        if finish <= 0:
            return []
        return [Caption(max(begin, 0.0), finish, caption.text)]


class Delay(Linear):
    def __init__(self, seconds, after=0.0):
        self.offset = seconds
        self.after = after

    def each(self, caption):
        return super().each(caption) if caption.begin >= self.after else [caption]


class FrameRate(Linear):
    def __init__(self, made_for, played_at):
        if min(made_for, played_at) <= 0:
            raise CaptionError("a frame rate must be above zero")
        self.scale = made_for / played_at


class TwoPointSync(Linear):
    """``pins`` maps two caption positions to the times at which they should begin."""

    def __init__(self, pins):
        if len(pins) != 2:
            raise CaptionError("two different cues must be pinned")
        self.pins = pins

    def prepare(self, document):
        points = []
        for position, wanted in self.pins.items():
            if position not in range(1, len(document.captions) + 1):
                raise CaptionError(f"no cue {position} in this file")
            points.append((document.captions[position - 1].begin, wanted))
        (x0, y0), (x1, y1) = points
        if x0 == x1:
            raise CaptionError("the pinned cues begin together")
        self.scale = (y1 - y0) / (x1 - x0)
        self.offset = y0 - x0 * self.scale
