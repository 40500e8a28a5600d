from sawdust import FINISHES, TIMBERS, Length, ShopError, Tally, finish_needed, timber

from bench import settings

from .base import Screen, dollars, whole_number


def boards(words):
    for word in words:
        fields = word.split(":")
        if len(fields) == 3:
            fields.append("1")
        if len(fields) != 4:
            raise ShopError(f"write {word!r} as thickness:width:length:count")
        yield *map(Length.parse, fields[:3]), whole_number(fields[3])


class OrderScreen(Screen):
    """what to ask for at the yard"""

    name = "order"
    options = {
        "wood": {},
        "pieces": {"nargs": "+"},
        "--waste": {"type": int, "default": settings.WASTE_PERCENT},
    }

    def lines(self):
        tally = Tally(settings.price_of(timber(self.args.wood)), self.args.waste)
        for board in boards(self.args.pieces):
            tally.add(*board)
        for row in tally.rows():
            yield f"{row.grade}: {float(row.needed):.2f} bf net, buy {row.bought} bf, {dollars(row.cost)}"
        yield f"Total {dollars(tally.total())}"


class FinishScreen(Screen):
    """how much finish the parts will take"""

    name = "finish"
    options = {
        "wood": {},
        "pieces": {"nargs": "+"},
        "--coats": {"type": int},
    }

    def lines(self):
        area = 0
        for *sizes, quantity in boards(self.args.pieces):
            a, b, c = map(float, sizes)
            area += 2 * (a * b + b * c + a * c) * quantity / 144
        yield f"{area:.1f} square feet"
        for kind in FINISHES:
            yield f"  {kind:<8} {finish_needed(kind, area, timber(self.args.wood), self.args.coats):>3} fl oz"


class WoodsScreen(Screen):
    """the timbers on file"""

    name = "woods"
    options = {"--by": {"choices": ["name", "janka", "mpsi"], "default": "name"}}

    def lines(self):
        for wood in sorted(TIMBERS, key=lambda entry: getattr(entry, self.args.by)):
            stars = "*" * round(wood.janka / 300)
            yield f"{wood.name:<8}{wood.botanical:<26}{stars:<6}{dollars(settings.price_of(wood)):>7}"
