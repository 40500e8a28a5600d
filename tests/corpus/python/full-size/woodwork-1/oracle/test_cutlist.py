def test_cutlist_one_board(bench):
    assert bench("cut", "96", "3x30")[0] == 'Board 1: 30", 30", 30" | offcut 5 5/8"'


def test_cutlist_kerf_costs_a_board(bench):
    assert bench("cut", "96", "2x48")[-1].startswith("2 boards")


def test_cutlist_without_kerf(bench):
    assert bench("cut", "96", "2x48", "--kerf", "0")[-1] == "1 board, 0.0% waste"


def test_cutlist_last_part_needs_no_cut(bench):
    assert bench("cut", "96", "48", "47 7/8")[0] == 'Board 1: 48", 47 7/8" | offcut 0"'


def test_cutlist_long_parts_first(bench):
    lines = bench("cut", "96", "20", "30", "60", "70")
    assert [line.split(" |")[0] for line in lines[:2]] == ['Board 1: 70", 20"', 'Board 2: 60", 30"']


def test_cutlist_trims_both_ends(bench):
    assert bench("cut", "96", "90", "--trim", "1")[0].endswith('offcut 3 7/8"')


def test_cutlist_waste(bench):
    assert bench("cut", "100", "2x75")[-1] == "2 boards, 25.0% waste"


def test_cutlist_part_too_long(refused):
    assert "longer than the stock" in refused("cut", "48", "50")
