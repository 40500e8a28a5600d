SUN_THEN_DARK = [("12:00", 0, 0), ("13:00", 0, 4), ("18:00", 0, 4), ("20:00", 6, 4)]


def figures(house, *options):
    lines = house.run("battery", "--efficiency", "100", *options)
    return {line.split(":")[0]: float(line.split(":")[1].split()[0]) for line in lines}


def test_battery_stores_surplus_for_the_evening(house):
    house.meter(*SUN_THEN_DARK)
    got = figures(house, "--size", "10", "--power", "5")
    assert (got["Imported"], got["Exported"]) == (2, 0)


def test_battery_spills_when_full(house):
    house.meter(*SUN_THEN_DARK)
    assert figures(house, "--size", "3", "--power", "5")["Exported"] == 1


def test_battery_power_limit(house):
    house.meter(*SUN_THEN_DARK)
    assert figures(house, "--size", "10", "--power", "1")["Exported"] == 3


def test_battery_loses_on_the_way_in(house):
    house.meter(*SUN_THEN_DARK)
    assert figures(house, "--size", "10", "--power", "5", "--efficiency", "75")["Delivered"] == 3


def test_battery_reserve_is_never_spent(house):
    house.meter(*SUN_THEN_DARK)
    got = figures(house, "--size", "10", "--power", "5", "--reserve", "10")
    assert (got["Delivered"], got["Left"]) == (3, 1)


def test_battery_fills_from_the_grid_in_its_window(house):
    house.meter(("00:00", 0, 0), ("06:00", 0, 0))
    got = figures(house, "--size", "10", "--power", "2", "--charge", "01:00-04:00")
    assert (got["Imported"], got["Left"]) == (6, 6)


def test_battery_holds_during_its_window(house):
    house.meter(("23:00", 0, 0), ("2025-01-07T01:00", 4, 0))
    got = figures(house, "--size", "1", "--power", "5", "--charge", "23:00-01:00")
    assert (got["Delivered"], got["Imported"]) == (0, 5)
