import pytest


def stock(desk, *marks):
    desk.setup(copies=[
        {"barcode": f"c{n}", "title_id": f"T{n}", "title": "Book", "call_number": mark} for n, mark in enumerate(marks)
    ])


@pytest.mark.parametrize(
    "later, earlier",
    [
        ("QA1 .A1", "Q900 .A1"),
        ("QA100 .A1", "QA76 .A1"),
        ("QA76.9 .A1", "QA76.73 .A1"),
        ("QA76 .B5", "QA76 .B45"),
        ("QA76 .B5 C3", "QA76 .B5 2001"),
        ("QA76 .B5 2010", "qa76.b5 1999"),
        ("M3 .S2 1987 v.10", "M3 .S2 1987 v.2"),
        ("", "Z1 .A1"),
    ],
    ids=["letters", "whole", "decimal", "cutter", "second-cutter", "year", "volume", "unmarked"],
)
def test_shelving_order(desk, later, earlier):
    stock(desk, later, earlier)
    assert [line.split()[0] for line in desk("05-06", "shelf")] == ["c1", "c0"]


def test_shelving_tidy_shelf(desk):
    stock(desk, "B9 .A1", "B10 .A1", "B11 .A1")
    assert desk("05-06", "check-shelf", "c0", "c1", "c2") == ["Shelf is in order"]


def test_shelving_pulls_only_the_stray(desk):
    stock(desk, "B9 .A1", "B10 .A1", "B11 .A1", "B12 .A1")
    assert desk("05-06", "check-shelf", "c3", "c0", "c1", "c2") == ["Pull c3"]
