def needs(**ranges):
    return {"needs": ranges}


def test_resolution_takes_the_newest(depot):
    depot.publish(a={"1.0.0": {}, "1.4.0": {}, "2.0.0": {}})
    depot.need(a="^1.0.0")
    assert depot("lock") == ["a 1.4.0", "Locked 1 package."]


def test_resolution_shares_an_indirect_package(depot):
    depot.publish(
        a={"1.0.0": needs(c="^1.0.0")},
        b={"1.0.0": needs(c="<1.5.0")},
        c={"1.2.0": {}, "1.8.0": {}},
    )
    depot.need(a="*", b="*")
    assert depot("lock")[:-1] == ["a 1.0.0", "b 1.0.0", "c 1.2.0"]


def test_resolution_backs_out_of_a_dead_end(depot):
    depot.publish(
        a={"1.0.0": needs(c="^1.0.0"), "2.0.0": needs(c="^2.0.0", d="*")},
        b={"1.0.0": needs(c="^1.0.0")},
        c={"1.0.0": {}, "2.0.0": {}},
        d={"1.0.0": {}},
    )
    depot.need(a="*", b="*")
    assert depot("lock")[:-1] == ["a 1.0.0", "b 1.0.0", "c 1.0.0"]


def test_resolution_passes_over_yanked(depot):
    depot.publish(a={"1.0.0": {}, "1.1.0": {"yanked": True}})
    depot.need(a="*")
    assert depot("lock")[0] == "a 1.0.0"


def test_resolution_holds_pins_until_updated(depot):
    depot.publish(a={"1.0.0": {"yanked": True}, "1.1.0": {}}, b={"1.0.0": {}, "1.1.0": {}})
    depot.need(a="*", b="*")
    depot.pin(a="1.0.0", b="1.0.0")
    assert depot("lock")[:-1] == ["a 1.0.0", "b 1.0.0"]
    assert depot("lock", "--update", "b")[:-1] == ["a 1.0.0", "b 1.1.0"]


def test_resolution_explains_a_conflict(depot):
    depot.publish(a={"1.0.0": needs(c="^2.0.0")}, c={"1.0.0": {}, "2.0.0": {}})
    depot.need(a="*", c="^1.0.0")
    assert depot("lock") == ["error: no version of c fits", "  project needs ^1.0.0", "  a 1.0.0 needs ^2.0.0"]
    assert depot.status == 1
