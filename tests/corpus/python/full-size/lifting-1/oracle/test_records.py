def test_records_estimate_a_max(gym):
    assert gym("records squat", "2025-05-01", "squat 120x5")[0] == "Estimated max 140 kg (120 x 5 on 2025-05-01)"


def test_records_single_is_its_own_max(gym):
    assert gym("records squat", "2025-05-01", "squat 150x1")[0].startswith("Estimated max 150 kg")


def test_records_long_sets_are_not_estimated(gym):
    assert gym("records squat", "2025-05-01", "squat 90x1 80x20")[0].startswith("Estimated max 90 kg")


def test_records_for_each_rep_count(gym):
    lines = gym("records bench", "2025-05-01", "bench 90x1 80x3 70x5")
    assert [line[:10] for line in lines[1:]] == ["1RM 90 kg ", "3RM 80 kg ", "5RM 70 kg "]


def test_records_more_reps_count_for_fewer(gym):
    assert gym("records bench", "2025-05-01", "bench 70x3 75x5")[2] == "3RM 75 kg 2025-05-01"


def test_records_tie_keeps_the_first_date(gym):
    assert gym("records bench", "2025-05-01", "bench 80x1", "2025-05-08", "bench 80x1")[1].endswith("05-01")


def test_records_keep_lifts_apart(gym):
    assert gym("records press", "2025-05-01", "bench 80x1") == ["No press in the log."]
