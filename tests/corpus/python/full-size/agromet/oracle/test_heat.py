import pytest
from weather import days


@pytest.mark.parametrize(
    "low, high, gained",
    [(12, 24, "8.0"), (4, 20, "5.0"), (20, 38, "15.0"), (1, 9, "0.0")],
    ids=["mild", "cold-night", "hot-afternoon", "cold-day"],
)
def test_heat_for_one_day(fieldbook, low, high, gained):
    assert fieldbook("heat", days(1, low, high))[0].split()[1] == gained


def test_heat_depends_on_the_crop(fieldbook):
    assert fieldbook("heat", days(1, 12, 24), "--crop", "wheat")[0] == "2025-06-01 18.0 18.0 sown"


def test_heat_reaches_a_stage(fieldbook):
    assert fieldbook("heat", days(6, 14, 26))[4:6] == ["2025-06-05 10.0 50.0 sown", "2025-06-06 10.0 60.0 emerged"]


def test_heat_starts_at_sowing(fieldbook):
    assert fieldbook("heat", days(3, 14, 26), "--sown", "2025-06-03")[0] == "2025-06-03 10.0 10.0 sown"


def test_heat_looks_ahead(fieldbook):
    assert fieldbook("heat", days(2, 12, 24))[-1] == "Next: emerged in about 6 days"


def test_heat_has_no_outlook_in_the_cold(fieldbook):
    assert fieldbook("heat", days(2, 1, 9))[-1] == "No stage in sight"
