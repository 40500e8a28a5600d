import pytest
from weather import days


def figures(line):
    words = line.split()[1:]
    return dict(zip(words[::2], map(float, words[1::2])))


def test_irrigation_daily_use(fieldbook):
    assert figures(fieldbook("water", days(1, 12, 24))[0])["used"] == pytest.approx(5.2, abs=0.11)


def test_irrigation_southern_winter_uses_less(fieldbook):
    assert 1 < figures(fieldbook("water", days(1, 12, 24), "--latitude", "-40")[0])["used"] < 2


def test_irrigation_deficit_builds(fieldbook):
    assert figures(fieldbook("water", days(3, 12, 24))[2])["deficit"] == pytest.approx(15.6, abs=0.3)


def test_irrigation_drizzle_does_not_count(fieldbook):
    assert figures(fieldbook("water", days(1, 12, 24, rain=1.5))[0])["rain"] == 0


def test_irrigation_surplus_drains(fieldbook):
    row = figures(fieldbook("water", days(1, 12, 24, rain=20))[0])
    assert (row["deficit"], row["drained"]) == (0, pytest.approx(14.8, abs=0.11))


def test_irrigation_comes_sooner_on_sand(fieldbook):
    def first(soil):
        return ["irrigate" in line for line in fieldbook("water", days(6, 12, 24), "--soil", soil)].index(True)

    assert (first("sand"), first("loam")) == (2, 4)


def test_irrigation_dose_is_limited(fieldbook):
    assert figures(fieldbook("water", days(1, 12, 24), "--deficit", "40")[0])["irrigate"] == 25
