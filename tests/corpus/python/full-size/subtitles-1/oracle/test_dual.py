MAIN = [(0, 3, "Good morning"), (3, 6, "Goodbye")]


def test_dual_stacks_matching_cues(subfix):
    result = subfix("dual", MAIN, second=[(0.2, 2.8, "Bonjour"), (3.1, 6.2, "Au revoir")])
    assert result.texts == [["Good morning", "Bonjour"], ["Goodbye", "Au revoir"]]
    assert result.times == [(0, 3), (3, 6)]


def test_dual_picks_the_larger_overlap(subfix):
    assert subfix("dual", MAIN, second=[(2, 5.5, "Salut")]).texts == [["Good morning"], ["Goodbye", "Salut"]]


def test_dual_slight_overlap_stands_alone(subfix):
    assert subfix("dual", MAIN, second=[(5.5, 9, "Fin")]).times[-1] == (5.5, 9)


def test_dual_second_language_takes_one_line(subfix):
    assert subfix("dual", MAIN, second=[(3, 6, "Au\nrevoir")]).texts[1] == ["Goodbye", "Au revoir"]


def test_dual_in_italics(subfix):
    assert subfix("dual", MAIN, "--italic", second=[(0, 3, "Bonjour")]).texts[0][1] == "<i>Bonjour</i>"
