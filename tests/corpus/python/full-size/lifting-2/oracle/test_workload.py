def weeks(*tonnes):
    dates = ["2025-05-05", "2025-05-12", "2025-05-19", "2025-05-26"]
    return [line for day, t in zip(dates, tonnes) if t for line in (day, f"squat {t}x10@100")]


def test_workload_totals_each_week(gym):
    assert gym("load", *weeks(1, 2))[:2] == ["2025-W19 1000 kg", "2025-W20 2000 kg"]


def test_workload_sunday_ends_the_week(gym):
    assert gym("load", "2025-05-05", "row 50x10", "2025-05-11", "row 50x10")[0] == "2025-W19 1000 kg"


def test_workload_shows_empty_weeks(gym):
    assert gym("load", *weeks(1, 0, 1))[1] == "2025-W20 0 kg"


def test_workload_steady(gym):
    assert gym("load", *weeks(2, 2, 2, 2))[-1] == "Ratio 1.00 (steady)"


def test_workload_spike(gym):
    assert gym("load", *weeks(1, 1, 1, 5))[-1] == "Ratio 2.50 (spike)"


def test_workload_drop(gym):
    assert gym("load", *weeks(3, 3, 3, 1))[-1] == "Ratio 0.40 (light)"


def test_workload_needs_four_weeks(gym):
    assert gym("load", *weeks(1, 2))[-1] == "Not enough history for a ratio."
