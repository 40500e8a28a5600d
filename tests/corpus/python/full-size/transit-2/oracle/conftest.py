import pytest


@pytest.fixture
def depot(capsys):
    """Run a command; give its lines with runs of spaces closed up, or its error."""
    from depot.cli import main

    def call(command, status=0):
        assert main(command.split()) == status
        captured = capsys.readouterr()
        if status:
            return captured.err
        return [" ".join(line.split()) for line in captured.out.splitlines()]

    return call
