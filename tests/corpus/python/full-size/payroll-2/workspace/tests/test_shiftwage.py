from datetime import date, datetime

import pytest

import shiftwage as sw
from shiftwage.clock import nearest
from shiftwage.tips import apportion


def shift(day, start, end):
    return sw.Shift(datetime(2025, 6, day, start), datetime(2025, 6, day, end))


def test_rounding_can_cross_midnight():
    assert nearest(datetime(2025, 6, 2, 23, 55), 15) == datetime(2025, 6, 3)


def test_half_a_cent_goes_up():
    assert sw.pay_for(30, 1001) == 501


@pytest.mark.parametrize("amount", ["-1", "ten", "NaN"])
def test_bad_amounts(amount):
    with pytest.raises(sw.PayrollError):
        sw.to_cents(amount)


@pytest.mark.parametrize("total", [0, 1, 99, 10_001])
def test_apportion_keeps_the_total(total):
    assert sum(apportion(total, [3, 7, 11])) == total


def test_a_long_day():
    (day,) = sw.classify([shift(2, 6, 20)])
    assert (day.regular, day.overtime, day.double) == (480, 240, 120)


def test_leave_stops_at_the_cap():
    history = sw.leave_history([shift(2, 9, 17)], [], opening=48 * 60 - 5)
    assert history[-1].change == 5


def test_leave_cannot_be_overdrawn():
    with pytest.raises(sw.PayrollError):
        sw.leave_history([], [(date(2025, 6, 2), 60)])


def test_attendance():
    found = sw.compare([shift(2, 9, 17), shift(3, 9, 17)], [shift(2, 10, 17)])
    assert [(item.kind, item.minutes) for item in found] == [("late", 60), ("absent", 480)]
