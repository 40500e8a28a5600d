"""Suggests flags that have outlived their purpose."""

from datetime import date

GRACE_DAYS = 90


def _outcomes(flag):
    if not flag.enabled:
        return {flag.off}
    names = set()
    for serve in flag.servings():
        names |= {name for name, share in serve.items() if share} if isinstance(serve, dict) else {serve}
    return names


def _age(days):
    if days >= 730:
        return f"{days // 365} years"
    return f"{days // 30} months"


def candidates(flags, today):
    needed = {key for flag in flags.values() for key in flag.requires}
    found = []
    for flag in flags.values():
        if flag.key in needed or flag.about.get("permanent") or "since" not in flag.about:
            continue
        days = (today - date.fromisoformat(flag.about["since"])).days
        outcomes = _outcomes(flag)
        if days > GRACE_DAYS and len(outcomes) == 1:
            found.append((days, flag, outcomes.pop()))
    found.sort(key=lambda entry: -entry[0])
    return [
        {"flag": flag.key, "team": flag.about.get("team", "nobody"), "always": variant, "age": _age(days)}
        for days, flag, variant in found
    ]
