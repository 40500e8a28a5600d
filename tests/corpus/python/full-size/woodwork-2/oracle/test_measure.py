import pytest


@pytest.mark.parametrize(
    "words, answer",
    [
        (["3/8", "1/8"], '1/2"'),
        (["4 1/2", "2-3/4"], '7 1/4"'),
        (["2' 3 1/2\""], '27 1/2"'),
        (["1.25", "3ft"], '37 1/4"'),
    ],
    ids=["fractions", "mixed", "feet", "decimal"],
)
def test_measure_adds(bench, words, answer):
    assert bench("add", *words) == [answer]


def test_measure_rounds_to_the_rule(bench):
    assert bench("add", "1.3", "--marks", "16") == ['1 5/16"']


def test_measure_answers_in_feet(bench):
    assert bench("add", "30", "10 1/2", "--feet") == ["3' 4 1/2\""]


def test_measure_reads_millimetres(bench):
    assert bench("add", "19mm") == ['3/4"']


def test_measure_mixes_systems(bench):
    assert bench("add", "2.54cm", "1 1/2") == ['2 1/2"']


def test_measure_answers_in_millimetres(bench):
    assert bench("add", "1/2", "1m", "--mm") == ["1012.7 mm"]


@pytest.mark.parametrize("word", ["wide", "3/0"])
def test_measure_refuses_nonsense(refused, word):
    assert "cannot read" in refused("add", word)
