def test_plates_for_a_round_number(gym):
    assert gym("plates 100") == ["100 kg: 25 15 each side"]


def test_plates_small_change(gym):
    assert gym("plates 72.5") == ["72.5 kg: 25 1.25 each side"]


def test_plates_empty_bar(gym):
    assert gym("plates 20") == ["20 kg: empty bar"]


def test_plates_lighter_bar(gym):
    assert gym("plates 35 --bar 15") == ["35 kg: 10 each side"]


def test_plates_only_what_is_owned(gym):
    assert gym("plates 100 --have 20x1,10x3") == ["100 kg: 20 10 10 each side"]


def test_plates_when_biggest_first_fails(gym):
    assert gym("plates 80 --have 25x1,15x2") == ["80 kg: 15 15 each side"]


def test_plates_round_down(gym):
    assert gym("plates 61") == ["60 kg: 20 each side", "1 kg short"]


def test_plates_below_the_bar(gym):
    assert "bar" in gym("plates 10")[0] and "each side" not in gym("plates 10")[0]
