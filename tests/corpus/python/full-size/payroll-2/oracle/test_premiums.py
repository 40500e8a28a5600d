def test_premiums_none_on_a_weekday(desk):
    desk.work(2, "09:00", "17:00")
    assert desk.run("premiums", "a") == ["No premiums"]


def test_premiums_night_begins_at_ten(desk):
    desk.work(2, "18:00", "23:30")
    assert desk.run("premiums", "a") == ["night 1:30 $6.00"]


def test_premiums_night_ends_at_six(desk):
    desk.work(2, "23:00", "07:00")
    assert desk.run("premiums", "a") == ["night 7:00 $28.00"]


def test_premiums_weekend_takes_over_at_midnight(desk):
    desk.work(6, "21:00", "03:00")
    assert desk.run("premiums", "a") == ["night 2:00 $8.00", "weekend 3:00 $15.00"]


def test_premiums_holiday_beats_weekend(desk):
    desk.settings["holidays"] = ["2025-06-08"]
    desk.work(8, "10:00", "14:00")
    assert desk.run("premiums", "a") == ["holiday 4:00 $80.00"]


def test_premiums_skip_unpaid_breaks(desk):
    desk.work(7, "10:00", "16:00")
    desk.punch(7, "12:00", "break")
    desk.punch(7, "13:00", "back")
    assert desk.run("premiums", "a") == ["weekend 5:00 $25.00"]
