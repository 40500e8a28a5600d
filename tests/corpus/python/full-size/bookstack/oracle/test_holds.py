import pytest


@pytest.fixture
def wanted(desk):
    desk("05-01", "out", "b1", "A")
    desk("05-02", "reserve", "T1", "B")
    return desk


def test_holds_first_come_first_served(wanted):
    assert wanted("05-03", "reserve", "T1", "K") == ["2nd in the queue"]


def test_holds_housebound_go_first(wanted):
    wanted("05-03", "reserve", "T1", "H")
    assert wanted("05-03", "queue", "T1") == ["1. H", "2. B"]


def test_holds_only_once_each(wanted):
    assert wanted("05-03", "reserve", "T1", "B") == ["Refused: already reserved by this reader"]


def test_holds_stop_a_renewal(wanted):
    assert wanted("05-03", "renew", "b1") == ["Refused: another reader is waiting"]


def test_holds_catch_a_return(wanted):
    assert wanted("05-06", "in", "b1")[-1] == "Set aside for B until Mon 12 May 2025"


def test_holds_keep_the_copy_for_its_reader(wanted):
    wanted("05-06", "in", "b1")
    assert wanted("05-07", "out", "b1", "K") == ["Refused: set aside for another reader"]
    assert wanted("05-07", "out", "b1", "B") == ["Moths: due Wed 28 May 2025"]


def test_holds_last_through_the_final_day(wanted):
    wanted("05-06", "in", "b1")
    assert wanted("05-12", "sweep") == ["Nothing to clear"]


def test_holds_lapse_to_the_next_reader(wanted):
    wanted("05-03", "reserve", "T1", "K")
    wanted("05-06", "in", "b1")
    assert wanted("05-14", "sweep") == ["b1 not collected by B. Set aside for K until Mon 19 May 2025"]


def test_holds_lapse_to_the_shelf(wanted):
    wanted("05-06", "in", "b1")
    assert wanted("05-14", "sweep") == ["b1 not collected by B. Reshelve"]


def test_holds_cancelling_passes_the_copy_on(wanted):
    wanted("05-03", "reserve", "T1", "K")
    wanted("05-06", "in", "b1")
    assert wanted("05-08", "unreserve", "T1", "B")[-1] == "Set aside for K until Tue 13 May 2025"
