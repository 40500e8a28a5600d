def test_lumber_board_feet(bench):
    assert bench("order", "oak", "1:6:96", "--waste", "0")[0] == "4/4: 4.00 bf net, buy 4 bf, $24.00"


def test_lumber_thin_stock_is_sold_as_an_inch(bench):
    assert bench("order", "oak", "1/2:12:12:3")[0].startswith("4/4: 3.00 bf")


def test_lumber_waste_rounds_up(bench):
    assert "buy 5 bf" in bench("order", "oak", "1:6:96")[0]


def test_lumber_thickness_goes_to_next_quarter(bench):
    assert bench("order", "pine", "1 1/8:12:48")[0].startswith("5/4: 5.00 bf")


def test_lumber_thick_stock_costs_more(bench):
    assert bench("order", "walnut", "2:6:12", "--waste", "0")[-1] == "Total $16.80"


def test_lumber_groups_by_thickness(bench):
    lines = bench("order", "oak", "2:6:24", "1:6:24", "3/4:6:24", "--waste", "0")
    assert [line[:12] for line in lines] == ["4/4: 2.00 bf", "8/4: 2.00 bf", "Total $28.80"]


def test_lumber_unknown_wood(refused):
    assert "unknown wood" in refused("order", "balsa", "1:6:96")
