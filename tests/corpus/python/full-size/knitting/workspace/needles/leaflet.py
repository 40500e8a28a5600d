"""A printable page for a pattern."""

from html import escape

from purlwise import Chart

from .wording import longhand, row_name

STYLE = """
body { font: 11pt/1.5 Georgia, serif; max-width: 42em; margin: 2em auto; }
table { border-collapse: collapse; }
td { border: 1px solid #777; width: 1.4em; text-align: center; }
td.none { background: #ccc; }
th { font-weight: normal; padding-left: .5em; }
"""


def _cell(stitch):
    if stitch is None:
        return '<td class="none"></td>'
    return f'<td title="{escape(stitch.meaning)}">{escape(stitch.symbol)}</td>'


def page(pattern):
    chart = Chart(pattern)
    parts = [f"<!doctype html><title>{escape(pattern.title)}</title><style>{STYLE}</style>"]
    parts.append(f"<h1>{escape(pattern.title)}</h1>")
    parts += [f"<p><b>{escape(k.title())}:</b> {escape(v)}</p>" for k, v in pattern.notes.items()]
    parts.append(f"<p>Cast on {pattern.cast_on} stitches.</p>")
    parts += [f"<p><b>{row_name(row)}.</b> {longhand(stitches)}</p>" for row, stitches in pattern.worked()]
    parts.append("<table>")
    parts += [f"<tr>{''.join(map(_cell, cells))}<th>{number}</th></tr>" for number, cells in chart.grid()]
    parts.append("</table><dl>")
    parts += [f"<dt>{escape(stitch.symbol)}</dt><dd>{stitch.meaning}</dd>" for stitch in chart.legend()]
    parts.append("</dl>")
    return "\n".join(parts)
