"""Times are seconds, held to the millisecond."""

from .errors import CaptionError


class Clock:
    SUFFIXES = (("ms", 0.001), ("s", 1.0), ("m", 60.0))

    @staticmethod
    def read(text: str) -> float:
        try:
            fields = [float(field) for field in text.strip().replace(",", ".").split(":")]
        except ValueError:
            fields = []
        if len(fields) not in (2, 3) or any(not 0 <= field < 60 for field in fields[-2:]):
            raise CaptionError(f"bad timestamp '{text.strip()}'")
        total = 0.0
        for field in fields:
            total = total * 60 + field
        return round(total, 3)

    @staticmethod
    def show(seconds: float, point: str = ",") -> str:
        ms = round(seconds * 1000)
        return "%02d:%02d:%02d%s%03d" % (ms // 3_600_000, ms // 60_000 % 60, ms // 1000 % 60, point, ms % 1000)

    @classmethod
    def amount(cls, text: str) -> float:
        for suffix, scale in cls.SUFFIXES:
            if text.endswith(suffix):
                try:
                    return float(text.removesuffix(suffix)) * scale
                except ValueError:
                    break
        raise CaptionError(f"bad offset '{text}'")
