import math

import pytest

from measurand import DimensionError, Measured, Series, convert, evaluate, fit_line, mad_filter, parse_unit, quote
from measurand.instruments import Instrument, Range


def test_derived_units_agree_with_their_definitions():
    assert parse_unit("W") == parse_unit("V*A")
    assert parse_unit("Pa").powers == parse_unit("N/m^2").powers


def test_litres():
    assert convert(250, "mL", "cm^3") == pytest.approx(250)


def test_speed_is_not_acceleration():
    with pytest.raises(DimensionError):
        convert(1, "m/s", "m/s^2")


def test_a_ratio_with_itself_is_exact():
    x = Measured.reading("x", 3, 0.5)
    assert (x / x).sigma == pytest.approx(0)


def test_logarithm_gives_the_relative_error():
    result = evaluate("ln(x)", {"x": Measured.reading("x", 50, 1)})
    assert (result.value, result.sigma) == pytest.approx((math.log(50), 0.02))


def test_latex():
    assert quote(1.2345, 0.03).latex() == r"1.23 \pm 0.03"


def test_line_round_trip():
    line = fit_line([0, 1, 2], [1, 4, 7])
    assert line.solve(line.at(9)) == pytest.approx(9)


def test_mad_filter():
    assert mad_filter([2.0, 2.1, 1.9, 2.05, 9.0]) == ([2.0, 2.1, 1.9, 2.05], [9.0])


def test_standard_error():
    assert Series([1, 3]).standard_error == pytest.approx(1)


def test_instrument_picks_its_finest_range():
    meter = Instrument("meter", "V", (Range(20, 0.01), Range(2, 0.001)))
    assert meter.range_for(1.5).resolution == 0.001
