"""Little pieces of English."""


def pounds(text):
    return f"£{float(text):,.2f}"


def postcode(text):
    compact = "".join(text.split()).upper()
    return compact[:-3] + " " + compact[-3:]


def count_of(number, thing):
    return f"{number} {thing}{'' if number == 1 else 's'}"


def leader(left, right, width):
    left = left[: width - len(right) - 4]
    return f"{left} {'.' * (width - len(left) - len(right) - 2)} {right}"
