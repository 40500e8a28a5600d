def test_vehicles_work_out_and_back(depot):
    assert depot("vehicles --line 1")[0] == "V1 07:00-09:26 1-0700 1-0735 1-0830 1-0905"


def test_vehicles_cover_each_trip_once(depot):
    trips = [trip for row in depot("vehicles")[:-1] for trip in row.split()[2:]]
    assert len(trips) == len(set(trips)) == 28


def test_vehicles_count_for_a_line(depot):
    assert depot("vehicles --line 1")[-1] == "3 vehicles, 3 h 50 in service"


def test_vehicles_shorter_turnaround_saves_one(depot):
    assert depot("vehicles --line 1 --turnaround 4")[-1].startswith("2 vehicles")


def test_vehicles_must_be_at_the_right_end(depot):
    assert depot("vehicles --line X5")[-1].startswith("2 vehicles")


def test_vehicles_keep_to_their_line(depot):
    assert "X5" not in depot("vehicles --line 1 --line X5")[0]


def test_vehicles_may_interline(depot):
    assert depot("vehicles --line 1 --line X5 --interline")[0] == "V1 07:00-07:51 1-0700 X5-0731"


def test_vehicles_limit_on_span(depot):
    assert depot("vehicles --line 1 --span 60")[0] == "V1 07:00-07:56 1-0700 1-0735"
