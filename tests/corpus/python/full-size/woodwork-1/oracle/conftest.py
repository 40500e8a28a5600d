import pytest


@pytest.fixture
def bench(capsys):
    """Run a command that should work, and give its lines."""
    from bench.app import run

    def call(*argv):
        status = run(list(argv))
        captured = capsys.readouterr()
        assert status == 0, captured.err
        return captured.out.splitlines()

    return call


@pytest.fixture
def refused(capsys):
    """Run a command that should be turned down, and give its complaint."""
    from bench.app import run

    def call(*argv):
        assert run(list(argv)) == 1
        return capsys.readouterr().err

    return call
