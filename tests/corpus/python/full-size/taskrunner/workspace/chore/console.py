from itertools import groupby

from stepwise import Listener


class Progress(Listener):
    def retrying(self, task, error, delay):
        print(f"retry {task.name} in {delay:g}s ({error})")

    def finished(self, task, status, error):
        print(f"{status.value} {task.name}" + (f" ({error})" if error else ""))


def duration(minutes):
    hours, minutes = divmod(minutes, 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"


def lanes(slots):
    ordered = sorted(slots, key=lambda slot: (slot.worker, slot.start))
    for worker, own in groupby(ordered, key=lambda slot: slot.worker):
        yield f"w{worker + 1} " + " ".join(f"{slot.name}@{slot.start}" for slot in own)


def catalogue(graph):
    tasks = sorted(graph, key=lambda task: task.name)
    goals = graph.goals()
    width = max((len(task.name) for task in tasks), default=0)
    return "\n".join(f"{'*' if t.name in goals else ' '} {t.name:<{width}}  {t.about}".rstrip() for t in tasks)


def dot(tasks):
    lines = ["digraph chores {", "  rankdir=LR;"]
    for task in tasks:
        shape = "box" if task.outputs else "ellipse"
        lines.append(f'  "{task.name}" [shape={shape}];')
        lines.extend(f'  "{need}" -> "{task.name}";' for need in task.needs)
    return "\n".join([*lines, "}"])
