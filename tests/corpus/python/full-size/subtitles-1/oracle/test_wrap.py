def lines(subfix, text, width):
    return subfix("wrap", [(0, 4, text)], "--width", str(width)).texts[0]


def test_wrap_joins_short_lines(subfix):
    assert lines(subfix, "Mind\nyour step", 42) == ["Mind your step"]


def test_wrap_balances_two_lines(subfix):
    assert lines(subfix, "nobody ever rows past those rocks", 30) == ["nobody ever rows", "past those rocks"]


def test_wrap_prefers_punctuation(subfix):
    assert lines(subfix, "Hold tight, this wave looks bad", 28) == ["Hold tight,", "this wave looks bad"]


def test_wrap_keeps_article_with_noun(subfix):
    assert lines(subfix, "We painted the lighthouse red", 24) == ["We painted", "the lighthouse red"]


def test_wrap_does_not_count_tags(subfix):
    assert lines(subfix, "<i>Fog over water</i>", 14) == ["<i>Fog over water</i>"]


def test_wrap_leaves_dialogue(subfix):
    assert lines(subfix, "- Ready?\n- No.", 42) == ["- Ready?", "- No."]


def test_wrap_long_cue_shares_its_time(subfix):
    result = subfix("wrap", [(0, 6, "port side bell rang once more")], "--width", "9")
    assert result.texts == [["port side", "bell rang"], ["once more"]]
    assert result.times == [(0, 4), (4, 6)]
