WORK = [("hw1", "homework", 10), ("hw2", "homework", 10), ("hw3", "homework", 20), ("final", "exams", 100)]


def total(classroom, scores, drop=0, weights=(40, 60)):
    course = {
        "categories": {"homework": {"weight": weights[0], "drop": drop}, "exams": {"weight": weights[1]}},
        "assignments": [{"id": name, "category": group, "points": points} for name, group, points in WORK],
        "submissions": [
            {"student": "s1", "assignment": name, **({"excused": True} if score == "ex" else {"score": score})}
            for (name, _, _), score in zip(WORK, scores)
            if score is not None
        ],
    }
    return classroom(course, "totals").row("s1")


def test_weighting_combines_categories(classroom):
    assert total(classroom, [10, 10, 20, 50]) == ["100.0", "50.0", "70.0"]


def test_weighting_pools_points_in_a_category(classroom):
    assert total(classroom, [10, 10, 0, 100])[0] == "50.0"


def test_weighting_weights_need_not_sum_to_100(classroom):
    assert total(classroom, [10, 10, 20, 60], weights=(1, 3))[2] == "70.0"


def test_weighting_missing_work_is_zero(classroom):
    assert total(classroom, [10, None, 20, 100])[0] == "75.0"


def test_weighting_excused_work_is_left_out(classroom):
    assert total(classroom, [10, "ex", 20, 100])[0] == "100.0"


def test_weighting_drops_the_lowest_percentage(classroom):
    assert total(classroom, [7, 9, 10, 100], drop=1)[0] == "80.0"


def test_weighting_always_keeps_one_score(classroom):
    assert total(classroom, [7, 9, 10, 100], drop=5)[0] == "90.0"


def test_weighting_spreads_an_excused_category(classroom):
    assert total(classroom, [8, 8, 16, "ex"]) == ["80.0", "-", "80.0"]
