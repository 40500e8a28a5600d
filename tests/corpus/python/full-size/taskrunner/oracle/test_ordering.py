DIAMOND = dict(ship={"needs": ["test", "docs"]}, test={"needs": ["build"]}, docs={"needs": ["build"]}, build={})


def test_ordering_shared_prerequisite_comes_once(chore):
    chore.define(**DIAMOND)
    assert chore("plan ship") == ["build test docs ship"]


def test_ordering_leaves_out_unrelated_tasks(chore):
    chore.define(**DIAMOND)
    assert chore("plan docs") == ["build docs"]


def test_ordering_several_targets(chore):
    chore.define(**DIAMOND)
    assert chore("plan docs test") == ["build docs test"]


def test_ordering_in_waves(chore):
    chore.define(**DIAMOND)
    assert chore("plan --waves") == ["1: build", "2: docs test", "3: ship"]


def test_ordering_names_the_cycle(chore):
    chore.define(a={"needs": ["b"]}, b={"needs": ["c"]}, c={"needs": ["b"]})
    chore("plan a")
    assert (chore.status, chore.err) == (2, "chore: cycle: b -> c -> b\n")


def test_ordering_suggests_a_near_name(chore):
    chore.define(**DIAMOND)
    chore("plan biuld")
    assert "did you mean build" in chore.err
