def curved(classroom, scores, *options):
    course = {
        "categories": {"exams": {"weight": 1}},
        "assignments": [{"id": "mid", "category": "exams", "points": 100}],
        "submissions": [{"student": f"s{n}", "assignment": "mid", "score": s} for n, s in enumerate(scores, 1)],
    }
    result = classroom(course, "curve", "mid", *options)
    return [tuple(result.row(f"s{n}")[1:]) for n in range(1, len(scores) + 1)]


def test_curving_top_score_becomes_full_marks(classroom):
    assert [p for p, _ in curved(classroom, [80, 60, 40], "--method", "top")] == ["100.0", "75.0", "50.0"]


def test_curving_square_root(classroom):
    assert [p for p, _ in curved(classroom, [81, 49, 0], "--method", "root")] == ["90.0", "70.0", "0.0"]


def test_curving_shifts_to_a_target_mean(classroom):
    assert [p for p, _ in curved(classroom, [70, 60, 50], "--method", "mean", "--target", "75")] == ["85.0", "75.0", "65.0"]


def test_curving_stops_at_100(classroom):
    assert curved(classroom, [98, 42], "--method", "mean", "--target", "80")[0][0] == "100.0"


def test_curving_never_lowers_a_score(classroom):
    assert [p for p, _ in curved(classroom, [90, 80], "--method", "mean", "--target", "70")] == ["90.0", "80.0"]


def test_curving_letters_have_signs(classroom):
    assert [g for _, g in curved(classroom, [100, 91, 88, 75, 61, 59], "--method", "top")] == ["A+", "A-", "B+", "C", "D-", "F"]


def test_curving_letter_boundary_is_inclusive(classroom):
    assert curved(classroom, [100, 80], "--method", "top")[1] == ("80.0", "B-")
