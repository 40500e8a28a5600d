"""Response bodies."""

from html import escape

REASONS = {
    "disabled": "the flag is switched off",
    "default": "no rule matched",
    "unbucketed": "the user has no bucket",
}
MESSAGES = {
    "unknown-variant": "serves {}, which is not one of its variants",
    "unused-variant": "never serves {}",
    "bad-weights": "has shares that add up to {}",
    "unreachable-rule": "can never reach rule {}",
    "unknown-flag": "requires {}, which does not exist",
}


def serving(serve):
    if isinstance(serve, str):
        return serve
    return " / ".join(f"{share:g}% {name}" for name, share in serve.items())


def clause(item):
    values = " or ".join(map(str, item.values))
    return f"{item.attribute} {'not ' if item.negate else ''}{item.op.replace('_', ' ')} {values}"


def flag(item):
    return {
        "key": item.key,
        "enabled": item.enabled,
        "variants": item.variants,
        "rules": [f"{' and '.join(map(clause, rule.clauses)) or 'everyone'}: {serving(rule.serve)}" for rule in item.rules],
        "default": serving(item.default),
    }


def decision(outcome):
    if outcome.reason == "rule":
        because = f"rule {outcome.detail + 1} matched"
    elif outcome.reason == "prerequisite":
        because = f"needs {outcome.detail}"
    else:
        because = REASONS[outcome.reason]
    return {"variant": outcome.variant, "value": outcome.value, "because": because}


def problem(item):
    return f"{'error' if item.fatal else 'warning'}: {item.flag} {MESSAGES[item.code].format(item.subject)}"


def _cell(item):
    if item is None:
        return "<td>&ndash;</td>"
    if not item.enabled:
        return '<td class="off">switched off</td>'
    extra = f" <small>+{len(item.rules)} targeted</small>" if item.rules else ""
    return f"<td>{escape(serving(item.default))}{extra}</td>"


def overview(by_environment):
    keys = sorted({key for flags in by_environment.values() for key in flags})
    head = "".join(f"<th>{escape(name)}</th>" for name in by_environment)
    rows = "\n".join(
        f"<tr><th>{escape(key)}</th>{''.join(_cell(flags.get(key)) for flags in by_environment.values())}</tr>"
        for key in keys
    )
    return (
        "<!doctype html><title>Switchboard</title>"
        "<style>td, th { padding: .3em 1em; text-align: left } .off { color: #999 }</style>"
        f"<h1>Switchboard</h1><table><tr><td></td>{head}</tr>\n{rows}</table>"
    )
