"""The handful of portable steps that a task can use."""

from collections import Counter

from stepwise import StepwiseError, TaskFailed


class Interpreter:
    def __init__(self, project):
        self.project = project
        self.calls = Counter()

    def perform(self, task):
        self.calls[task.name] += 1
        for line in self.project.script(task):
            verb, _, rest = line.partition(" ")
            step = getattr(self, f"step_{verb}", None)
            if step is None:
                raise StepwiseError(f"{task.name}: no such step {verb}")
            try:
                step(task, rest)
            except OSError as error:
                raise TaskFailed(error.strerror) from error

    def _save(self, name, text):
        path = self.project.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def step_say(self, task, rest):
        print(f"  {rest}")

    def step_write(self, task, rest):
        name, _, text = rest.partition(" ")
        self._save(name, text + "\n")

    def step_join(self, task, rest):
        target, *patterns = rest.split()
        sources = [path for pattern in patterns for path in sorted(self.project.folder.glob(pattern))]
        self._save(target, "".join(path.read_text() for path in sources))

    def step_fail(self, task, rest):
        raise TaskFailed(rest or "failed")

    def step_flaky(self, task, rest):
        if self.calls[task.name] <= int(rest):
            raise TaskFailed("timed out")
