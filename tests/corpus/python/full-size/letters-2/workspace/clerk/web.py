"""A copy of a paper for the hall's website."""

import re
from html import escape

from platen import Clause, NewPage

SHELL = """<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<title>{title}</title>
<style>
  body {{ font: 17px/1.5 Georgia, serif; max-width: 40em; margin: 3em auto; }}
  .number {{ display: inline-block; min-width: 2.5em; color: #555; }}
  .depth-3 {{ margin-left: 2.5em; }}
  .depth-4 {{ margin-left: 5em; }}
  hr {{ border: 0; break-after: page; }}
</style>
</head>
<body>
<h1>{title}</h1>
{body}
</body>
</html>"""


def _inline(text):
    text = escape(text).replace("~", "&nbsp;")
    return re.sub(r"\[\[(?:.*?:)?(.*?)\]\]", r"<dfn>\1</dfn>", text)


def _element(node):
    if isinstance(node, NewPage):
        return "<hr>"
    if not isinstance(node, Clause):
        return f"<p>{_inline(node.words)}</p>"
    tag = f"h{node.depth + 1}" if node.depth < 3 else "p"
    anchor = f' id="{escape(node.name)}"' if node.name else ""
    number = f'<span class="number">{node.number}</span>'
    return f'<{tag} class="depth-{node.depth}"{anchor}>{number}{_inline(node.words)}</{tag}>'


def page(document, title):
    return SHELL.format(title=escape(title), body="\n".join(map(_element, document)))
