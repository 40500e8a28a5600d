def weather(house, *days):
    house.csv("weather.csv", "date,low,high,gas", [(f"2025-01-{n + 1:02}", *day) for n, day in enumerate(days)])


LINE = [(3.5, 7.5, 45), (8.5, 12.5, 25), (16, 20, 5)]


def test_heating_sums_degree_days(house):
    weather(house, *LINE)
    assert "Degree days: 15.0" in house.run("heating")


def test_heating_day_that_crosses_the_base(house):
    weather(house, (11.5, 17.5, 10), (16, 20, 5))
    assert "Degree days: 1.5" in house.run("heating")


def test_heating_other_base(house):
    weather(house, *LINE)
    assert "Degree days: 9.0" in house.run("heating", "--base", "12.5")


def test_heating_fits_slope_and_hot_water(house):
    weather(house, *LINE)
    assert house.run("heating")[1:3] == ["Heating: 4.00 kWh per degree day", "Hot water: 5.00 kWh a day"]


def test_heating_flags_a_wasteful_day(house):
    weather(house, *LINE * 3, (8.5, 12.5, 50))
    assert house.run("heating")[3:] == ["Unusual: 2025-01-10"]


def test_heating_needs_varied_weather(house):
    weather(house, (2, 4, 40), (2, 4, 42))
    house.run("heating")
    assert "varied" in house.err
