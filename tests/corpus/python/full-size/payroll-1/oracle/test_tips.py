def amounts(desk, *argv):
    return {line.split()[0]: line.split()[-1] for line in desk.run("tips", *argv)}


def test_tips_follow_hours(desk):
    desk.work(2, "10:00", "16:00")
    desk.work(2, "10:00", "12:00", "b")
    assert amounts(desk, "100") == {"Ada": "$75.00", "Ben": "$25.00"}


def test_tips_follow_role_points(desk):
    for who in "ac":
        desk.work(2, "10:00", "14:00", who)
    assert amounts(desk, "90") == {"Ada": "$60.00", "Cy": "$30.00"}


def test_tips_leave_out_managers(desk):
    for who in "am":
        desk.work(2, "10:00", "14:00", who)
    assert amounts(desk, "40") == {"Ada": "$40.00"}


def test_tips_lose_no_cent(desk):
    for who in "abd":
        desk.work(2, "10:00", "14:00", who)
    assert amounts(desk, "100") == {"Ada": "$33.34", "Ben": "$33.33", "Di": "$33.33"}


def test_tips_spare_cent_to_largest_remainder(desk):
    desk.work(2, "10:00", "11:00")
    desk.work(2, "10:00", "12:00", "b")
    assert amounts(desk, "10") == {"Ada": "$3.33", "Ben": "$6.67"}


def test_tips_for_one_day(desk):
    desk.work(2, "10:00", "14:00")
    desk.work(3, "10:00", "14:00", "b")
    assert amounts(desk, "55.10", "--day", "2025-06-03") == {"Ben": "$55.10"}


def test_tips_with_nobody_in(desk):
    desk.run("tips", "20")
    assert desk.status == 2 and "nobody" in desk.stderr
