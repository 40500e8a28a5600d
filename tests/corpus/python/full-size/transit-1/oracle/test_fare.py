import pytest

COMMUTE = "07:00/QUY/COL 12:00/COL/QUY 17:00/QUY/COL 21:00/COL/QUY"


@pytest.mark.parametrize("stop, total", [("MKT", "1.80"), ("HOS", "2.70"), ("AIR", "3.50")])
def test_fare_by_zones(depot, stop, total):
    assert depot(f"fare 08:00/QUY/{stop}")[-1] == f"Total £{total}"


def test_fare_transfer_is_free(depot):
    assert depot("fare 08:00/QUY/MKT 09:00/MKT/STN")[1] == "09:00 MKT-STN £0.00 transfer"


def test_fare_transfer_pays_for_new_zones(depot):
    assert depot("fare 08:00/QUY/MKT 08:30/MKT/HOS")[1] == "08:30 MKT-HOS £0.90 transfer"


def test_fare_window_runs_from_the_first_ride(depot):
    assert depot("fare 08:00/QUY/MKT 08:50/MKT/STN 09:01/STN/QUY")[2].endswith("£1.80 single")


def test_fare_discount_rounds_down_to_five_pence(depot):
    assert depot("fare 08:00/QUY/HOS --rider student")[-1] == "Total £1.85"


def test_fare_stops_at_the_daily_cap(depot):
    assert depot(f"fare {COMMUTE}")[2:] == ["17:00 QUY-COL £1.10 capped", "21:00 COL-QUY £0.00 capped", "Total £6.50"]


def test_fare_cap_is_lower_for_children(depot):
    assert depot(f"fare {COMMUTE} --rider child")[-1] == "Total £3.25"


def test_fare_cap_applies_to_a_transfer(depot):
    assert depot("fare 07:00/QUY/AIR 12:00/QUY/MKT 12:20/MKT/AIR")[2] == "12:20 MKT-AIR £1.20 capped"
