import pytest


@pytest.mark.parametrize(
    "formula, inputs, value, sigma",
    [
        ("a+b", ["a=10+-3", "b=5+-4"], 15, 5),
        ("a-b", ["a=10+-3", "b=5+-4"], 5, 5),
        ("a*b", ["a=10+-0.3", "b=5+-0.2"], 50, 2.5),
        ("a/b", ["a=10+-0.3", "b=5+-0.2"], 2, 0.1),
        ("a**3", ["a=2+-0.1"], 8, 1.2),
        ("sqrt(a)", ["a=16+-0.8"], 4, 0.1),
        ("a-a", ["a=7+-1"], 0, 0),
        ("2*a", ["a=50+-2%"], 100, 2),
    ],
)
def test_propagation_of(fields, formula, inputs, value, sigma):
    shown = fields("calc", formula, *inputs)
    assert (float(shown["value"]), float(shown["sigma"])) == pytest.approx((value, sigma), abs=1e-6)


def test_propagation_budget(fields):
    shown = fields("calc", "a+b", "a=10+-3", "b=5+-4")
    assert (shown["from a"], shown["from b"]) == ("36%", "64%")


def test_propagation_needs_every_input(bench):
    assert "no value for b" in bench("calc", "a*b", "a=1+-1", status=2)
