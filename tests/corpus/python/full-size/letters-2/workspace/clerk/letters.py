"""Form letters."""

import re

from platen import PlatenError

from clerk import wording

TAG = re.compile(r"\{\{\s*([#/]?)(.*?)\s*\}\}")

STYLES = {
    "upper": str.upper,
    "lower": str.lower,
    "trim": str.strip,
    "money": wording.pounds,
    "postcode": wording.postcode,
}


def _value(name, layers):
    head, *rest = name.split(".")
    found = next((layer[head] for layer in reversed(layers) if head in layer), None)
    for key in rest:
        found = found.get(key) if isinstance(found, dict) else None
    return found


def _branches(text, opening):
    depth = 0
    middle = None
    for tag in TAG.finditer(text, opening.end()):
        if tag[1] == "#":
            depth += 1
        elif tag[1] == "/" and depth:
            depth -= 1
        elif tag[1] == "/":
            main = text[opening.end() : (middle or tag).start()]
            other = text[middle.end() : tag.start()] if middle else ""
            return main, other, tag.end()
        elif tag[2] == "else" and not depth:
            middle = tag
    raise PlatenError(f"{opening[0]} is not closed")


def write(text, *layers):
    out = []
    at = 0
    while tag := TAG.search(text, at):
        out.append(text[at : tag.start()])
        if tag[1] == "#":
            word, _, name = tag[2].partition(" ")
            main, other, at = _branches(text, tag)
            value = _value(name.strip(), layers)
            if value and word == "each":
                out.extend(write(main, *layers, item) for item in value)
            else:
                out.append(write(main if value else other, *layers))
            continue
        name, *styles = [part.strip() for part in tag[2].split("|")]
        value = _value(name, layers)
        if value is None:
            raise PlatenError(f"no value for {name}")
        for style in styles:
            if style not in STYLES:
                raise PlatenError(f"no style called {style}")
            value = STYLES[style](str(value))
        out.append(str(value))
        at = tag.end()
    return "".join(out) + text[at:]
