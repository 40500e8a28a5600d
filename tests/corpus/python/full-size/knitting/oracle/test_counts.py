def test_counts_steady(needles, written):
    assert needles("check", written(6, "k1, yo, k2tog, k3")) == ["1: 6 sts", "The counts add up."]


def test_counts_carry_forward(needles, written):
    assert needles("check", written(6, "kfb, k4, kfb", "cdd, k5"))[:2] == ["1: 8 sts (+2)", "2: 6 sts (-2)"]


def test_counts_binding_off(needles, written):
    assert needles("check", written(6, "bo2, k4 [4 sts]"))[0] == "1: 4 sts (-2)"


def test_counts_too_few_on_the_needle(needles, written):
    assert needles("check", written(4, "k3, k2tog"))[0] == "1: ! needs 5 but has only 4"
    assert needles.status == 1


def test_counts_repeat_that_does_not_fit(needles, written):
    assert needles("check", written(10, "(k2, p2) to end"))[0] == "1: ! works 8 of 10"


def test_counts_wrong_total(needles, written):
    assert needles("check", written(4, "k2, m1, k2 [6 sts]")) == ["1: ! says 6 but makes 5", "1 row needs attention."]
