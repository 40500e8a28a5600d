def test_journey_direct(depot):
    assert depot("journey QUY STN 07:50") == ["08:00-08:13 bus 1 Quayside to Station", "13 min, 0 changes"]


def test_journey_allows_time_to_change(depot):
    assert depot("journey QUY PRK 07:30")[:2] == [
        "07:30-07:36 bus 1 Quayside to Market Cross",
        "07:48-07:58 bus 2 Market Cross to Park and Ride",
    ]


def test_journey_passes_up_a_connection_that_is_too_tight(depot):
    assert depot("journey QUY HOS 08:00")[1] == "08:31-08:37 bus X5 College to Hospital"


def test_journey_starts_with_a_walk(depot):
    assert depot("journey LIB HOS 08:00")[0] == "08:00-08:04 walk Library to Market Cross"


def test_journey_ends_with_a_walk(depot):
    assert depot("journey QUY LIB 08:00")[1:] == ["08:06-08:10 walk Market Cross to Library", "10 min, 0 changes"]


def test_journey_counts_changes(depot):
    assert depot("journey QUY AIR 07:00")[-1] == "51 min, 1 change"


def test_journey_respects_the_change_limit(depot):
    assert depot("journey QUY AIR 07:00 --changes 0") == ["No journey found."]


def test_journey_cannot_board_at_a_set_down_stop(depot):
    assert depot("journey HOS AIR 08:30") == ["No journey found."]


def test_journey_to_an_unserved_stop(depot):
    assert depot("journey QUY LHT 07:00") == ["No journey found."]
