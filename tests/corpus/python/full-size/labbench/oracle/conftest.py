import pytest


@pytest.fixture
def bench(capsys):
    from bench.main import run

    def call(*argv, status=0):
        assert run([str(word) for word in argv]) == status
        captured = capsys.readouterr()
        return (captured.err if status else captured.out).strip()

    return call


@pytest.fixture
def sheet(tmp_path):
    def write(header, rows):
        path = tmp_path / "run.csv"
        lines = [",".join(map(str, row)) if isinstance(row, tuple) else str(row) for row in rows]
        path.write_text("\n".join([header, *lines]) + "\n")
        return path

    return write


@pytest.fixture
def fields(bench):
    return lambda *argv: dict(line.split(": ", 1) for line in bench(*argv).splitlines() if ": " in line)
