"""The main subcommands. Each returns the lines to print."""

from pinset import Range, Resolver, Version, compare_locks, install_waves

from . import output


def versions(project, args):
    return [output.release_line(release) for release in project.index.releases(args.name)]


def compare(project, args):
    left, right = Version.parse(args.left), Version.parse(args.right)
    sign = "=" if left == right else "<" if left < right else ">"
    return [f"{left} {sign} {right}"]


def match(project, args):
    found = project.index.matching(args.name, Range(args.range))
    return [str(release.version) for release in found] or ["No match."]


def lock(project, args):
    previous = project.read_lock().without(args.update) if project.is_locked else None
    result = Resolver(project.index, previous).resolve(project.requirements)
    project.write_lock(result)
    return [*result.dumps().splitlines(), f"Locked {output.plural(len(result.pins), 'package')}."]


def plan(project, args):
    waves = install_waves(project.read_lock().edges(project.index), width=args.jobs)
    return [f"{number}. {', '.join(wave)}" for number, wave in enumerate(waves, 1)] or ["Nothing to install."]


def diff(project, args):
    changes = compare_locks(project.read_lock(args.old), project.read_lock(args.new))
    return [*map(output.change_line, changes), output.change_summary(changes)]
