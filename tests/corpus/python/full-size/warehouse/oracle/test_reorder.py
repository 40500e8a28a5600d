STEADY = {"TEA": [5] * 7}


def test_reorder_nothing_when_well_stocked(depot):
    assert depot("reorder", [("L1", "A1", 21)], sales=STEADY) == ["Nothing to order"]


def test_reorder_in_whole_cases(depot):
    assert depot("reorder", [("L1", "A1", 20)], sales=STEADY) == ["TEA order 72 (reorder point 20)"]


def test_reorder_counts_stock_on_its_way(depot):
    assert depot("reorder", [("L1", "A1", 10)], sales=STEADY, on_order={"TEA": 12}) == ["Nothing to order"]


def test_reorder_uneven_sales_add_safety_stock(depot):
    assert depot("reorder --cover 2", sales={"OATS": [0, 10] * 4}) == ["OATS order 47 (reorder point 37)"]


def test_reorder_forgets_old_sales(depot):
    assert depot("reorder --cover 1", sales={"OATS": [90] * 5 + [1] * 28}) == ["OATS order 5 (reorder point 4)"]
