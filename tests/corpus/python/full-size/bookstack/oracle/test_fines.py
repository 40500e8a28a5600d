import pytest


def lent(desk, barcode="b1", card="A"):
    desk.setup(loans=[{"barcode": barcode, "card": card, "lent": "2025-04-15", "due": "2025-05-06"}])


@pytest.mark.parametrize(
    "day, expected",
    [
        ("05-08", []),
        ("05-09", ["Fine $0.60 for 3 days"]),
        ("05-13", ["Fine $1.20 for 6 days"]),
        ("06-24", ["Fine $6.00 for 42 days"]),
        ("07-05", ["Replacement charge $20.00"]),
    ],
    ids=["grace", "after-grace", "sunday-is-free", "cap", "lost"],
)
def test_fines_on_a_book(desk, day, expected):
    lent(desk)
    assert desk(day, "in", "b1")[1:-1] == expected


def test_fines_dvd_rate(desk):
    lent(desk, "v1")
    assert "Fine $4.00 for 4 days" in desk("05-10", "in", "v1")


def test_fines_never_exceed_the_price(desk):
    lent(desk, "b3")
    assert "Fine $1.50 for 12 days" in desk("05-20", "in", "b3")


def test_fines_children_pay_half(desk):
    lent(desk, card="K")
    assert "Fine $0.60 for 6 days" in desk("05-13", "in", "b1")


def test_fines_accrue_while_out(desk):
    lent(desk)
    assert desk("05-13", "account", "A")[0] == "Owed $0.00, accruing $1.20"
