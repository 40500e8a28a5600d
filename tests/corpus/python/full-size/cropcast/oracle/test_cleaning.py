from weather import hour


def temps(lines):
    return [line.split(",")[1] for line in lines[1:]]


def test_cleaning_reports_impossible_values(fieldbook):
    assert fieldbook("faults", [hour(0), hour(1, rh=140)]) == ["01 Jun 01:00 rh 140: out of range", "1 fault"]


def test_cleaning_reports_a_spike(fieldbook):
    assert fieldbook("faults", [hour(0, 12), hour(1, 31), hour(2, 13)])[0] == "01 Jun 01:00 temp 31: spike"


def test_cleaning_accepts_a_cold_front(fieldbook):
    assert fieldbook("faults", [hour(0, 25), hour(1, 14), hour(2, 13)]) == ["0 faults"]


def test_cleaning_keeps_the_later_duplicate(fieldbook):
    assert temps(fieldbook("clean", [hour(0, 10), hour(0, 11), hour(1, 12)])) == ["11", "12"]


def test_cleaning_blanks_a_fault_at_the_end(fieldbook):
    assert temps(fieldbook("clean", [hour(0, 10), hour(1, -99)])) == ["10", ""]


def test_cleaning_replaces_a_spike(fieldbook):
    assert temps(fieldbook("clean", [hour(0, 12), hour(1, 31), hour(2, 13)])) == ["12", "12.5", "13"]


def test_cleaning_fills_a_short_outage(fieldbook):
    assert temps(fieldbook("clean", [hour(0, 10), hour(4, 14)])) == ["10", "11", "12", "13", "14"]


def test_cleaning_leaves_a_long_outage_blank(fieldbook):
    assert temps(fieldbook("clean", [hour(0, 10), hour(5, 15)])) == ["10", "", "", "", "", "15"]


def test_cleaning_does_not_invent_rain(fieldbook):
    assert fieldbook("clean", [hour(0, rain=2), hour(2, rain=2)])[2] == "2025-06-01T01:00,18,60,8,"
