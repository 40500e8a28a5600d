import pytest


def test_fitting_exact_line(fields, sheet):
    shown = fields("fit", sheet("x,y", [(0, 1), (1, 3), (2, 5), (3, 7)]))
    assert (shown["slope"], shown["intercept"], shown["r2"]) == ("2", "1", "1")


def test_fitting_scattered_points(fields, sheet):
    shown = fields("fit", sheet("x,y", [(1, 2), (2, 4), (3, 5), (4, 4), (5, 5)]))
    assert (shown["slope"], shown["intercept"], shown["r2"]) == ("0.6", "2.2", "0.6")


def test_fitting_slope_error(fields, sheet):
    shown = fields("fit", sheet("x,y", [(1, 2), (2, 4), (3, 5), (4, 4), (5, 5)]))
    assert float(shown["slope error"]) == pytest.approx(0.282843, abs=1e-5)


def test_fitting_discounts_a_vague_point(fields, sheet):
    shown = fields("fit", sheet("x,y,sigma", [(0, 0, 0.1), (1, 1, 0.1), (2, 2, 0.1), (3, 30, 1000)]))
    assert float(shown["slope"]) == pytest.approx(1, abs=1e-3)


def test_fitting_through_the_origin(fields, sheet):
    shown = fields("fit", sheet("x,y", [(1, 3), (2, 4), (3, 8)]), "--origin")
    assert (shown["slope"], shown["intercept"]) == ("2.5", "0")


def test_fitting_reads_off_an_unknown(fields, sheet):
    assert fields("fit", sheet("x,y", [(0, 1), (1, 3), (2, 5)]), "--read", 4)["x at 4"] == "1.5"


def test_fitting_needs_a_spread_of_x(bench, sheet):
    assert "same x" in bench("fit", sheet("x,y", [(1, 1), (1, 2), (1, 3)]), status=2)
