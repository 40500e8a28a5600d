import pytest


@pytest.fixture
def release(chore):
    chore.define(
        lint={"minutes": 5},
        docs={"minutes": 20},
        build={"minutes": 10},
        test={"minutes": 50, "needs": ["build"]},
        ship={"minutes": 2, "needs": ["lint", "docs", "test"]},
    )
    return chore


def test_estimate_critical_path(release):
    assert release("estimate")[0] == "critical path: build > test > ship (1 h 02 min)"


def test_estimate_one_worker_does_everything(release):
    assert release("estimate")[1] == "with 1: 1 h 27 min"


def test_estimate_long_chain_starts_first(release):
    assert release("estimate -j 2")[2:] == ["w1 build@0 test@10 ship@60", "w2 docs@0 lint@20"]


def test_estimate_extra_workers_do_not_help(release):
    assert release("estimate -j 9")[1] == "with 9: 1 h 02 min"


def test_estimate_for_one_target(release):
    assert release("estimate docs")[0] == "critical path: docs (20 min)"
