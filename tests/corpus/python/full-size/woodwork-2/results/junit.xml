<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="6" skipped="0" tests="39" time="0.366" timestamp="2026-12-30T06:56:41.134259+00:00" hostname="runner"><testcase classname="test_cutlist" name="test_cutlist_one_board" time="0.028" /><testcase classname="test_cutlist" name="test_cutlist_kerf_costs_a_board" time="0.005" /><testcase classname="test_cutlist" name="test_cutlist_without_kerf" time="0.006" /><testcase classname="test_cutlist" name="test_cutlist_last_part_needs_no_cut" time="0.005" /><testcase classname="test_cutlist" name="test_cutlist_long_parts_first" time="0.006" /><testcase classname="test_cutlist" name="test_cutlist_trims_both_ends" time="0.006" /><testcase classname="test_cutlist" name="test_cutlist_waste" time="0.005" /><testcase classname="test_cutlist" name="test_cutlist_part_too_long" time="0.007" /><testcase classname="test_dovetail" name="test_dovetail_tail_width" time="0.005"><failure message="AssertionError: Sorry: dovetail marking is not ready&#10;  &#10;assert 3 == 0">../oracle/test_dovetail.py:2: in test_dovetail_tail_width
    assert bench("dovetail", "6", "--tails", "4")[0] == '4 tails of 1 3/16"'
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../oracle/conftest.py:12: in call
    assert status == 0, captured.err
E   AssertionError: Sorry: dovetail marking is not ready
E     
E   assert 3 == 0</failure></testcase><testcase classname="test_dovetail" name="test_dovetail_marks" time="0.005"><failure message="AssertionError: Sorry: dovetail marking is not ready&#10;  &#10;assert 3 == 0">../oracle/test_dovetail.py:6: in test_dovetail_marks
    assert bench("dovetail", "4", "--tails", "2")[1:3] == ['1/4" to 1 7/8"', '2 1/8" to 3 3/4"']
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../oracle/conftest.py:12: in call
    assert status == 0, captured.err
E   AssertionError: Sorry: dovetail marking is not ready
E     
E   assert 3 == 0</failure></testcase><testcase classname="test_dovetail" name="test_dovetail_wider_half_pins" time="0.005"><failure message="AssertionError: Sorry: dovetail marking is not ready&#10;  &#10;assert 3 == 0">../oracle/test_dovetail.py:10: in test_dovetail_wider_half_pins
    assert bench("dovetail", "4", "--tails", "2", "--edge", "1/2")[1] == '1/2" to 1 7/8"'
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../oracle/conftest.py:12: in call
    assert status == 0, captured.err
E   AssertionError: Sorry: dovetail marking is not ready
E     
E   assert 3 == 0</failure></testcase><testcase classname="test_dovetail" name="test_dovetail_picks_a_count" time="0.005"><failure message="AssertionError: Sorry: dovetail marking is not ready&#10;  &#10;assert 3 == 0">../oracle/test_dovetail.py:14: in test_dovetail_picks_a_count
    assert bench("dovetail", "9")[0].startswith("6 tails")
           ^^^^^^^^^^^^^^^^^^^^^^
../oracle/conftest.py:12: in call
    assert status == 0, captured.err
E   AssertionError: Sorry: dovetail marking is not ready
E     
E   assert 3 == 0</failure></testcase><testcase classname="test_dovetail" name="test_dovetail_softwood_slope" time="0.005"><failure message="AssertionError: Sorry: dovetail marking is not ready&#10;  &#10;assert 3 == 0">../oracle/test_dovetail.py:18: in test_dovetail_softwood_slope
    assert bench("dovetail", "6", "--softwood")[-1] == "Slope 1:6 (9.5 degrees)"
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../oracle/conftest.py:12: in call
    assert status == 0, captured.err
E   AssertionError: Sorry: dovetail marking is not ready
E     
E   assert 3 == 0</failure></testcase><testcase classname="test_dovetail" name="test_dovetail_crowded" time="0.006"><failure message="AssertionError: assert 3 == 1&#10; +  where 3 = &lt;function run at 0x7f26ce207e20&gt;(['dovetail', '2', '--tails', '6'])&#10; +    where ['dovetail', '2', '--tails', '6'] = list(('dovetail', '2', '--tails', '6'))">../oracle/test_dovetail.py:22: in test_dovetail_crowded
    assert "too many tails" in refused("dovetail", "2", "--tails", "6")
                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
../oracle/conftest.py:24: in call
    assert run(list(argv)) == 1
E   AssertionError: assert 3 == 1
E    +  where 3 = &lt;function run at 0x7f26ce207e20&gt;(['dovetail', '2', '--tails', '6'])
E    +    where ['dovetail', '2', '--tails', '6'] = list(('dovetail', '2', '--tails', '6'))</failure></testcase><testcase classname="test_lumber" name="test_lumber_board_feet" time="0.005" /><testcase classname="test_lumber" name="test_lumber_thin_stock_is_sold_as_an_inch" time="0.005" /><testcase classname="test_lumber" name="test_lumber_waste_rounds_up" time="0.005" /><testcase classname="test_lumber" name="test_lumber_thickness_goes_to_next_quarter" time="0.005" /><testcase classname="test_lumber" name="test_lumber_thick_stock_costs_more" time="0.005" /><testcase classname="test_lumber" name="test_lumber_groups_by_thickness" time="0.005" /><testcase classname="test_lumber" name="test_lumber_unknown_wood" time="0.004" /><testcase classname="test_measure" name="test_measure_adds[fractions]" time="0.005" /><testcase classname="test_measure" name="test_measure_adds[mixed]" time="0.005" /><testcase classname="test_measure" name="test_measure_adds[feet]" time="0.005" /><testcase classname="test_measure" name="test_measure_adds[decimal]" time="0.005" /><testcase classname="test_measure" name="test_measure_rounds_to_the_rule" time="0.006" /><testcase classname="test_measure" name="test_measure_answers_in_feet" time="0.005" /><testcase classname="test_measure" name="test_measure_reads_millimetres" time="0.005" /><testcase classname="test_measure" name="test_measure_mixes_systems" time="0.005" /><testcase classname="test_measure" name="test_measure_answers_in_millimetres" time="0.005" /><testcase classname="test_measure" name="test_measure_refuses_nonsense[wide]" time="0.005" /><testcase classname="test_measure" name="test_measure_refuses_nonsense[3/0]" time="0.005" /><testcase classname="test_sag" name="test_sag_of_an_even_load" time="0.005" /><testcase classname="test_sag" name="test_sag_is_worse_at_the_centre" time="0.005" /><testcase classname="test_sag" name="test_sag_is_less_with_fixed_ends" time="0.005" /><testcase classname="test_sag" name="test_sag_fixed_and_centred" time="0.005" /><testcase classname="test_sag" name="test_sag_depends_on_the_wood" time="0.005" /><testcase classname="test_sag" name="test_sag_falls_with_thickness_cubed" time="0.005" /><testcase classname="test_sag" name="test_sag_longest_span" time="0.007" /></testsuite></testsuites>