def fill(office, text, width, *options):
    return office.run("fill", text, "--width", width, *options).split("\n")


def test_fill_breaks_between_words(office):
    assert fill(office, "the hall is let by the hour", 12) == ["the hall is", "let by the", "hour"]


def test_fill_uses_the_whole_width(office):
    assert fill(office, "keys are kept here", 13) == ["keys are kept", "here"]


def test_fill_joins_short_lines(office):
    assert fill(office, "one\ntwo   three\n\nfour", 30) == ["one two three", "", "four"]


def test_fill_breaks_after_a_hyphen(office):
    assert fill(office, "a non-refundable fee", 14) == ["a non-", "refundable fee"]


def test_fill_keeps_tied_words_together(office):
    assert fill(office, "please see room~12", 15) == ["please see", "room 12"]


def test_fill_cuts_an_overlong_word(office):
    assert fill(office, "ABCDEFGHIJKL ok", 8) == ["ABCDEFGH", "IJKL ok"]


def test_fill_justifies_all_but_the_last_line(office):
    assert fill(office, "we do not let on Sundays", 14, "--align", "justify") == ["we  do not let", "on Sundays"]


def test_fill_right_and_centre(office):
    assert fill(office, "notice", 10, "--align", "right") == ["    notice"]
    assert fill(office, "notice", 10, "--align", "centre") == ["  notice"]
