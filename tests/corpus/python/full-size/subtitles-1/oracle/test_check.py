def test_check_clean_file(subfix):
    result = subfix("check", [(0, 2, "All aboard"), (2, 4, "Cast off")])
    assert (result.status, result.out) == (0, "Clean.\n")


def test_check_reading_speed(subfix):
    result = subfix("check", [(0, 1, "<b>" + "x" * 20 + "</b>")])
    assert (result.status, result.out.splitlines()[0]) == (1, "#1 fast: 20.0 characters a second")


def test_check_short_cue(subfix):
    assert "#1 brief: on screen for 400 ms" in subfix("check", [(0, 0.4, "Oh")]).out


def test_check_long_line(subfix):
    assert "#1 wide: line of 43 characters" in subfix("check", [(0, 5, "x" * 43)]).out


def test_check_overlap(subfix):
    assert "#1 overlap: runs 500 ms" in subfix("check", [(0, 2, "a"), (1.5, 3, "b")]).out


def test_check_tiny_gap(subfix):
    assert "#1 flicker: only 40 ms" in subfix("check", [(0, 2, "a"), (2.04, 3, "b")]).out


def test_check_children_read_slower(subfix):
    cues = [(0, 2, "x" * 30)]
    assert [subfix("check", cues, "--preset", name).status for name in ("adult", "children")] == [0, 1]


def test_check_ignored_code(subfix):
    result = subfix("check", [(0, 0.5, "x" * 20)], "--ignore", "fast")
    assert result.out.splitlines() == ["#1 brief: on screen for 500 ms", "1 problem in 1 cue"]
