import pytest

ROWS = {
    "counts": (5, "k2, p3", "k k p p p"),
    "digits_in_a_name": (3, "k2tog, m1, k1", "k2tog m1 k"),
    "brackets": (6, "(k1, p1) x3", "k p k p k p"),
    "nested": (6, "((k1, yo) twice, p1) 2 times", "k yo k yo p k yo k yo p"),
    "to_end": (4, "sl1, p to end", "sl p p p"),
    "star_to_last": (7, "k1, *yo, k2tog; rep from * to last 2, p2", "k yo k2tog yo k2tog p p"),
    "other_spellings": (3, "Knit1, yfwd, skpo.", "k yo ssk"),
}


@pytest.mark.parametrize("case", ROWS)
def test_notation_expands(needles, written, case):
    cast_on, row, expected = ROWS[case]
    assert needles("expand", written(cast_on, row)) == [f"Row 1: {expected}"]


def test_notation_follows_a_growing_row(needles, written):
    assert needles("expand", written(2, "kfb, k1", "p to end"))[1] == "Row 2: p p p"


def test_notation_names_an_unknown_stitch(needles, written):
    assert needles("expand", written(2, "k1, zz")) == ["needles: line 2: unknown stitch 'zz'"]


def test_notation_wants_closed_brackets(needles, written):
    assert needles("expand", written(2, "(k1, p1 x2")) == ["needles: line 2: unbalanced brackets"]
