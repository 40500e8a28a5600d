def total(desk):
    return desk.run("hours", "a")[-2]


def test_overtime_none_in_a_plain_week(desk):
    desk.work(range(2, 7), "09:00", "17:00")
    assert total(desk) == "Total 40:00 0:00 0:00"


def test_overtime_after_eight_hours(desk):
    desk.work(2, "08:00", "18:30")
    assert total(desk) == "Total 8:00 2:30 0:00"


def test_overtime_doubles_after_twelve(desk):
    desk.work(2, "06:00", "19:00")
    assert desk.run("hours", "a")[-2:] == ["Total 8:00 4:00 1:00", "Wages $320.00"]


def test_overtime_adds_split_shifts(desk):
    desk.work(2, "07:00", "12:00")
    desk.work(2, "16:00", "21:00")
    assert total(desk) == "Total 8:00 2:00 0:00"


def test_overtime_after_forty_in_the_week(desk):
    desk.work(range(2, 8), "09:00", "16:00")
    assert desk.run("hours", "a")[6] == "Sat 06-07 5:00 2:00 0:00"


def test_overtime_is_not_counted_twice(desk):
    desk.work(range(2, 7), "08:00", "18:00")
    assert total(desk) == "Total 40:00 10:00 0:00"


def test_overtime_seventh_day(desk):
    desk.work(range(2, 8), "09:00", "12:00")
    desk.work(8, "08:00", "17:00")
    assert desk.run("hours", "a")[7] == "Sun 06-08 0:00 8:00 1:00"


def test_overtime_week_can_start_on_thursday(desk):
    desk.settings["week_starts"] = "thu"
    desk.work(range(2, 8), "09:00", "17:00")
    assert total(desk) == "Total 48:00 0:00 0:00"
