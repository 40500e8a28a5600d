"""The log in other people's formats."""

import csv
import io
from html import escape

from gym.views import by_day_and_lift, short

PAGE = """<!doctype html>
<meta charset="utf-8">
<title>Training log</title>
<style>
  body {{ font: 11pt sans-serif; columns: 2; }}
  section {{ break-inside: avoid; }}
  h2 {{ font-size: 1em; border-bottom: 1px solid; }}
  dt {{ float: left; width: 9em; text-transform: capitalize; }}
</style>
{body}
"""


def as_csv(sets):
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["date", "lift", "set", "kg", "reps"])
    for day, lifts in by_day_and_lift(sets).items():
        for lift, done in lifts.items():
            for position, one in enumerate(done, start=1):
                writer.writerow([day, lift, position, f"{one.kg:g}", one.reps])
    return out.getvalue().rstrip("\n")


def as_html(sets):
    sections = []
    for day, lifts in by_day_and_lift(sets).items():
        rows = "".join(
            f"<dt>{escape(lift)}</dt><dd>{', '.join(map(short, done))}</dd>" for lift, done in lifts.items()
        )
        sections.append(f"<section><h2>{day:%A %d %B %Y}</h2><dl>{rows}</dl></section>")
    return PAGE.format(body="\n".join(sections))
