import pytest
from weather import hour


@pytest.mark.parametrize(
    "weather, word",
    [({}, "good"), ({"wind": 22}, "wind"), ({"wind": 1}, "still air"), ({"rh": 95}, "too humid"),
     ({"temp": 32, "rh": 20}, "too dry"), ({"wind": ""}, "no data")],
    ids=["good", "windy", "still", "humid", "dry", "blank"],
)
def test_spraying_judges_an_hour(fieldbook, weather, word):
    assert fieldbook("spray", [hour(9, **weather)], "--why") == [f"01 Jun 09:00 {word}"]


def test_spraying_gust_divides_the_morning(fieldbook):
    rows = [hour(at, wind=25 if at == 9 else 8) for at in range(6, 12)]
    assert fieldbook("spray", rows) == ["01 Jun 06:00 for 3 hours", "01 Jun 10:00 for 2 hours"]


def test_spraying_stops_ahead_of_rain(fieldbook):
    rows = [hour(at, rain=1 if at == 12 else 0) for at in range(6, 13)]
    assert fieldbook("spray", rows) == ["01 Jun 06:00 for 4 hours"]
    assert fieldbook("spray", rows, "--rainfast", "4") == ["01 Jun 06:00 for 2 hours"]


def test_spraying_ignores_short_spells(fieldbook):
    assert fieldbook("spray", [hour(6), hour(7)], "--shortest", "3") == ["No spray window"]
