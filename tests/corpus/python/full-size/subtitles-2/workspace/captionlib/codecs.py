import re

from .clock import Clock
from .document import Caption, Document
from .errors import CaptionError, ParseError


class Reader:
    """A line-at-a-time state machine that accepts SRT and WebVTT alike."""

    def __init__(self):
        self.captions = []
        self.state = self.between

    def between(self, line):
        if line.split(" ")[0] in ("WEBVTT", "NOTE", "STYLE"):
            return self.comment
        if "-->" in line:
            return self.timing(line)
        return self.timing if line else self.between

    def comment(self, line):
        return self.comment if line else self.between

    def timing(self, line):
        found = re.match(r"(\S+)\s*-->\s*(\S+)", line)
        if not found:
            raise CaptionError("expected a timing line")
        caption = Caption(Clock.read(found[1]), Clock.read(found[2]))
        if caption.seconds < 0:
            raise CaptionError("caption ends before it begins")
        self.captions.append(caption)
        return self.body

    def body(self, line):
        if not line:
            return self.between
        caption = self.captions[-1]
        caption.text = f"{caption.text}\n{line}" if caption.text else line
        return self.body


def read(text: str) -> Document:
    reader = Reader()
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        try:
            reader.state = reader.state(line.strip())
        except CaptionError as error:
            raise ParseError(number, error) from None
    return Document(reader.captions)


def _for_web(text):
    text = re.sub(r"</?font\b.*?>", "", text)
    return text.replace("&amp;", "&").replace("&", "&amp;")


def write(document: Document, dialect: str = "srt") -> str:
    web = dialect == "vtt"
    point = "." if web else ","
    chunks = ["WEBVTT\n"] if web else []
    for position, caption in enumerate(document.captions, 1):
        span = f"{Clock.show(caption.begin, point)} --> {Clock.show(caption.finish, point)}"
        if web:
            chunks.append(f"{span}\n{_for_web(caption.text)}\n")
        else:
            chunks.append(f"{position}\n{span}\n{caption.text}\n")
    return "\n".join(chunks)
