"""How the hall likes its paperwork to look."""

WIDTH = 66
HEIGHT = 54
INDENT = "  "

LETTERHEAD = (
    "EASTBY VILLAGE HALL",
    "Chapel Lane, Eastby",
    "Enquiries to the Bookings Secretary",
)


def postcode(value):
    squeezed = str(value).replace(" ", "").upper()
    return f"{squeezed[:-3]} {squeezed[-3:]}"


def yes_no(value):
    return "yes" if value else "no"


EXTRA_FILTERS = {"postcode": postcode, "yesno": yes_no}


def letterhead(width):
    return [line.center(width).rstrip() for line in LETTERHEAD] + ["=" * width, ""]


def sheet(page, width, height):
    padding = [""] * (height - len(page.lines) + 1)
    footer = f"Page {page.number} of {page.total}".center(width).rstrip()
    return "\n".join([*page.lines, *padding, footer])


def index_lines(entries, depth=0):
    for entry in entries:
        yield INDENT * depth + ", ".join([entry.term, *entry.locators])
        yield from index_lines(entry.children, depth + 1)
