"""Read-only summaries of a locked project."""

from collections import defaultdict

from pinset import DependencyGraph, Range

from . import output

COPYLEFT = ("GPL", "AGPL", "LGPL", "MPL")


def tree(project, args):
    lock = project.read_lock()
    return list(output.tree(lock.edges(project.index), lock.pins, sorted(project.requirements)))


def why(project, args):
    edges = project.read_lock().edges(project.index)
    chains = sorted(DependencyGraph(edges).paths(project.requirements, args.name), key=len)
    return [" > ".join(chain) for chain in chains] or [f"Nothing needs {args.name}."]


def outdated(project, args):
    rows = []
    for name, pinned in sorted(project.read_lock().pins.items()):
        newest = project.index.latest(name)
        if newest and pinned < newest.version:
            allowed = project.index.matching(name, Range(project.requirements.get(name, f"^{pinned}")))
            rows.append((name, pinned, allowed[0].version if allowed else "-", newest.version))
    return output.columns([("package", "locked", "allowed", "latest"), *rows]) if rows else ["Up to date."]


def licences(project, args):
    groups = defaultdict(list)
    for name, version in project.read_lock().pins.items():
        release = project.index.get(name, version)
        groups[release.meta.get("licence", "unknown")].append(release)
    rows = []
    for licence, releases in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0])):
        weight = sum(release.meta.get("kb", 0) for release in releases)
        flag = "review" if licence == "unknown" or licence.startswith(COPYLEFT) else ""
        rows.append((licence, output.plural(len(releases), "package"), output.size(weight), flag))
    return output.columns(rows)
