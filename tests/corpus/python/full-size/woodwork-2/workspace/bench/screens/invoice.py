import tomllib
from fractions import Fraction

from sawdust import ShopError, Tally, timber

from bench import settings

from .base import Screen, dollars
from .buying import boards

WIDTH = 44


def leader(label, amount):
    figure = dollars(amount)
    return f"{label} ".ljust(WIDTH - len(figure) - 1, ".") + " " + figure


class QuoteScreen(Screen):
    """price a commission described in a TOML file"""

    name = "quote"
    options = {"file": {}, "--rate": {"type": int, "default": 45}}

    def commission(self):
        try:
            with open(self.args.file, "rb") as handle:
                return tomllib.load(handle)
        except (OSError, tomllib.TOMLDecodeError) as error:
            raise ShopError(f"cannot use {self.args.file}: {error}") from error

    def items(self, job):
        for wood, pieces in job.get("timber", {}).items():
            tally = Tally(settings.price_of(timber(wood)), settings.WASTE_PERCENT)
            for board in boards(pieces):
                tally.add(*board)
            yield wood.title(), tally.total()
        for name, price in job.get("hardware", {}).items():
            yield name.title(), Fraction(str(price))
        for task, hours in job.get("hours", {}).items():
            yield f"{task.title()}, {hours} h", Fraction(str(hours)) * self.args.rate

    def lines(self):
        job = self.commission()
        items = list(self.items(job))
        yield job.get("title", "Quotation").center(WIDTH).rstrip()
        yield from (leader(*item) for item in items)
        yield "-" * WIDTH
        yield leader("Total", sum(amount for _, amount in items))
