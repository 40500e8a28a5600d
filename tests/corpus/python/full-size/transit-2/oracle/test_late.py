def states(rows):
    return [row.split(" ", 3)[3] for row in rows]


def test_late_without_reports(depot):
    assert states(depot("late 1-0800")) == ["on time"] * 4


def test_late_carries_down_the_line(depot):
    assert depot("late 2-0808 MKT=6")[-1] == "HOS 08:25 08:31 6 late"


def test_late_recovers_during_dwells(depot):
    assert states(depot("late 1-0800 QUY=7")) == ["7 late", "5 late", "2 late", "2 late"]


def test_late_never_recovers_into_early_running(depot):
    assert states(depot("late 1-0800 QUY=1")) == ["1 late", "on time", "on time", "on time"]


def test_late_newer_report_wins(depot):
    assert states(depot("late 1-0800 QUY=3 STN=9"))[2:] == ["9 late", "9 late"]


def test_late_early_bus_waits_at_a_dwell(depot):
    assert states(depot("late 1-0800 QUY=-2"))[:2] == ["2 early", "on time"]


def test_late_skipped_stop(depot):
    assert depot("late 2-0808 MKT=4 --skip PRK")[1] == "PRK 08:18 --:-- not stopping"


def test_late_report_for_a_stop_off_the_route(depot):
    assert "does not call at AIR" in depot("late 1-0800 AIR=2", status=2)
