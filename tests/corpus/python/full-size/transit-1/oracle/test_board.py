def test_board_lists_soonest_first(depot):
    assert depot("board MKT 07:50 --limit 3")[1:] == [
        "07:50 1 Quayside due",
        "08:08 1 College 18 min",
        "08:08 2 Hospital 18 min",
    ]


def test_board_shows_five_by_default(depot):
    assert len(depot("board MKT 07:00")) == 6


def test_board_for_one_line(depot):
    assert [row[:5] for row in depot("board MKT 07:10 --line 2 --limit 2")[1:]] == ["07:28", "07:48"]


def test_board_leaves_out_terminating_buses(depot):
    assert depot("board AIR 07:30")[1] == "Nothing in the next two hours."


def test_board_leaves_out_set_down_calls(depot):
    assert not any("X5" in row for row in depot("board HOS 07:30"))


def test_board_flags_the_last_bus(depot):
    assert depot("board QUY 08:20")[1:3] == ["08:30 1 College 10 min", "09:00 1 College 40 min last bus"]


def test_board_after_midnight(depot):
    assert depot("board QUY 00:05")[1] == "00:20 N1 College 15 min last bus"


def test_board_unknown_stop(depot):
    assert "no stop ZOO" in depot("board ZOO 08:00", status=2)
