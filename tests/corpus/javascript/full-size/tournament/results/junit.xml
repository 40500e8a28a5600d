<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="cup - top seeds are kept apart" time="0.003272" classname="test"/>
	<testcase name="cup - byes go to the best seeds" time="0.001402" classname="test"/>
	<testcase name="cup - winners move on" time="0.000634" classname="test"/>
	<testcase name="cup - the final gives a champion" time="0.000604" classname="test"/>
	<testcase name="cup - beaten semi-finalists play for third" time="0.000772" classname="test"/>
	<testcase name="cup - a draw is refused" time="0.000442" classname="test"/>
	<testcase name="fixtures - each pair meets once" time="0.004330" classname="test"/>
	<testcase name="fixtures - everyone plays once a round" time="0.000532" classname="test"/>
	<testcase name="fixtures - an odd field takes turns to rest" time="0.001767" classname="test"/>
	<testcase name="fixtures - home games are shared out" time="0.000782" classname="test"/>
	<testcase name="fixtures - the second leg swaps ends" time="0.000793" classname="test"/>
	<testcase name="ratings - equals trade sixteen points" time="0.005683" classname="test"/>
	<testcase name="ratings - an upset is worth more" time="0.000706" classname="test"/>
	<testcase name="ratings - a draw costs the favourite" time="0.000610" classname="test"/>
	<testcase name="ratings - games count in order" time="0.000484" classname="test"/>
	<testcase name="ratings - a smaller k moves less" time="0.000623" classname="test"/>
	<testcase name="ratings - odds follow the gap" time="0.000519" classname="test"/>
	<testcase name="swiss - the top half opens against the bottom half" time="0.005134" classname="test"/>
	<testcase name="swiss - winners meet winners" time="0.001299" classname="test"/>
	<testcase name="swiss - nobody meets twice" time="0.000476" classname="test"/>
	<testcase name="swiss - an early pair gives way when the last would be a rematch" time="0.000549" classname="test"/>
	<testcase name="swiss - the lowest team that has not rested sits out" time="0.000441" classname="test"/>
	<testcase name="swiss - says when the pairings have run out" time="0.000589" classname="test"/>
	<testcase name="table - wins, draws and losses add up" time="0.006239" classname="test"/>
	<testcase name="table - two points for a win" time="0.001172" classname="test"/>
	<testcase name="table - goal difference separates teams that have not met" time="0.000981" classname="test"/>
	<testcase name="table - then goals scored" time="0.000882" classname="test"/>
	<testcase name="table - the head-to-head winner goes above a better difference" time="0.000754" classname="test"/>
	<testcase name="table - three level teams form a mini-league" time="0.000762" classname="test"/>
	<!-- tests 29 -->
	<!-- suites 0 -->
	<!-- pass 29 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 1142.73729 -->
</testsuites>
