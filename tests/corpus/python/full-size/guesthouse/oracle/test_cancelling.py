import pytest


def cancel(desk, plan, on, booked="2025-01-10", paid="360.00"):
    booking = {"ref": "B1", "type": "double", "arrive": "2025-05-20", "depart": "2025-05-23",
               "plan": plan, "total": "360.00", "paid": paid, "booked": booked}
    return desk(f"cancel B1 --on {on}", bookings=[booking])


@pytest.mark.parametrize("on, fee", [("2025-05-10", "0.00"), ("2025-05-18", "0.00"), ("2025-05-19", "120.00")])
def test_cancelling_flexible(desk, on, fee):
    assert cancel(desk, "flexible", on)["fee"] == fee


@pytest.mark.parametrize("on, fee", [("2025-05-06", "0.00"), ("2025-05-07", "180.00"), ("2025-05-18", "360.00")])
def test_cancelling_standard(desk, on, fee):
    assert cancel(desk, "standard", on)["fee"] == fee


def test_cancelling_saver_keeps_everything(desk):
    assert cancel(desk, "saver", "2025-02-01")["refund"] == "0.00"


def test_cancelling_next_day_is_free_on_any_plan(desk):
    assert cancel(desk, "saver", "2025-01-11")["refund"] == "360.00"


def test_cancelling_no_cooling_off_close_to_arrival(desk):
    assert cancel(desk, "saver", "2025-05-17", booked="2025-05-17")["fee"] == "360.00"


def test_cancelling_deposit_does_not_cover_the_fee(desk):
    answer = cancel(desk, "standard", "2025-05-10", paid="50.00")
    assert (answer["refund"], answer["owed"]) == ("0.00", "130.00")
