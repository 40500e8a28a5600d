import pytest


def diff(depot, old, new):
    depot.pin("old.lock", **old)
    depot.pin("new.lock", **new)
    return depot("diff", "old.lock", "new.lock")


def test_changes_none(depot):
    assert diff(depot, {"a": "1.0.0"}, {"a": "1.0.0"}) == ["No changes."]


def test_changes_added_and_removed(depot):
    assert diff(depot, {"b": "1.0.0"}, {"a": "2.0.0"}) == ["+ a 2.0.0", "- b 1.0.0", "1 added, 1 removed"]


@pytest.mark.parametrize(
    "old, new, note",
    [
        ("1.0.0", "1.0.1", "patch"),
        ("1.9.0", "1.10.0", "minor"),
        ("1.9.0", "2.0.0", "major, breaking"),
        ("0.3.0", "0.4.0", "minor, breaking"),
        ("1.0.0-rc.1", "1.0.0", "prerelease"),
    ],
)
def test_changes_grade_an_upgrade(depot, old, new, note):
    assert diff(depot, {"a": old}, {"a": new})[0] == f"^ a {old} -> {new} ({note})"


def test_changes_downgrade(depot):
    assert diff(depot, {"a": "1.2.0"}, {"a": "1.1.0"}) == ["v a 1.2.0 -> 1.1.0 (minor)", "1 downgraded"]
