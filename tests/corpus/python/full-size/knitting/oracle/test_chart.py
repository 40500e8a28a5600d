def test_chart_reads_right_to_left(needles, written):
    assert needles("chart", written(3, "k2, p1")) == ["   - | | 1"]


def test_chart_starts_at_the_bottom(needles, written):
    assert [line.strip(" |-") for line in needles("chart", written(2, "k2", "p2", "k2"))] == ["3", "2", "1"]


def test_chart_shows_the_back_rows_from_the_front(needles, written):
    assert needles("chart", written(3, "k3", "k1, p2"))[0] == " 2 - | |"


def test_chart_turns_a_decrease_round(needles, written):
    assert needles("chart", written(3, "k3", "p2tog, yo, p1"))[0] == " 2 / O |"


def test_chart_of_rounds_never_turns(needles, written):
    assert needles("chart", written(3, "k3", "k1, p2", word="Round"))[0] == "   - - | 2"


def test_chart_centres_narrow_rows(needles, written):
    assert needles("chart", written(5, "k5", "p5", "k1, cdd, k1"))[0] == "   . | A | . 3"


def test_chart_key_lists_what_is_drawn(needles, written):
    assert needles("chart", written(2, "k1, yo, k1", "p3"), "--key")[3:] == ["|  knit", "O  yarn over"]
