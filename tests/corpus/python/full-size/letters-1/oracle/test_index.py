def index(office, *pages):
    return office.run("index", "\n\n---\n\n".join(pages)).split("\n")


def test_index_gives_the_page(office):
    assert index(office, "none", "the [[deposit]]") == ["deposit, 2"]


def test_index_is_alphabetical_whatever_the_case(office):
    assert index(office, "[[keys]] [[Licence]] [[alarm]]") == ["alarm, 1", "keys, 1", "Licence, 1"]


def test_index_lists_a_page_once(office):
    assert index(office, "[[keys]] and [[keys]]") == ["keys, 1"]


def test_index_merges_spellings(office):
    assert index(office, "[[Keys]]", "x", "[[keys]]") == ["Keys, 1, 3"]


def test_index_collapses_runs(office):
    assert index(office, "[[bar]]", "[[bar]]", "[[bar]]", "x", "[[bar]]") == ["bar, 1-3, 5"]


def test_index_sub_entries(office):
    assert index(office, "[[fire:exits]]", "[[fire:drills]] [[fire]]") == ["fire, 2", "  drills, 2", "  exits, 1"]
