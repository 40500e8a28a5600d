<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="advancing - a winner moves into the next round" time="0.003199" classname="test"/>
	<testcase name="advancing - a bye needs no result" time="0.001149" classname="test"/>
	<testcase name="advancing - the final cannot be played early" time="0.000454" classname="test"/>
	<testcase name="advancing - the final makes a champion" time="0.000572" classname="test"/>
	<testcase name="advancing - a changed winner wipes what followed" time="0.000470" classname="test"/>
	<testcase name="advancing - a corrected score with the same winner does not" time="0.000303" classname="test"/>
	<testcase name="fixtures - each of 4 meets every other once" time="0.002609" classname="test"/>
	<testcase name="fixtures - each of 5 meets every other once" time="0.000452" classname="test"/>
	<testcase name="fixtures - each of 8 meets every other once" time="0.000481" classname="test"/>
	<testcase name="fixtures - nobody plays twice in a round" time="0.000961" classname="test"/>
	<testcase name="fixtures - an odd field takes turns to rest" time="0.000402" classname="test"/>
	<testcase name="fixtures - nobody is always at home" time="0.000352" classname="test"/>
	<testcase name="fixtures - the second leg swaps ends" time="0.000330" classname="test"/>
	<testcase name="scores - straight games" time="0.003536" classname="test"/>
	<testcase name="scores - from behind" time="0.000290" classname="test"/>
	<testcase name="scores - five games" time="0.000418" classname="test"/>
	<testcase name="scores - one point clear is not enough" time="0.000332" classname="test"/>
	<testcase name="scores - short of the target" time="0.000327" classname="test"/>
	<testcase name="scores - played on too long" time="0.000213" classname="test"/>
	<testcase name="scores - sudden death at the cap" time="0.000270" classname="test"/>
	<testcase name="scores - past the cap" time="0.000609" classname="test"/>
	<testcase name="scores - an unfinished match" time="0.000518" classname="test"/>
	<testcase name="scores - a game too many" time="0.000500" classname="test"/>
	<testcase name="seeding - the strongest meets the weakest" time="0.003025" classname="test"/>
	<testcase name="seeding - eight lines" time="0.000584" classname="test"/>
	<testcase name="seeding - sixteen lines keep the top four apart" time="0.000351" classname="test"/>
	<testcase name="seeding - goes by rating, not by order of entry" time="0.000256" classname="test"/>
	<testcase name="seeding - the unrated come last, in order of entry" time="0.000240" classname="test"/>
	<testcase name="seeding - byes go to the top seeds" time="0.000308" classname="test"/>
	<testcase name="seeding - nine entrants need sixteen lines" time="0.000261" classname="test"/>
	<testcase name="standings - totals for both sides" time="0.004584" classname="test"/>
	<testcase name="standings - most wins first" time="0.000861" classname="test"/>
	<testcase name="standings - two level on wins are parted by their own match" time="0.000682" classname="test"/>
	<testcase name="standings - their own match counts lower down as well" time="0.000867" classname="test"/>
	<testcase name="standings - a circle of wins falls to games" time="0.000633" classname="test"/>
	<testcase name="standings - and then to points" time="0.000514" classname="test"/>
	<testcase name="standings - the inseparable share a place" time="0.000674" classname="test"/>
	<!-- tests 37 -->
	<!-- suites 0 -->
	<!-- pass 37 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 869.296047 -->
</testsuites>
