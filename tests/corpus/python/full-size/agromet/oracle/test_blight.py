from weather import day, days


def test_blight_two_warm_humid_days(fieldbook):
    assert fieldbook("blight", days(2, 11, 19, humid=6)) == ["Blight risk 2025-06-01 to 2025-06-02", "1 period"]


def test_blight_long_spell_is_one_period(fieldbook):
    assert fieldbook("blight", days(4, 10, 19, humid=9))[0] == "Blight risk 2025-06-01 to 2025-06-04"


def test_blight_cold_night_breaks_the_spell(fieldbook):
    rows = [row for n in range(1, 6) for row in day(n, 8 if n == 3 else 12, 19, humid=8)]
    assert fieldbook("blight", rows)[-1] == "2 periods"


def test_blight_needs_six_humid_hours(fieldbook):
    rows = [row for n in range(1, 4) for row in day(n, 12, 19, humid=5 if n == 1 else 6)]
    assert fieldbook("blight", rows)[0] == "Blight risk 2025-06-02 to 2025-06-03"


def test_blight_lone_day_is_not_reported(fieldbook):
    rows = [row for n in range(1, 5) for row in day(n, 12, 19, humid=0 if n == 2 else 7)]
    assert fieldbook("blight", rows) == ["Blight risk 2025-06-03 to 2025-06-04", "1 period"]
