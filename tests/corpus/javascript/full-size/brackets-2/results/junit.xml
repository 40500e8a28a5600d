<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="advancing - a winner moves into the next round" time="0.002994" classname="test"/>
	<testcase name="advancing - a bye needs no result" time="0.001128" classname="test"/>
	<testcase name="advancing - the final cannot be played early" time="0.000612" classname="test"/>
	<testcase name="advancing - the final makes a champion" time="0.000424" classname="test"/>
	<testcase name="advancing - a changed winner wipes what followed" time="0.000502" classname="test"/>
	<testcase name="advancing - a corrected score with the same winner does not" time="0.000290" classname="test"/>
	<testcase name="fixtures - each of 4 meets every other once" time="0.002866" classname="test"/>
	<testcase name="fixtures - each of 5 meets every other once" time="0.000430" classname="test"/>
	<testcase name="fixtures - each of 8 meets every other once" time="0.000589" classname="test"/>
	<testcase name="fixtures - nobody plays twice in a round" time="0.001036" classname="test"/>
	<testcase name="fixtures - an odd field takes turns to rest" time="0.000376" classname="test"/>
	<testcase name="fixtures - nobody is always at home" time="0.000405" classname="test"/>
	<testcase name="fixtures - the second leg swaps ends" time="0.000292" classname="test"/>
	<testcase name="scores - straight games" time="0.003489" classname="test"/>
	<testcase name="scores - from behind" time="0.000296" classname="test"/>
	<testcase name="scores - five games" time="0.000435" classname="test"/>
	<testcase name="scores - one point clear is not enough" time="0.000316" classname="test"/>
	<testcase name="scores - short of the target" time="0.000328" classname="test"/>
	<testcase name="scores - played on too long" time="0.000223" classname="test"/>
	<testcase name="scores - sudden death at the cap" time="0.000300" classname="test"/>
	<testcase name="scores - past the cap" time="0.000270" classname="test"/>
	<testcase name="scores - an unfinished match" time="0.000454" classname="test"/>
	<testcase name="scores - a game too many" time="0.000385" classname="test"/>
	<testcase name="seeding - the strongest meets the weakest" time="0.003165" classname="test"/>
	<testcase name="seeding - eight lines" time="0.000640" classname="test"/>
	<testcase name="seeding - sixteen lines keep the top four apart" time="0.000650" classname="test"/>
	<testcase name="seeding - goes by rating, not by order of entry" time="0.000236" classname="test"/>
	<testcase name="seeding - the unrated come last, in order of entry" time="0.000278" classname="test"/>
	<testcase name="seeding - byes go to the top seeds" time="0.000459" classname="test"/>
	<testcase name="seeding - nine entrants need sixteen lines" time="0.000302" classname="test"/>
	<testcase name="standings - totals for both sides" time="0.004809" classname="test"/>
	<testcase name="standings - most wins first" time="0.000937" classname="test"/>
	<testcase name="standings - two level on wins are parted by their own match" time="0.000880" classname="test"/>
	<testcase name="standings - their own match counts lower down as well" time="0.001179" classname="test"/>
	<testcase name="standings - a circle of wins falls to games" time="0.000676" classname="test"/>
	<testcase name="standings - and then to points" time="0.000595" classname="test"/>
	<testcase name="standings - the inseparable share a place" time="0.000537" classname="test"/>
	<!-- tests 37 -->
	<!-- suites 0 -->
	<!-- pass 37 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 845.896868 -->
</testsuites>
