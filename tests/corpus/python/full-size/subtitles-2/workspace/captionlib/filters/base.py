from ..document import Document


class Filter:
    """Override ``each`` to turn one caption into any number of captions."""

    def prepare(self, document):
        """Called once before the captions are visited."""

    def each(self, caption):
        return [caption]

    def run(self, document):
        self.prepare(document)
        return Document([result for caption in document.captions for result in self.each(caption)])
