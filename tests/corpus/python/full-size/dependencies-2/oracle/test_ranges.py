import pytest

PUBLISHED = "0.2.1 0.2.5 0.3.0 1.0.0 1.2.0 1.2.7 1.5.0 2.0.0-rc.1 2.0.0 2.1.0".split()
CASES = {
    "exact": ("1.2.7", "1.2.7"),
    "caret": ("^1.2.0", "1.5.0 1.2.7 1.2.0"),
    "caret_below_one": ("^0.2.1", "0.2.5 0.2.1"),
    "tilde": ("~1.2.0", "1.2.7 1.2.0"),
    "wildcard": ("1.2.x", "1.2.7 1.2.0"),
    "between": (">1.0.0 <=1.2.7", "1.2.7 1.2.0"),
    "either": ("0.3.0 || >=2.1.0", "2.1.0 0.3.0"),
    "no_prereleases": (">=1.5.0", "2.1.0 2.0.0 1.5.0"),
    "prerelease_by_name": (">=2.0.0-rc.0 <2.1.0", "2.0.0 2.0.0-rc.1"),
}


@pytest.fixture(autouse=True)
def registry(depot):
    depot.publish(a={number: {} for number in PUBLISHED})


@pytest.mark.parametrize("case", CASES)
def test_ranges_select(depot, case):
    text, expected = CASES[case]
    assert depot("match", "a", text) == expected.split()


def test_ranges_may_be_empty(depot):
    assert depot("match", "a", ">=9.0.0") == ["No match."]


def test_ranges_refuse_nonsense(depot):
    assert depot("match", "a", ">=soon") == ["error: not a range: '>=soon'"]
