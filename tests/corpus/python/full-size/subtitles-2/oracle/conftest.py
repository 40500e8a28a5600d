import pytest


def stamp(seconds):
    millis = round(seconds * 1000)
    return f"00:{millis // 60000:02}:{millis // 1000 % 60:02},{millis % 1000:03}"


def seconds(text):
    hours, minutes, rest = text.split(":")
    return round(int(hours) * 3600 + int(minutes) * 60 + float(rest.replace(",", ".")), 3)


class Outcome:
    def __init__(self, status, out, err):
        self.status, self.out, self.err = status, out, err

    @property
    def blocks(self):
        return [block.split("\n") for block in self.out.strip().split("\n\n")]

    @property
    def times(self):
        return [tuple(map(seconds, block[1].split(" --> "))) for block in self.blocks]

    @property
    def texts(self):
        return [block[2:] for block in self.blocks]


@pytest.fixture
def subfix(tmp_path, capsys):
    from subfix.main import main

    def save(name, source):
        if not isinstance(source, str):
            source = "\n".join(f"{n}\n{stamp(a)} --> {stamp(b)}\n{text}\n" for n, (a, b, text) in enumerate(source, 1))
        (tmp_path / name).write_bytes(source.encode())
        return str(tmp_path / name)

    def call(command, source, *flags, second=None):
        files = [save("a.srt", source)] + ([] if second is None else [save("b.srt", second)])
        status = main([command, *files, *flags])
        return Outcome(status, *capsys.readouterr())

    return call
