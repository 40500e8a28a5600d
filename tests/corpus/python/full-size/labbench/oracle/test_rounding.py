import pytest


@pytest.mark.parametrize(
    "value, sigma, expected",
    [
        (9.81234, 0.0432, "9.81 +/- 0.04"),
        (9.81234, 0.0143, "9.812 +/- 0.014"),
        (1234.5, 62, "1230 +/- 60"),
        (5, 0.3, "5.0 +/- 0.3"),
        (2.345, 0.05, "2.35 +/- 0.05"),
        (7.777, 0.097, "7.78 +/- 0.10"),
    ],
)
def test_rounding_follows_the_uncertainty(bench, value, sigma, expected):
    assert bench("quote", value, sigma) == expected


def test_rounding_concise_form(bench):
    assert bench("quote", 6.67430, 0.00015, "--concise") == "6.67430(15)"


def test_rounding_rejects_zero_uncertainty(bench):
    assert "positive" in bench("quote", 1, 0, status=2)
