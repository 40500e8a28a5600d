def test_shaping_increases_that_divide(needles):
    assert needles("spread", 20, 3) == ["(k5, m1) x3, k5 [23 sts]"]


def test_shaping_longer_gaps_come_first(needles):
    assert needles("spread", 27, 4) == ["(k6, m1) x2, (k5, m1) x2, k5 [31 sts]"]


def test_shaping_decreases_use_two_stitches(needles):
    assert needles("spread", 22, -3) == ["(k4, k2tog) x3, k4 [19 sts]"]


def test_shaping_in_the_round_has_no_tail(needles):
    assert needles("spread", 24, -4, "--round") == ["(k4, k2tog) x4 [20 sts]"]


def test_shaping_halves_a_round(needles):
    assert needles("spread", 12, -6, "--round") == ["(k2tog) x6 [6 sts]"]


def test_shaping_stays_off_the_edges(needles):
    assert needles("spread", 24, 3, "--edge", 2) == ["k7, m1, (k5, m1) x2, k7 [27 sts]"]


def test_shaping_refuses_too_many(needles):
    assert needles("spread", 10, -6) == ["needles: cannot fit 6 of k2tog into 10 stitches"]
