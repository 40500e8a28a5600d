"""Something to try the commands on."""

from bookstack import Copy, Patron

READERS = [
    ("P1", "Reader One", "adult"),
    ("P2", "Reader Two", "adult"),
    ("P3", "Junior Reader", "child"),
    ("P4", "Home Delivery Reader", "housebound"),
]

STOCK = [
    ("C100", "T1", "Pond Life", "book", "QH98 .P66 2011", 1800),
    ("C101", "T1", "Pond Life", "book", "QH98 .P66 2011", 1800),
    ("C102", "T2", "Dry Stone Walling", "book", "TH2249 .D79 1999", 2400),
    ("C103", "T3", "Canals of the North", "dvd", "HE436 .C36 2016", 1500),
    ("C104", "T4", "County Atlas", "reference", "G1815 .C68 2020", 6500),
    ("C105", "T5", "Keeping Geese", "book", "SF505 .K44 2008", 1400),
    ("C106", "T6", "Sea Shanties", "book", "M1977 .S2 S43 1987 v.1", 2200),
    ("C107", "T7", "Sea Shanties", "book", "M1977 .S2 S43 1987 v.2", 2200),
    ("C108", "T8", "Parish Newsletter", "reference", "", 100),
]


def fill(branch, args):
    for row in READERS:
        branch.patrons.setdefault(row[0], Patron(*row))
    for row in STOCK:
        branch.copies.setdefault(row[0], Copy(*row))
    yield f"{len(branch.patrons)} readers, {len(branch.copies)} items"
