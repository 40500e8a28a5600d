def test_rest_eleven_hours_is_enough(desk):
    desk.work(2, "14:00", "22:00")
    desk.work(3, "09:00", "15:00")
    assert (desk.run("check"), desk.status) == (["0 breaches"], 0)


def test_rest_close_then_open(desk):
    desk.work(2, "15:00", "23:30")
    desk.work(3, "07:00", "15:00")
    assert (desk.run("check"), desk.status) == (["Tue 06-03 Ada: only 7:30 rest", "1 breach"], 1)


def test_rest_minimum_is_a_setting(desk):
    desk.settings["min_rest"] = 12
    desk.work(2, "14:00", "22:00")
    desk.work(3, "09:00", "15:00")
    assert desk.run("check")[0] == "Tue 06-03 Ada: only 11:00 rest"


def test_rest_split_shift_is_allowed(desk):
    desk.work(2, "09:00", "13:00")
    desk.work(2, "17:00", "21:00")
    assert desk.run("check") == ["0 breaches"]


def test_rest_overlong_shift(desk):
    desk.work(4, "06:00", "20:00", "c")
    assert desk.run("check")[0] == "Wed 06-04 Cy: shift of 14:00"


def test_rest_seven_days_running(desk):
    desk.work(range(2, 9), "09:00", "13:00")
    assert desk.run("check") == ["Sun 06-08 Ada: 7 days in a row", "1 breach"]


def test_rest_long_run_is_reported_once(desk):
    desk.work(range(4, 13), "09:00", "13:00")
    assert desk.run("check") == ["Tue 06-10 Ada: 9 days in a row", "1 breach"]


def test_rest_day_off_ends_the_run(desk):
    desk.work([2, 3, 4, 5, 6, 7, 9, 10], "09:00", "13:00")
    assert desk.run("check") == ["0 breaches"]
