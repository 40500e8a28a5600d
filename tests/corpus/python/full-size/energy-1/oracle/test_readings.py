def test_readings_become_half_hours(house):
    house.meter(("00:00", 10, 0), ("00:30", 10.4, 0), ("01:00", 11, 0))
    assert house.run("usage")[:2] == ["2025-01-06 00:00 in 0.40 out 0.00", "2025-01-06 00:30 in 0.60 out 0.00"]


def test_readings_may_arrive_out_of_order(house):
    house.meter(("00:30", 6, 2), ("00:00", 5, 0))
    assert house.run("usage")[0] == "2025-01-06 00:00 in 1.00 out 2.00"


def test_readings_later_duplicate_wins(house):
    house.meter(("00:00", 5, 0), ("00:30", 9, 0), ("00:30", 5.5, 0))
    assert house.run("usage")[0] == "2025-01-06 00:00 in 0.50 out 0.00"


def test_readings_gap_is_spread_and_marked(house):
    house.meter(("00:00", 0, 0), ("01:30", 3, 0))
    assert [line[17:] for line in house.run("usage")[:3]] == ["in 1.00 out 0.00 estimated"] * 3


def test_readings_off_the_half_hour_are_shared(house):
    house.meter(("00:00", 0, 0), ("00:20", 2, 0), ("00:40", 4, 0), ("01:00", 4, 0))
    assert [line.split()[3] for line in house.run("usage")[:2]] == ["3.00", "1.00"]


def test_readings_survive_rollover(house):
    house.meter(("00:00", 99999.5, 0), ("00:30", 0.25, 0))
    assert house.run("usage")[0].split()[3] == "0.75"


def test_readings_going_backwards_are_refused(house):
    house.meter(("00:00", 500, 0), ("00:30", 480, 0))
    house.run("usage")
    assert house.code == 2 and "backwards" in house.err


def test_readings_total_by_day(house):
    house.meter(("23:00", 0, 0), ("2025-01-07T00:30", 3, 0))
    assert [line.split()[2] for line in house.run("usage", "--by", "day")[:2]] == ["2.00", "1.00"]
