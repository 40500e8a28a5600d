def stay(ref, first, last, **more):
    return {"ref": ref, "type": "double", "arrive": f"2025-04-{first:02}", "depart": f"2025-04-{last:02}", **more}


def rooms(desk, *bookings):
    return desk("assign", bookings=list(bookings))["rooms"]


def test_rooming_keeps_special_rooms_for_last(desk):
    assert rooms(desk, stay("A", 1, 3)) == {"A": "102"}


def test_rooming_overlapping_stays_get_different_rooms(desk):
    assert len(set(rooms(desk, stay("A", 1, 4), stay("B", 2, 5), stay("C", 3, 6)).values())) == 3


def test_rooming_turns_a_room_over_on_the_same_day(desk):
    assert rooms(desk, stay("A", 1, 3), stay("B", 3, 5)) == {"A": "102", "B": "102"}


def test_rooming_honours_needs_first(desk):
    found = rooms(desk, stay("A", 1, 5), stay("B", 1, 5), stay("C", 2, 4, needs=["step-free"]))
    assert found["C"] == "101"


def test_rooming_leaves_fixed_rooms_alone(desk):
    found = rooms(desk, stay("A", 1, 5), stay("B", 2, 3, room="102"))
    assert found["B"] == "102" and found["A"] != "102"


def test_rooming_upgrades_when_a_type_is_full(desk):
    answer = desk("assign", bookings=[stay("A", 1, 3, type="single"), stay("B", 2, 4, type="single")])
    assert (answer["rooms"]["B"], answer["upgraded"]) == ("102", ["B"])


def test_rooming_never_downgrades(desk):
    assert desk("assign", bookings=[stay(ref, 1, 3) for ref in "ABCD"])["unplaced"] == ["D"]
