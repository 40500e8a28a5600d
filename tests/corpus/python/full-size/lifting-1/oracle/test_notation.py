import pytest


@pytest.mark.parametrize(
    "written, shown",
    [
        ("squat 100x5", "squat: 100 x 5"),
        ("squat 3x5@100", "squat: 100 x 5, 100 x 5, 100 x 5"),
        ("squat 100x5,5,3", "squat: 100 x 5, 100 x 5, 100 x 3"),
        ("squat 60x8 80x3", "squat: 60 x 8, 80 x 3"),
        ("bench 225lbx2", "bench: 102.1 x 2"),
        ("Front Squat 70x3", "front squat: 70 x 3"),
        ("dl 140x1 # felt slow", "deadlift: 140 x 1"),
    ],
    ids=["single", "sets", "rep_list", "ramp", "pounds", "two_words", "alias_and_comment"],
)
def test_notation_reads(gym, written, shown):
    assert gym("show", "2025-05-05", written) == ["2025-05-05", shown]


def test_notation_orders_sessions(gym):
    assert gym("show", "2025-05-07", "row 50x8", "2025-05-05", "row 45x8")[0] == "2025-05-05"


def test_notation_error_names_the_line(gym):
    assert "line 3" in gym("show", "2025-05-05", "squat 100x5", "bench 80xx")[0]


def test_notation_needs_a_date_first(gym):
    assert "line 1" in gym("show", "squat 100x5")[0]
