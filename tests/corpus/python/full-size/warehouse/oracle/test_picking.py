MAY, JUNE = {"expires": "2031-05-01"}, {"expires": "2031-06-01"}
TODAY = "--today 2031-04-20"


def test_picking_earliest_expiry_first(depot):
    assert depot(f"pick TEA=4 {TODAY}", [("L1", "A1", 9, JUNE), ("L2", "B2", 9, MAY)]) == ["TEA L2 B02 4"]


def test_picking_spills_into_next_lot(depot):
    lots = [("L1", "A1", 9), ("L2", "B2", 9, JUNE)]
    assert depot(f"pick TEA=12 {TODAY}", lots) == ["TEA L2 B02 9", "TEA L1 A01 3"]


def test_picking_smaller_lot_breaks_a_tie(depot):
    assert depot(f"pick TEA=2 {TODAY}", [("L1", "A1", 9, MAY), ("L2", "B2", 3, MAY)]) == ["TEA L2 B02 2"]


def test_picking_passes_over_expired_and_held(depot):
    lots = [("L1", "A1", 9, MAY), ("L2", "A2", 5, {"held": True}), ("L3", "A3", 9)]
    assert depot("pick TEA=1 --today 2031-05-02", lots) == ["TEA L3 A03 1"]


def test_picking_minimum_shelf_life(depot):
    lots = [("L1", "A1", 9, MAY), ("L2", "B2", 9, JUNE)]
    assert depot(f"pick TEA=1 {TODAY} --min-days 12", lots) == ["TEA L2 B02 1"]


def test_picking_reports_shortage(depot):
    assert depot(f"pick TEA=5 OATS=2 {TODAY}", [("L1", "A1", 3)]) == ["TEA L1 A01 3", "short TEA 2", "short OATS 2"]
    assert depot.status == 1
