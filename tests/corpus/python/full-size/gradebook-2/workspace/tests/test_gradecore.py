import sys
import unittest
from datetime import timedelta
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "src"))

import gradecore as gc  # noqa: E402


class GradebookTests(unittest.TestCase):
    def setUp(self):
        self.book = gc.Gradebook({"essays": 1, "orals": 1}, drops={"essays": 1})
        self.book.record("s1", gc.Entry("e1", "essays", 4, 10))
        self.book.record("s1", gc.Entry("e2", "essays", 8, 10))

    def test_empty_category_is_ignored(self):
        self.assertEqual(self.book.summary("s1").overall, 80)

    def test_recording_again_replaces(self):
        self.book.record("s1", gc.Entry("e1", "essays", 10, 10))
        self.assertEqual(self.book.category_percent("s1", "essays"), 100)

    def test_typo_gets_a_hint(self):
        with self.assertRaisesRegex(gc.UnknownName, "did you mean orals"):
            self.book.record("s1", gc.Entry("o1", "oral", 1, 2))


class OtherTests(unittest.TestCase):
    def test_exactly_one_day(self):
        self.assertEqual(gc.PenaltyRule(10).days(timedelta(days=1)), 1)

    def test_early_is_not_late(self):
        self.assertEqual(gc.PenaltyRule(10).assess(7, 10, timedelta(hours=-3)).score, 7)

    def test_custom_checker(self):
        gc.register_checker("order")(lambda question, response: response == question["answer"])
        question = {"id": "q", "type": "order", "points": 2, "answer": [3, 1, 2]}
        self.assertEqual(gc.grade_script([question], {"q": [3, 1, 2]}).earned, 2)

    def test_three_lates_are_an_absence(self):
        register = gc.Register()
        register.take("s1", "LLLPE")
        self.assertEqual(register.rate("s1"), 75)

    def test_letters(self):
        self.assertEqual([gc.letter_for(p) for p in (59.9, 60, 97)], ["F", "D-", "A+"])
