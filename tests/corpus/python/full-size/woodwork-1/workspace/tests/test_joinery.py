from fractions import Fraction as F

import pytest

import joinery
from joinery.drawers import graduate
from joinery.panels import glue_up


@pytest.mark.parametrize("text", ['7/8"', '12"', '3 5/32"', '0"'])
def test_lengths_round_trip(text):
    assert joinery.format_length(joinery.parse_length(text)) == text


def test_every_part_is_placed():
    parts = [F(n) for n in (40, 12, 33, 33, 7, 61)]
    plan = joinery.plan_cuts(parts, F(72))
    assert sorted(part for board in plan.boards for part in board.parts) == sorted(parts)


def test_dovetails_are_symmetrical():
    tails = joinery.lay_out(F(7), tails=3).tails
    assert tails[0][0] == 7 - tails[-1][1]


def test_quartersawn_moves_less():
    oak = joinery.find_species("Oak")
    assert joinery.seasonal_change(oak, 20, 30, 70, True) < joinery.seasonal_change(oak, 20, 30, 70)


def test_graduated_drawers_fill_the_case():
    assert sum(graduate(F(30), 4, F(1), F(3, 4))) + 3 * F(3, 4) == 30


def test_one_wide_board_needs_no_clamps():
    assert glue_up(F(6), F(30), F(9)).clamps == 0
