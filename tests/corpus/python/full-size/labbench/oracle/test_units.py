import pytest


@pytest.mark.parametrize(
    "value, source, target, expected",
    [
        (2.5, "km", "m", "2500 m"),
        (12, "in", "cm", "30.48 cm"),
        (90, "km/h", "m/s", "25 m/s"),
        (1, "g/cm^3", "kg/m^3", "1000 kg/m^3"),
        (3, "kN*m", "J", "3000 J"),
        (2, "min", "ms", "120000 ms"),
        (1, "bar", "kPa", "100 kPa"),
    ],
)
def test_units_convert(bench, value, source, target, expected):
    assert bench("convert", value, source, target) == expected


def test_units_celsius_to_fahrenheit(bench):
    assert bench("convert", 100, "degC", "degF") == "212 degF"


def test_units_kelvin_to_celsius(bench):
    assert bench("convert", 300, "K", "degC") == "26.85 degC"


def test_units_fahrenheit_to_millikelvin(bench):
    assert bench("convert", 32, "degF", "mK") == "273150 mK"


def test_units_refuse_different_dimensions(bench):
    assert "cannot convert" in bench("convert", 1, "kg", "m", status=2)


def test_units_refuse_unknown_symbol(bench):
    assert "unknown unit" in bench("convert", 1, "smoot", "m", status=2)
