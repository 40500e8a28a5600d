def para(letter, lines):
    """A paragraph that sets as this many lines at a width of twenty."""
    return " ".join(f"{letter * 15}{n}" for n in range(lines))


def sizes(pages):
    return [len([line for line in page[:-1] if line.strip()]) for page in pages]


def test_pages_short_text_is_one_page(office):
    assert sizes(office.pages(para("a", 3), 6)) == [3]


def test_pages_long_paragraph_runs_on(office):
    assert sizes(office.pages(para("a", 15), 6)) == [6, 6, 3]


def test_pages_footer_counts_pages(office):
    assert [page[-1].strip() for page in office.pages(para("a", 9), 6)] == ["Page 1 of 2", "Page 2 of 2"]


def test_pages_gap_between_paragraphs_takes_a_line(office):
    assert sizes(office.pages(para("a", 2) + "\n\n" + para("b", 6), 6)) == [5, 3]


def test_pages_forced_break(office):
    assert sizes(office.pages("one\n\n---\n\ntwo", 6)) == [1, 1]


def test_pages_no_first_line_alone_at_the_foot(office):
    assert sizes(office.pages(para("a", 4) + "\n\n" + para("b", 4), 6)) == [4, 4]


def test_pages_no_last_line_alone_at_the_top(office):
    assert sizes(office.pages(para("a", 7), 6)) == [5, 2]


def test_pages_heading_stays_with_its_text(office):
    pages = office.pages(para("a", 4) + "\n\n# Fees\n\n" + para("b", 2), 6)
    assert sizes(pages) == [4, 3] and "Fees" in pages[1][0]
