def test_scan_retail_code(depot):
    assert depot("scan 2001234567893") == ["gtin 02001234567893", "product TEA"]


def test_scan_wrong_check_digit(depot):
    assert depot("scan 2001234567890") == ["check digit should be 3"]


def test_scan_unlisted_product(depot):
    assert depot("scan 20000004")[1] == "product unknown"


def test_scan_bracketed_label(depot):
    assert depot("scan (01)02001234567893(17)310915(10)K7")[2:] == ["lot K7", "expires 2031-09-15"]


def test_scan_raw_label_with_separator(depot):
    assert depot("scan 010200123456789310K17<GS>3724")[2:] == ["lot K17", "count 24"]


def test_scan_day_zero_is_month_end(depot):
    assert depot("scan (01)02001234567893(17)320200")[2] == "expires 2032-02-29"
