from collections import defaultdict

from ..document import Document
from .base import Filter


class Underlay(Filter):
    """Shows a translation beneath the captions it coincides with."""

    def __init__(self, translation, template="{}"):
        self.translation = translation
        self.template = template

    @staticmethod
    def partner(extra, captions):
        chosen, most = None, extra.seconds / 2
        for index, caption in enumerate(captions):
            common = min(caption.finish, extra.finish) - max(caption.begin, extra.begin)
            if common > most or (common == most and chosen is None):
                chosen, most = index, common
        return chosen

    def run(self, document):
        beneath = defaultdict(list)
        loose = []
        for extra in self.translation.captions:
            row = self.template.format(" ".join(extra.rows))
            index = self.partner(extra, document.captions)
            if index is None:
                loose.append(extra.with_text(row))
            else:
                beneath[index].append(row)
        stacked = [c.with_text("\n".join(c.rows + beneath[i])) for i, c in enumerate(document.captions)]
        return Document(stacked + loose)
