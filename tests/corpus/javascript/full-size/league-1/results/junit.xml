<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="bans - two bookings are not enough" time="0.004866" classname="test"/>
	<testcase name="bans - the third booking costs a match" time="0.001198" classname="test"/>
	<testcase name="bans - the count starts again afterwards" time="0.000622" classname="test"/>
	<testcase name="bans - a red card costs two" time="0.000533" classname="test"/>
	<testcase name="bans - two yellows in a match cost one" time="0.000646" classname="test"/>
	<testcase name="bans - those two yellows do not add to the count" time="0.000538" classname="test"/>
	<testcase name="bans - only the club's own played matches serve a ban" time="0.000485" classname="test"/>
	<testcase name="bans - a second red is a match longer" time="0.000571" classname="test"/>
	<testcase name="cup - top seeds are kept apart" time="0.006147" classname="test"/>
	<testcase name="cup - byes go to the top seeds" time="0.001120" classname="test"/>
	<testcase name="cup - the winner goes through" time="0.001341" classname="test"/>
	<testcase name="cup - penalties settle a draw" time="0.000778" classname="test"/>
	<testcase name="cup - a draw without penalties is refused" time="0.000607" classname="test"/>
	<testcase name="cup - a tie cannot be played before its teams are known" time="0.000412" classname="test"/>
	<testcase name="cup - the final gives a champion" time="0.001377" classname="test"/>
	<testcase name="cup - changing a winner clears later scores" time="0.002122" classname="test"/>
	<testcase name="draw - every pair meets once" time="0.006284" classname="test"/>
	<testcase name="draw - six clubs need five rounds" time="0.001273" classname="test"/>
	<testcase name="draw - nobody plays twice in a round" time="0.001189" classname="test"/>
	<testcase name="draw - with an odd number each club rests once" time="0.002101" classname="test"/>
	<testcase name="draw - home games are shared out" time="0.001180" classname="test"/>
	<testcase name="draw - the second half reverses the venues" time="0.001006" classname="test"/>
	<testcase name="draw - one club is not a league" time="0.000489" classname="test"/>
	<testcase name="ratings - clubs start on 1500" time="0.004883" classname="test"/>
	<testcase name="ratings - a home win moves both clubs" time="0.000733" classname="test"/>
	<testcase name="ratings - an away win is worth more" time="0.000497" classname="test"/>
	<testcase name="ratings - a draw favours the visitors" time="0.000485" classname="test"/>
	<testcase name="ratings - a two-goal margin counts half as much again" time="0.000628" classname="test"/>
	<testcase name="ratings - a rout counts more still" time="0.000467" classname="test"/>
	<testcase name="ratings - a strong favourite gains little" time="0.000500" classname="test"/>
	<testcase name="ratings - each match uses the ratings of the day" time="0.000504" classname="test"/>
	<testcase name="standings - three for a win and one for a draw" time="0.005580" classname="test"/>
	<testcase name="standings - unplayed matches do not count" time="0.000706" classname="test"/>
	<testcase name="standings - goal difference separates clubs that have not met" time="0.000889" classname="test"/>
	<testcase name="standings - then goals scored" time="0.000745" classname="test"/>
	<testcase name="standings - the match between level clubs comes before goal difference" time="0.000748" classname="test"/>
	<testcase name="standings - three level clubs form a mini league" time="0.000705" classname="test"/>
	<testcase name="standings - a drawn meeting falls back on goal difference" time="0.001374" classname="test"/>
	<testcase name="standings - points can be deducted" time="0.000518" classname="test"/>
	<!-- tests 39 -->
	<!-- suites 0 -->
	<!-- pass 39 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 1303.099824 -->
</testsuites>
