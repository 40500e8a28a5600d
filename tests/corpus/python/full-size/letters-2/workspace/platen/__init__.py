from platen.composer import Composer, Sheet
from platen.concordance import Heading, compile_index
from platen.document import Clause, Document, NewPage, Node, Paragraph, PlatenError
from platen.measure import Line, Measure
from platen.outline import Scheme, number_clauses
from platen.records import load_records

__all__ = [
    "Clause",
    "Composer",
    "Document",
    "Heading",
    "Line",
    "Measure",
    "NewPage",
    "Node",
    "Paragraph",
    "PlatenError",
    "Scheme",
    "Sheet",
    "compile_index",
    "load_records",
    "number_clauses",
]
