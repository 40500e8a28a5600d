import pytest


@pytest.fixture
def needles(capsys):
    from needles.app import main

    def call(*argv):
        call.status = main([str(arg) for arg in argv])
        out, err = capsys.readouterr()
        return (out or err).splitlines()

    return call


@pytest.fixture
def written(tmp_path):
    def save(cast_on, *rows, word="Row"):
        path = tmp_path / "pattern.txt"
        body = [f"{word} {number}: {row}" for number, row in enumerate(rows, 1)]
        path.write_text("\n".join([f"Cast on: {cast_on}", *body]))
        return path

    return save
