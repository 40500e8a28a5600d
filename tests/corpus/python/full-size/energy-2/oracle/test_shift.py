def prices(house, *pence, skip=()):
    rows = [(f"2025-01-06T{20 + n // 2}:{n % 2 * 30:02}", p) for n, p in enumerate(pence) if n not in skip]
    house.csv("prices.csv", "time,pence", rows)


def test_shift_picks_the_cheapest_run(house):
    prices(house, 30, 5, 40, 10, 10, 30)
    assert house.run("when", "1,1")[0] == "Start 21:30, done 22:30, £0.20"


def test_shift_weights_by_the_load_profile(house):
    prices(house, 30, 5, 40, 10, 10, 30)
    assert house.run("when", "2,0.1")[0].startswith("Start 20:30")


def test_shift_tie_goes_to_the_earlier_start(house):
    prices(house, 20, 10, 10, 10)
    assert house.run("when", "1")[0].startswith("Start 20:30")


def test_shift_meets_the_deadline(house):
    prices(house, 30, 20, 25, 1, 1)
    assert house.run("when", "1,1", "--by", "2025-01-06T21:30")[0].startswith("Start 20:30")


def test_shift_keeps_out_of_quiet_hours(house):
    prices(house, 30, 20, 20, 9, 1, 1)
    assert house.run("when", "1,1", "--quiet", "22:00-07:00")[0].startswith("Start 21:00")


def test_shift_does_not_bridge_missing_prices(house):
    prices(house, 20, 1, 0, 1, 15, skip=[2])
    assert house.run("when", "1,1")[0].startswith("Start 21:30")


def test_shift_reports_the_saving(house):
    prices(house, 30, 30, 10, 10)
    assert house.run("when", "1,1")[1] == "Saves £0.40 against the first possible start"


def test_shift_says_when_nothing_fits(house):
    prices(house, 10, 10)
    assert house.run("when", "1,1,1") == ["No start time fits."]
