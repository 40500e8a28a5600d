def stays(*spans, total="200.00"):
    return [{"ref": f"L{n}", "type": "double", "member": "M7", "arrive": a, "depart": d, "total": total}
            for n, (a, d) in enumerate(spans)]


def account(desk, bookings):
    return desk("member M7 --on 2025-06-01", bookings=bookings)


def test_loyalty_ten_points_a_pound(desk):
    assert account(desk, stays(("2025-02-01", "2025-02-03"))).get("points") == 2000


def test_loyalty_future_stays_earn_nothing(desk):
    assert account(desk, stays(("2025-09-01", "2025-09-03"))).get("points") == 0


def test_loyalty_silver_after_ten_nights(desk):
    assert account(desk, stays(("2025-02-01", "2025-02-11"))).get("tier") == "silver"


def test_loyalty_silver_earns_a_quarter_more(desk):
    assert account(desk, stays(("2025-02-01", "2025-02-11"), ("2025-03-01", "2025-03-02"))).get("points") == 4500


def test_loyalty_points_lapse_after_two_years(desk):
    assert account(desk, stays(("2022-02-01", "2022-02-03"))).get("points") == 0
