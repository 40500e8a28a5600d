"""How things are said on slips and screens."""


def money(cents):
    return f"${cents // 100}.{cents % 100:02}"


def day(value):
    return f"{value:%a} {value.day} {value:%b %Y}"


def count(number, noun):
    return f"{number} {noun}{'' if number == 1 else 's'}"


def ordinal(number):
    if 10 <= number % 100 <= 20:
        return f"{number}th"
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th') }"


def shorten(text, width):
    if len(text) <= width:
        return text
    return text[: width - 3].rsplit(" ", 1)[0] + "..."


def destination(hold):
    if hold is None:
        return "Reshelve"
    return f"Set aside for {hold.card} until {day(hold.collect_by)}"


def card(entry):
    yield f"{entry.title} ({entry.year or 'n.d.'})"
    yield f"  ISBN: {entry.isbn or 'none'}"
    if entry.call_number:
        yield f"  Shelf: {entry.call_number}"
    if entry.subjects:
        yield f"  Subjects: {'; '.join(entry.subjects)}"
