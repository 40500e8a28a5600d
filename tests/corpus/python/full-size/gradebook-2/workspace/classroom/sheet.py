"""The class mark sheet: a column for every task set, handed in or not."""

from gradecore import Gradebook, Summary


class MarkSheet(Gradebook):
    def __init__(self, weights, drops, tasks):
        super().__init__(weights, drops)
        self.tasks = list(tasks)

    def cells(self, student):
        known = {entry.task: entry for entry in self.entries(student)}
        return [(task, known.get(task.name)) for task in self.tasks]

    def summary(self, student):
        blocks = {name: [] for name in self.weights}
        for task, entry in self.cells(student):
            if entry is None:
                blocks[task.category].append((0, task.points))
            elif not entry.excused:
                blocks[task.category].append((entry.earned, task.points))

        shown = dict.fromkeys(blocks)
        top = bottom = 0
        for name, pairs in blocks.items():
            for _ in range(self.drops.get(name, 0)):
                if len(pairs) > 1:
                    pairs.remove(min(pairs, key=lambda pair: pair[0] / pair[1]))
            if pairs:
                got, available = map(sum, zip(*pairs))
                shown[name] = got / available * 100
                top += shown[name] * self.weights[name]
                bottom += self.weights[name]
        return Summary(shown, top / bottom if bottom else None)
