"""What each task looked like when it last succeeded."""

import hashlib
import json


class Stamps:
    def __init__(self, project, force=False):
        self.project = project
        self.force = force
        self.path = project.folder / ".chore.json"
        try:
            self.known = json.loads(self.path.read_text())
        except (OSError, ValueError):
            self.known = {}

    def _digest(self, task):
        folder = self.project.folder
        digest = hashlib.sha256("\n".join(self.project.script(task)).encode())
        for path in sorted({path for pattern in task.inputs for path in folder.glob(pattern)}):
            if path.is_file():
                digest.update(path.relative_to(folder).as_posix().encode() + b"\0")
                digest.update(path.read_bytes() + b"\0")
        return digest.hexdigest()

    def is_fresh(self, task):
        if self.force or not task.outputs:
            return False
        if not all((self.project.folder / name).exists() for name in task.outputs):
            return False
        return self.known.get(task.name) == self._digest(task)

    def remember(self, task):
        if task.outputs:
            self.known[task.name] = self._digest(task)
            self.path.write_text(json.dumps(self.known, indent=1, sort_keys=True))
