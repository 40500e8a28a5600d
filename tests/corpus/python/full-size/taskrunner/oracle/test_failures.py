def test_failures_stop_the_run(chore):
    chore.define(a={"steps": ["fail disk full"]}, b={})
    assert (chore("run"), chore.status) == (["failed a (disk full)"], 1)


def test_failures_block_only_dependants(chore):
    chore.define(a={"steps": ["fail"]}, b={"needs": ["a"]}, c={"needs": ["b"]}, d={})
    assert chore("run -k")[1:] == ["blocked b", "blocked c", "done d"]


def test_failures_are_retried(chore):
    chore.define(a={"steps": ["flaky 1"], "retries": 3})
    assert chore("run --no-wait") == ["retry a in 1s (timed out)", "done a"]


def test_failures_exhaust_their_retries(chore):
    chore.define(a={"steps": ["flaky 3"], "retries": 2})
    assert chore("run --no-wait")[2:] == ["failed a (timed out)"]


def test_failures_back_off_up_to_a_limit(chore):
    chore.define(a={"steps": ["flaky 5"], "retries": 5})
    assert [row.split()[3] for row in chore("run --no-wait")[:-1]] == ["1s", "2s", "4s", "8s", "8s"]
