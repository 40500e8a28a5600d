"""Commands that look after the project rather than run it."""

from collections import defaultdict

from stepwise import StepwiseError
from stepwise.queries import redundant_needs, why

STARTER = """\
[vars]
name = "world"

[tasks.hello]
about = "Check that chore works"
steps = ["say Hello, ${name}"]
"""


def start_project(folder):
    path = folder / "chores.toml"
    if path.exists():
        raise StepwiseError(f"{path} is already there")
    folder.mkdir(parents=True, exist_ok=True)
    path.write_text(STARTER)
    print(f"wrote {path}")


def size_text(count):
    for unit in ("B", "kB", "MB"):
        if count < 1000:
            return f"{count:.0f} {unit}"
        count /= 1000
    return f"{count:.1f} GB"


def do_clean(project, args):
    root = project.folder.resolve()
    freed = 0
    for task in reversed(project.graph.order(args.targets)):
        for name in task.outputs:
            path = (root / name).resolve()
            if path.is_file() and path.is_relative_to(root):
                freed += path.stat().st_size
                path.unlink()
                print(f"removed {name}")
    print(f"{size_text(freed)} freed")


def do_why(project, args):
    for name in args.targets:
        chains = [chain for goal in project.graph.goals() if (chain := why(project.graph, goal, name))]
        for chain in chains:
            print(" needs ".join(chain))
        if not chains:
            print(f"nothing needs {name}")


def do_doctor(project, args):
    remarks = [f"{name} does not have to list {need}" for name, need in redundant_needs(project.graph)]
    writers = defaultdict(list)
    for task in project.graph:
        if not task.about:
            remarks.append(f"{task.name} has no description")
        for name in task.outputs:
            writers[name].append(task.name)
    remarks += [f"{name} is written by {' and '.join(tasks)}" for name, tasks in writers.items() if len(tasks) > 1]
    print("\n".join(sorted(remarks)) or "Nothing to remark on.")
    return 1 if remarks else 0
