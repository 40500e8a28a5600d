def test_loans_book_goes_out_for_three_weeks(desk):
    assert desk("05-06", "out", "b1", "A") == ["Moths: due Tue 27 May 2025"]


def test_loans_dvd_goes_out_for_one_week(desk):
    assert desk("05-06", "out", "v1", "A") == ["Steam: due Tue 13 May 2025"]


def test_loans_due_date_moves_past_closed_days(desk):
    desk.setup(closed=["2025-05-24", "2025-05-26"])
    assert desk("05-03", "out", "b1", "A") == ["Moths: due Tue 27 May 2025"]


def test_loans_reference_stays_in(desk):
    assert (desk("05-06", "out", "r1", "A"), desk.code) == (["Refused: not for loan"], 1)


def test_loans_one_reader_at_a_time(desk):
    desk("05-06", "out", "b1", "A")
    assert desk("05-06", "out", "b1", "B") == ["Refused: already on loan"]


def test_loans_child_limit(desk):
    desk("05-06", "out", "b1", "K")
    desk("05-06", "out", "b2", "K")
    assert desk("05-06", "out", "b3", "K") == ["Refused: limit of 2 items reached"]


def test_loans_stopped_card(desk):
    assert desk("05-06", "out", "b1", "D") == ["Refused: card is stopped until charges are paid"]


def test_loans_renewal_counts_from_due_date(desk):
    desk("05-06", "out", "b1", "A")
    assert desk("05-20", "renew", "b1") == ["1st renewal: due Tue 17 Jun 2025"]


def test_loans_renewals_run_out(desk):
    desk("05-06", "out", "v1", "A")
    desk("05-07", "renew", "v1")
    assert desk("05-08", "renew", "v1") == ["Refused: no renewals left"]


def test_loans_overdue_cannot_renew(desk):
    desk("05-06", "out", "b1", "A")
    assert desk("05-28", "renew", "b1") == ["Refused: overdue items cannot be renewed"]
