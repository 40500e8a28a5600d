"""What each command does."""

from pathlib import Path

from platen import Document, Measure, compile_index, load_records, number_clauses

from clerk import letters, printing, registers, stationery, web, wording


class Desk:
    def __init__(self, options):
        self.options = options
        self.path = Path(options.draft_file)
        self.source = self.path.read_text(encoding="utf-8")

    def _numbered(self):
        return number_clauses(Document.read(self.source))

    def _sheets(self):
        return stationery.composer(self.options).compose(self._numbered())

    def merge(self):
        """write one letter for each record"""
        records = load_records(self.options.records)
        return "\f".join(letters.write(self.source, record) for record in records)

    def fill(self):
        """re-break the paragraphs"""
        width, _ = stationery.dimensions(self.options)
        measure = Measure(width, self.options.align)
        paragraphs = [measure.set(node.printed()) for node in Document.read(self.source)]
        return "\n\n".join("\n".join(line.text for line in lines) for lines in paragraphs)

    def number(self):
        """show the draft with its clause numbers"""
        return "\n\n".join(node.printed() or "---" for node in self._numbered())

    def pages(self):
        """make up the pages"""
        sheets = self._sheets()
        return "\n\f".join(stationery.dress(sheet, len(sheets), self.options) for sheet in sheets)

    def index(self):
        """list the marked terms"""
        lines = []

        def show(headings, margin):
            for heading in headings:
                lines.append(margin + ", ".join([heading.term, *heading.locators()]))
                show(heading.children(), margin + "  ")

        show(compile_index(self._sheets()), "")
        return "\n".join(lines)

    def contents(self):
        """list the main clauses with their pages"""
        width, _ = stationery.dimensions(self.options)
        sheets = self._sheets()
        lines = ["CONTENTS", ""]
        for clause in self._numbered().clauses():
            if clause.depth > 2:
                continue
            title = clause.printed()
            folio = next((sheet.folio for sheet in sheets if title in sheet.text), "?")
            lines.append(wording.leader("  " * (clause.depth - 1) + title, str(folio), width))
        return "\n".join([*lines, "", wording.count_of(len(sheets), "page")])

    def notice(self):
        """frame a short text for the porch"""
        width, _ = stationery.PAPER["noticeboard"]
        lines = []
        for node in Document.read(self.source):
            lines += [line.text for line in Measure(width, "centre").set(node.words.upper())] + [""]
        return "\n".join(stationery.frame(lines[:-1], width))

    def booklet(self):
        """put the pages two to a side, in folding order"""
        width, _ = stationery.dimensions(self.options)
        return printing.booklet(self.pages().split("\n\f"), width)

    def register(self):
        """make a signing-in sheet from a list of hirers"""
        width, _ = stationery.dimensions(self.options)
        return "\n".join(registers.signing_in(self.source, width))

    def html(self):
        """make a web page"""
        return web.page(self._numbered(), self.path.stem.replace("-", " ").capitalize())
