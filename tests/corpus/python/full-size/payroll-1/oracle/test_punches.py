import pytest


@pytest.mark.parametrize("came, shown", [("08:53", "09:00"), ("09:07", "09:00"), ("09:08", "09:15")])
def test_punches_round_to_quarter_hour(desk, came, shown):
    desk.work(2, came, "13:00")
    assert f"{shown}-13:00" in desk.run("timecard", "a")[0]


def test_punches_round_to_tenths(desk):
    desk.settings["round"] = 6
    desk.work(2, "09:04", "12:59")
    assert desk.run("timecard", "a")[-1] == "Paid 3:54"


def test_punches_across_midnight(desk):
    desk.work(2, "20:00", "02:00")
    assert desk.run("timecard", "a")[0] == "Mon 06-02 20:00-02:00+1 0:00 6:00"


def test_punches_double_tap_counts_once(desk):
    desk.work(2, "09:00", "12:00")
    desk.punch(2, "09:01", "in")
    assert desk.run("timecard", "a")[1:] == ["Paid 3:00"]


@pytest.mark.parametrize("back, paid", [("12:15", "8:00"), ("12:45", "7:15")])
def test_punches_only_long_breaks_are_unpaid(desk, back, paid):
    desk.work(2, "09:00", "17:00")
    desk.punch(2, "12:00", "break")
    desk.punch(2, back, "back")
    assert desk.run("timecard", "a")[-1] == f"Paid {paid}"


def test_punches_automatic_meal(desk):
    desk.settings["meal_after"] = 360
    desk.work(2, "09:00", "17:00")
    desk.work(3, "09:00", "15:00")
    assert desk.run("timecard", "a")[-1] == "Paid 13:30"


def test_punches_forgotten_out(desk):
    desk.punch(2, "09:00", "in")
    desk.work(3, "09:00", "12:00")
    assert "! Mon 06-02 09:00 clocked in but never out" in desk.run("timecard", "a")
    assert desk.status == 1


def test_punches_stray_out(desk):
    desk.punch(2, "17:00", "out")
    assert desk.run("timecard", "a") == ["! Mon 06-02 17:00 punch outside a shift", "Paid 0:00"]
