BINS = {"A01": 20, "A02": 20, "B01": 50}


def test_putaway_nearest_empty_bin(depot):
    assert depot("putaway TEA 10", capacity=BINS) == ["TEA 10 A01"]


def test_putaway_tops_up_the_same_product(depot):
    assert depot("putaway TEA 10", [("L1", "B1", 5)], capacity=BINS) == ["TEA 10 B01"]


def test_putaway_never_mixes_products(depot):
    assert depot("putaway OATS 10", [("L1", "A1", 5)], capacity=BINS) == ["OATS 10 A02"]


def test_putaway_divides_a_large_delivery(depot):
    assert depot("putaway TEA 100", capacity=BINS) == ["TEA 20 A01", "TEA 20 A02", "TEA 50 B01", "TEA 10 DOCK"]
