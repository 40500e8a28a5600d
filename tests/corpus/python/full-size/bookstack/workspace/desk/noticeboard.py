"""A static page for the screen in the entrance hall."""

import calendar
from collections import defaultdict
from datetime import timedelta
from html import escape
from string import Template

from . import words

PAGE = Template("""\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="300">
<title>$name</title>
<style>
  body { margin: 3rem; font: 1.4rem/1.5 Georgia, serif; background: #fbf7ee; color: #2b2118; }
  main { display: grid; grid-template-columns: repeat(3, 1fr); gap: 3rem; }
  h2 { border-bottom: 2px solid #8a5a2b; font-size: 1.2em; }
  ul { padding: 0; list-style: none; }
  li.empty { color: #8c8173; font-style: italic; }
</style>
<h1>$name</h1>
<p>$today</p>
<main>
$sections
</main>
</html>""")


def _masked(card):
    return "*" * max(0, len(card) - 2) + card[-2:]


def _section(heading, items, when_empty):
    rows = [f"<li>{escape(item)}</li>" for item in items] or [f'<li class="empty">{when_empty}</li>']
    return f"<section><h2>{heading}</h2><ul>{''.join(rows)}</ul></section>"


def _pickups(branch):
    by_card = defaultdict(int)
    for hold in branch.holds:
        if hold.ready:
            by_card[hold.card] += 1
    return [f"Card {_masked(card)}: {words.count(total, 'item')}" for card, total in sorted(by_card.items())]


def _closures(branch, today):
    policy = branch.policy
    regular = [f"Every {calendar.day_name[weekday]}" for weekday in sorted(policy.closed_weekdays)]
    spells = []
    for day in sorted(day for day in policy.closed_dates if today <= day <= today + timedelta(60)):
        if spells and day - spells[-1][1] == timedelta(1):
            spells[-1][1] = day
        else:
            spells.append([day, day])
    special = [
        words.day(first) if first == last else f"{words.day(first)} to {words.day(last)}" for first, last in spells
    ]
    return regular + special


def _arrivals(branch, limit=6):
    fresh = [copy for copy in branch.copies.values() if copy.barcode.startswith("N")]
    titles = dict.fromkeys(words.shorten(copy.title, 36) for copy in reversed(fresh))
    return list(titles)[:limit]


def page(branch, args):
    sections = [
        _section("Ready to collect", _pickups(branch), "Nothing today"),
        _section("New on the shelves", _arrivals(branch), "More coming soon"),
        _section("We are closed", _closures(branch, args.on), "Open every day"),
    ]
    html = PAGE.substitute(name=escape(branch.name), today=words.day(args.on), sections="\n".join(sections))
    return html.splitlines()
