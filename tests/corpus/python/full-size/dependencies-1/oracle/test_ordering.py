def plan(depot, *options, **graph):
    depot.publish(**{name: {"1.0.0": {"needs": dict.fromkeys(needs, "*")}} for name, needs in graph.items()})
    depot.pin(**dict.fromkeys(graph, "1.0.0"))
    return depot("plan", *options)


def test_ordering_of_a_chain(depot):
    assert plan(depot, a="b", b="c", c="") == ["1. c", "2. b", "3. a"]


def test_ordering_of_a_diamond(depot):
    assert plan(depot, a="bc", c="d", b="d", d="") == ["1. d", "2. b, c", "3. a"]


def test_ordering_waits_for_the_deepest(depot):
    assert plan(depot, a="bd", b="c", c="d", d="")[-1] == "4. a"


def test_ordering_with_two_jobs(depot):
    assert plan(depot, "--jobs", "2", a="", b="", c="", d="a") == ["1. a, b", "2. c, d"]


def test_ordering_names_a_cycle(depot):
    assert plan(depot, a="c", b="c", c="d", d="b") == ["error: circular dependency: b -> c -> d -> b"]
