def test_walk_snakes_through_aisles(depot):
    assert depot("walk B3 A9 B15 A2 C7 C1")[0] == "A02 A09 B15 B03 C01 C07"


def test_walk_empty_aisle_does_not_turn(depot):
    assert depot("walk A5 C2 C8")[0] == "A05 C08 C02"


def test_walk_visits_a_bin_once(depot):
    assert depot("walk a-5 A05") == ["A05", "10 m"]


def test_walk_crosses_at_the_nearer_end(depot):
    assert depot("walk A19 B20")[1] == "48 m"


def test_walk_follows_the_floor_size(depot):
    assert depot("walk A9 B9", floor={"bays": 10, "aisle_pitch": 5})[1] == "32 m"


def test_walk_refuses_a_bay_off_the_floor(depot):
    assert (depot("walk A21"), depot.status) == (["A21 is off the floor"], 2)
