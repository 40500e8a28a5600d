import pytest


@pytest.fixture
def fieldbook(tmp_path, capsys):
    from fieldbook.cli import main

    def run(command, rows, *options):
        log = tmp_path / "log.csv"
        log.write_text("\n".join(["time,temp,rh,wind,rain", *rows]) + "\n")
        assert main([command, str(log), *options]) == 0
        return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]

    return run
