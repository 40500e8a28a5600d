import pytest


@pytest.fixture
def gym(tmp_path, capsys):
    """Run the program on a log made of the given lines; returns what it printed, errors included."""
    from gym.main import main

    def run(command, *log):
        path = tmp_path / "training.log"
        path.write_text("\n".join(log) + "\n")
        main(["--log", str(path), *command.split()])
        seen = capsys.readouterr()
        return [" ".join(line.split()) for line in (seen.out + seen.err).splitlines()]

    return run
