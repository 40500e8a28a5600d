"""Lock file summaries for code review."""


def _note(was, now):
    if was.major != now.major:
        return "major, breaking"
    if was.minor != now.minor:
        return "minor" if was.major else "minor, breaking"
    return "patch" if was.patch != now.patch else "prerelease"


def _entries(before, after):
    for name in sorted({*before, *after}):
        was, now = before.get(name), after.get(name)
        if name not in before:
            yield "added", f"+ {name} {now}"
        elif name not in after:
            yield "removed", f"- {name} {was}"
        elif was < now:
            yield "upgraded", f"^ {name} {was} -> {now} ({_note(was, now)})"
        elif now < was:
            yield "downgraded", f"v {name} {was} -> {now} ({_note(was, now)})"


def diff(project, args):
    totals = dict.fromkeys(("added", "removed", "upgraded", "downgraded"), 0)
    lines = []
    for heading, line in _entries(project.read_lock(args.old).pins, project.read_lock(args.new).pins):
        totals[heading] += 1
        lines.append(line)
    footer = ", ".join(f"{count} {heading}" for heading, count in totals.items() if count)
    return lines + [footer or "No changes."]
