def test_pricing_midweek(desk):
    assert desk("quote double 2025-03-03 2025-03-05")["total"] == "200.00"


def test_pricing_friday_and_saturday_cost_more(desk):
    nights = desk("quote double 2025-03-06 2025-03-10")["nights"]
    assert [night["price"] for night in nights] == ["100.00", "130.00", "130.00", "100.00"]


def test_pricing_without_a_weekend_rate(desk):
    assert desk("quote single 2025-03-07 2025-03-08 --adults 1")["total"] == "60.00"


def test_pricing_season_starts_mid_stay(desk):
    assert desk("quote double 2025-06-30 2025-07-02")["total"] == "220.00"


def test_pricing_season_spans_new_year(desk):
    assert desk("quote double 2025-12-31 2026-01-02")["total"] == "300.00"


def test_pricing_extra_guests(desk):
    assert desk("quote double 2025-03-03 2025-03-04 --adults 3 --children 1")["total"] == "135.00"


def test_pricing_child_takes_an_included_place(desk):
    assert desk("quote double 2025-03-03 2025-03-04 --adults 1 --children 1")["total"] == "100.00"


def test_pricing_week_long_discount(desk):
    answer = desk("quote double 2025-03-03 2025-03-10")
    assert (answer["discount"], answer["total"]) == ("76.00", "684.00")


def test_pricing_too_many_guests(desk):
    assert "sleeps" in desk("quote single 2025-03-03 2025-03-04 --adults 2")["error"]
