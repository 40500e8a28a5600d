def days(*entries):
    return [line for n, entry in enumerate(entries) for line in (f"2025-05-{2 * n + 1:02}", entry)]


def test_progression_adds_after_success(gym):
    assert gym("next bench", *days("bench 3x5@60")) == ["bench: 3 x 5 at 62.5 kg (increase)"]


def test_progression_bigger_step_for_deadlift(gym):
    assert "at 125 kg" in gym("next deadlift", *days("deadlift 3x5@120"))[0]


def test_progression_repeats_after_a_miss(gym):
    assert gym("next bench", *days("bench 60x5,5,4")) == ["bench: 3 x 5 at 60 kg (repeat)"]


def test_progression_ignores_warm_ups(gym):
    assert "(repeat)" in gym("next bench", *days("bench 20x10 40x5 60x5,5"))[0]


def test_progression_other_scheme(gym):
    assert gym("next row --sets 2 --reps 8", *days("row 2x8@50")) == ["row: 2 x 8 at 52.5 kg (increase)"]


def test_progression_deloads_after_three_misses(gym):
    assert gym("next squat", *days(*["squat 105x5,4,3"] * 3)) == ["squat: 3 x 5 at 92.5 kg (deload)"]


def test_progression_misses_must_be_at_one_weight(gym):
    assert "(repeat)" in gym("next squat", *days("squat 100x4", "squat 105x4", "squat 105x4"))[0]


def test_progression_eases_back_after_a_break(gym):
    assert "at 80 kg (comeback)" in gym("next squat --on 2025-06-15", *days("squat 3x5@100"))[0]
