from sawdust import Length, ShopError


class Screen:
    """A subcommand. `options` maps each argument to its argparse keywords."""

    name = ""
    options = {}

    def __init__(self, args):
        self.args = args

    @classmethod
    def configure(cls, parser):
        for flag, keywords in cls.options.items():
            parser.add_argument(flag, **keywords)

    def length(self, option):
        text = getattr(self.args, option)
        return None if text is None else Length.parse(text)

    def lines(self):
        raise NotImplementedError(self.name)


FLAG = {"action": "store_true"}


def whole_number(text):
    if not text.isdigit():
        raise ShopError(f"{text!r} is not a count")
    return int(text)


def dollars(amount):
    return f"${float(amount):,.2f}"


def counted(number, noun):
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"
