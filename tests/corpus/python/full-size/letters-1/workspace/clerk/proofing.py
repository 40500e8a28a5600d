"""Quick checks before a draft goes to the committee."""

import re
from collections import Counter

from foolscap import Kind, plain

LONG_SENTENCE = 35
PLAINER = {
    "hereinafter": "from here on",
    "in the event that": "if",
    "prior to": "before",
    "forthwith": "at once",
    "remuneration": "pay",
}


def remarks(blocks):
    for number, block in enumerate(blocks, 1):
        text = plain(block.text)
        for match in re.finditer(r"\b(\w+) \1\b", text, re.IGNORECASE):
            yield number, f"'{match[1]}' is repeated"
        for phrase, better in PLAINER.items():
            if phrase in text.lower():
                yield number, f"try '{better}' for '{phrase}'"
        for sentence in re.split(r"(?<=[.?!]) ", text):
            length = len(sentence.split())
            if length > LONG_SENTENCE:
                yield number, f"a sentence of {length} words"


def statistics(blocks):
    kinds = Counter(block.kind for block in blocks)
    words = sum(len(block.text.split()) for block in blocks)
    return (
        f"{words} words in {kinds[Kind.PARAGRAPH]} paragraphs and {kinds[Kind.HEADING]} clauses; "
        f"about {max(1, round(words / 200))} min to read"
    )
