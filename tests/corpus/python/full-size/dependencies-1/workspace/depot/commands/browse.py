"""Looking around the registry."""

from pinset import Range, Version

from ..output import release_line


def versions(project, args):
    return list(map(release_line, project.index.releases(args.name)))


def compare(project, args):
    a, b = map(Version.parse, (args.left, args.right))
    return [f"{a} {'=><'[(a > b) - (a < b)]} {b}"]


def match(project, args):
    releases = project.index.matching(args.name, Range(args.range))
    if not releases:
        return ["No match."]
    return [str(release.version) for release in releases]
