"""A printable overview of the class."""

from html import escape
from string import Template

from gradecore import letter_for

from .output import decimal, trim

PAGE = Template(
    """<!doctype html>
<meta charset="utf-8">
<title>$title</title>
<style>
  body { font: 15px/1.4 system-ui; margin: 2rem; }
  td, th { padding: .3rem .7rem; text-align: right; }
  .owed { color: #a11; }
  .excused { color: #777; font-style: italic; }
</style>
<h1>$title</h1>
<table>
<tr><th></th>$headings<th>Overall</th></tr>
$rows
</table>"""
)


def _shade(share):
    return f"hsl({round(120 * share)} 60% 88%)"


def _cell(task, entry):
    if entry is None:
        return '<td class="owed">owed</td>'
    if entry.excused:
        return '<td class="excused">excused</td>'
    return f'<td style="background:{_shade(entry.earned / task.points)}">{trim(entry.earned)}</td>'


def render(term):
    book = term.gradebook()
    rows = []
    for student in term.students:
        overall = book.summary(student).overall
        verdict = "-" if overall is None else f"{decimal(overall)} ({letter_for(overall)})"
        cells = "".join(_cell(task, entry) for task, entry in book.cells(student))
        rows.append(f"<tr><th>{escape(student)}</th>{cells}<td>{verdict}</td></tr>")
    headings = "".join(f"<th>{escape(name)}</th>" for name in term.tasks)
    return PAGE.substitute(title=escape(term.title), headings=headings, rows="\n".join(rows))
