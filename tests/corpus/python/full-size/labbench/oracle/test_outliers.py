STEADY = [10.0, 10.1, 9.9, 10.2, 9.8, 10.0, 10.1, 9.9]


def test_outliers_none_in_steady_readings(fields, sheet):
    assert fields("repeats", sheet("t", STEADY))["rejected"] == "none"


def test_outliers_high_reading_is_named_by_row(fields, sheet):
    assert fields("repeats", sheet("t", [*STEADY, 14]))["rejected"] == "#9 (14)"


def test_outliers_low_reading(fields, sheet):
    assert fields("repeats", sheet("t", [3, *STEADY]))["rejected"] == "#1 (3)"


def test_outliers_do_not_move_the_mean(fields, sheet):
    shown = fields("repeats", sheet("t", [*STEADY, 14]))
    assert (shown["mean"], shown["kept"]) == ("10", "8")


def test_outliers_two_do_not_hide_each_other(fields, sheet):
    assert fields("repeats", sheet("t", [*STEADY, 50, 51]))["rejected"] == "#9 (50), #10 (51)"


def test_outliers_threshold_can_be_relaxed(fields, sheet):
    path = sheet("t", [*STEADY, 10.8])
    assert fields("repeats", path)["kept"] == "8"
    assert fields("repeats", path, "--cutoff", 8)["kept"] == "9"


def test_outliers_identical_readings_are_all_kept(fields, sheet):
    assert fields("repeats", sheet("t", [5, 5, 5, 5]))["kept"] == "4"
