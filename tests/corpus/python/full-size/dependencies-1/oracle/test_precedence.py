import pytest


@pytest.mark.parametrize(
    "older, newer",
    [
        ("1.9.0", "1.10.0"),
        ("1.99.99", "2.0.0"),
        ("1.0.0-rc.1", "1.0.0"),
        ("1.0.0-alpha", "1.0.0-alpha.1"),
        ("1.0.0-beta.2", "1.0.0-beta.11"),
        ("1.0.0-7", "1.0.0-alpha"),
    ],
)
def test_precedence_of_a_pair(depot, older, newer):
    assert depot("compare", older, newer) == [f"{older} < {newer}"]
    assert depot("compare", newer, older) == [f"{newer} > {older}"]


def test_precedence_disregards_build_labels(depot):
    assert depot("compare", "v1.0.0+a", "1.0.0+b") == ["1.0.0+a = 1.0.0+b"]


@pytest.mark.parametrize("text", ["1.2", "01.2.3", "one"])
def test_precedence_refuses_malformed_numbers(depot, text):
    assert depot("compare", text, "1.0.0") == [f"error: not a version: '{text}'"]


def test_precedence_in_the_listing(depot):
    depot.publish(a={"1.2.0": {}, "2.0.0-rc.1": {}, "1.10.0": {}, "2.0.0": {}})
    assert depot("versions", "a") == ["2.0.0", "2.0.0-rc.1 (prerelease)", "1.10.0", "1.2.0"]
