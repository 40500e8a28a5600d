import unittest
from datetime import date, time

from innkeeper import Booking, House, HouseError, Room, RoomType, Season, Stay, Tariff, allocate, figures, money, settle
from innkeeper.breakfast import DiningRoom

TWIN = RoomType("twin", money(80), money(95), sleeps=3)


def october(first, last):
    return Stay(date(2025, 10, first), date(2025, 10, last))


class StayTest(unittest.TestCase):
    def test_needs_a_night(self):
        with self.assertRaises(HouseError):
            october(4, 4)

    def test_changeover_day_is_not_an_overlap(self):
        self.assertFalse(october(1, 4).overlaps(october(4, 6)))
        self.assertTrue(october(1, 5).overlaps(october(4, 6)))


class TariffTest(unittest.TestCase):
    def test_low_season_reduces_the_rate(self):
        tariff = Tariff(seasons=(Season("autumn", (10, 1), (11, 30), -25),))
        self.assertEqual(tariff.quote(TWIN, october(6, 7)).total, money(60))

    def test_first_matching_season_wins(self):
        fair = Season("fair", (10, 6), (10, 6), 50)
        tariff = Tariff(seasons=(fair, Season("autumn", (10, 1), (11, 30), -25)))
        self.assertEqual([n.season for n in tariff.quote(TWIN, october(6, 8)).nights], ["fair", "autumn"])


class HouseTest(unittest.TestCase):
    def setUp(self):
        self.booking = Booking("X1", TWIN, october(6, 8), total=money(160), paid=money(40))
        self.house = House("Test", {"twin": TWIN}, [Room("11", TWIN), Room("12", TWIN)], [self.booking])

    def test_references_ignore_case(self):
        self.assertIs(self.house.booking("x1"), self.booking)

    def test_lowest_number_is_used_first(self):
        self.assertEqual(allocate(self.house).rooms, {"X1": "11"})

    def test_no_show_costs_a_night(self):
        self.assertEqual(settle(self.booking, date(2025, 10, 7)).owed, money(40))

    def test_occupancy(self):
        self.assertEqual(figures(self.house, october(6, 10)).occupancy, 0.25)


class BreakfastTest(unittest.TestCase):
    def test_early_party_spills_into_the_next_sitting(self):
        room = DiningRoom(covers=4)
        room.seat("11", 3, early=True)
        self.assertEqual(room.seat("12", 2, early=True).start, time(8, 15))

    def test_party_too_large(self):
        with self.assertRaises(HouseError):
            DiningRoom(covers=4).seat("11", 5)
