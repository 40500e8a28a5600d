def labels(office, source):
    return [line.split()[0] for line in office.run("number", source).split("\n") if line]


def test_clauses_count_up(office):
    assert labels(office, "# A\n\n# B\n\n# C") == ["1.", "2.", "3."]


def test_clauses_second_level_restarts(office):
    assert labels(office, "# A\n\n## B\n\n## C\n\n# D\n\n## E") == ["1.", "1.1", "1.2", "2.", "2.1"]


def test_clauses_third_level_is_lettered(office):
    assert labels(office, "# A\n\n## B\n\n### C\n\n### D")[2:] == ["(a)", "(b)"]


def test_clauses_fourth_level_is_roman(office):
    assert labels(office, "# A\n\n## B\n\n### C" + "\n\n#### x" * 9)[-6::5] == ["(iv)", "(ix)"]


def test_clauses_letters_double_after_z(office):
    assert labels(office, "# A\n\n## B" + "\n\n### x" * 28)[-3:] == ["(z)", "(aa)", "(bb)"]


def test_clauses_forward_reference(office):
    source = "See clause [@keys].\n\n# A\n\n## B\n\n### Keys {keys}"
    assert office.run("number", source).startswith("See clause 1.1(a).")


def test_clauses_unknown_reference(office):
    assert "fees" in office.run("number", "See [@fees].", status=1)


def test_clauses_cannot_skip_a_level(office):
    assert "skips a level" in office.run("number", "# A\n\n### B", status=1)
