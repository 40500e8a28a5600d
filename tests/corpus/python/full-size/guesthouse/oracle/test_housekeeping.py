def guest(room, first, last, **more):
    return {"ref": f"R{room}-{first}", "type": "double", "room": room,
            "arrive": f"2025-04-{first:02}", "depart": f"2025-04-{last:02}", **more}


def jobs(desk, *bookings, staff=1):
    return desk(f"rounds 2025-04-10 --staff {staff}", bookings=list(bookings))["attendants"]


def kinds(desk, *bookings):
    return [(job["room"], job["job"], job["minutes"]) for job in jobs(desk, *bookings)[0]["jobs"]]


def test_housekeeping_departure_gets_a_full_clean(desk):
    assert kinds(desk, guest("101", 8, 10)) == [("101", "departure", 40)]


def test_housekeeping_stayover_gets_a_tidy(desk):
    assert kinds(desk, guest("101", 9, 12)) == [("101", "tidy", 15)]


def test_housekeeping_linen_every_third_night(desk):
    assert kinds(desk, guest("101", 7, 12), guest("102", 4, 12)) == [("101", "linen", 25), ("102", "linen", 25)]


def test_housekeeping_skips_empty_and_newly_taken_rooms(desk):
    assert kinds(desk, guest("101", 10, 12), guest("102", 1, 5)) == []


def test_housekeeping_turnover_comes_first(desk):
    found = kinds(desk, guest("101", 8, 10), guest("201", 8, 10), guest("201", 10, 11))
    assert [row[:2] for row in found] == [("201", "turnover"), ("101", "departure")]


def test_housekeeping_guest_can_decline_tidying_but_not_linen(desk):
    assert kinds(desk, guest("101", 9, 12, no_service=True), guest("102", 7, 12, no_service=True)) == [("102", "linen", 25)]


def test_housekeeping_shares_the_minutes(desk):
    lists = jobs(desk, guest("101", 8, 10), guest("102", 9, 12), guest("201", 7, 12), staff=2)
    assert [person["minutes"] for person in lists] == [40, 40]
