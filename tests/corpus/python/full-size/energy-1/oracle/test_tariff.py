NIGHT = {"name": "night", "from": "23:30", "to": "05:30", "rate": 10}
PEAK = {"name": "peak", "from": "16:00", "to": "19:00", "rate": 50, "days": "weekdays"}


def test_tariff_flat_rate(house):
    house.meter(("10:00", 0, 0), ("11:00", 4, 0))
    house.tariff(bands=[])
    assert house.run("cost")[1] == "standard 4.00 kWh £1.20"


def test_tariff_band_wraps_midnight(house):
    house.meter(("23:00", 0, 0), ("2025-01-07T01:00", 4, 0))
    house.tariff(bands=[NIGHT])
    assert house.run("cost")[1:3] == ["night 3.00 kWh £0.30", "standard 1.00 kWh £0.30"]


def test_tariff_band_end_is_exclusive(house):
    house.meter(("18:30", 0, 0), ("19:30", 2, 0))
    house.tariff(bands=[PEAK])
    assert house.run("cost")[1:3] == ["peak 1.00 kWh £0.50", "standard 1.00 kWh £0.30"]


def test_tariff_weekday_band_skips_saturday(house):
    house.meter(("17:00", 0, 0), ("18:00", 2, 0), day="2025-01-11")
    house.tariff(bands=[PEAK])
    assert house.run("cost")[-1] == "Total £0.60"


def test_tariff_first_band_wins(house):
    house.meter(("17:00", 0, 0), ("17:30", 1, 0))
    house.tariff(bands=[{"name": "saver", "from": "17:00", "to": "18:00", "rate": 5}, PEAK])
    assert house.run("cost")[-1] == "Total £0.05"


def test_tariff_standing_charge_for_each_day(house):
    house.meter(("23:00", 0, 0), ("2025-01-07T01:00", 0, 0))
    house.tariff(bands=[], standing=45)
    assert "Standing charge £0.90" in house.run("cost")


def test_tariff_export_is_credited(house):
    house.meter(("12:00", 0, 0), ("13:00", 1, 4))
    house.tariff(bands=[NIGHT], export=15)
    assert house.run("cost")[-2:] == ["Export credit -£0.60", "Total -£0.30"]
