def test_dovetail_tail_width(bench):
    assert bench("dovetail", "6", "--tails", "4")[0] == '4 tails of 1 3/16"'


def test_dovetail_marks(bench):
    assert bench("dovetail", "4", "--tails", "2")[1:3] == ['1/4" to 1 7/8"', '2 1/8" to 3 3/4"']


def test_dovetail_wider_half_pins(bench):
    assert bench("dovetail", "4", "--tails", "2", "--edge", "1/2")[1] == '1/2" to 1 7/8"'


def test_dovetail_picks_a_count(bench):
    assert bench("dovetail", "9")[0].startswith("6 tails")


def test_dovetail_softwood_slope(bench):
    assert bench("dovetail", "6", "--softwood")[-1] == "Slope 1:6 (9.5 degrees)"


def test_dovetail_crowded(refused):
    assert "too many tails" in refused("dovetail", "2", "--tails", "6")
