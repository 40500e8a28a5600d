<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="bans - two bookings are not enough" time="0.005663" classname="test"/>
	<testcase name="bans - the third booking costs a match" time="0.001235" classname="test"/>
	<testcase name="bans - the count starts again afterwards" time="0.001033" classname="test"/>
	<testcase name="bans - a red card costs two" time="0.000608" classname="test"/>
	<testcase name="bans - two yellows in a match cost one" time="0.000555" classname="test"/>
	<testcase name="bans - those two yellows do not add to the count" time="0.000584" classname="test"/>
	<testcase name="bans - only the club's own played matches serve a ban" time="0.000628" classname="test"/>
	<testcase name="bans - a second red is a match longer" time="0.000441" classname="test"/>
	<testcase name="cup - top seeds are kept apart" time="0.005578" classname="test"/>
	<testcase name="cup - byes go to the top seeds" time="0.000934" classname="test"/>
	<testcase name="cup - the winner goes through" time="0.001049" classname="test"/>
	<testcase name="cup - penalties settle a draw" time="0.000667" classname="test"/>
	<testcase name="cup - a draw without penalties is refused" time="0.000540" classname="test"/>
	<testcase name="cup - a tie cannot be played before its teams are known" time="0.000388" classname="test"/>
	<testcase name="cup - the final gives a champion" time="0.001955" classname="test"/>
	<testcase name="cup - changing a winner clears later scores" time="0.000914" classname="test"/>
	<testcase name="draw - every pair meets once" time="0.006395" classname="test"/>
	<testcase name="draw - six clubs need five rounds" time="0.001134" classname="test"/>
	<testcase name="draw - nobody plays twice in a round" time="0.001138" classname="test"/>
	<testcase name="draw - with an odd number each club rests once" time="0.001630" classname="test"/>
	<testcase name="draw - home games are shared out" time="0.001033" classname="test"/>
	<testcase name="draw - the second half reverses the venues" time="0.000935" classname="test"/>
	<testcase name="draw - one club is not a league" time="0.000500" classname="test"/>
	<testcase name="ratings - clubs start on 1500" time="0.005221" classname="test"/>
	<testcase name="ratings - a home win moves both clubs" time="0.001255" classname="test"/>
	<testcase name="ratings - an away win is worth more" time="0.000538" classname="test"/>
	<testcase name="ratings - a draw favours the visitors" time="0.000520" classname="test"/>
	<testcase name="ratings - a two-goal margin counts half as much again" time="0.000700" classname="test"/>
	<testcase name="ratings - a rout counts more still" time="0.000592" classname="test"/>
	<testcase name="ratings - a strong favourite gains little" time="0.000526" classname="test"/>
	<testcase name="ratings - each match uses the ratings of the day" time="0.000812" classname="test"/>
	<testcase name="standings - three for a win and one for a draw" time="0.010645" classname="test"/>
	<testcase name="standings - unplayed matches do not count" time="0.000704" classname="test"/>
	<testcase name="standings - goal difference separates clubs that have not met" time="0.000909" classname="test"/>
	<testcase name="standings - then goals scored" time="0.000828" classname="test"/>
	<testcase name="standings - the match between level clubs comes before goal difference" time="0.001013" classname="test"/>
	<testcase name="standings - three level clubs form a mini league" time="0.001029" classname="test"/>
	<testcase name="standings - a drawn meeting falls back on goal difference" time="0.001601" classname="test"/>
	<testcase name="standings - points can be deducted" time="0.000699" classname="test"/>
	<!-- tests 39 -->
	<!-- suites 0 -->
	<!-- pass 39 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 1274.218996 -->
</testsuites>
