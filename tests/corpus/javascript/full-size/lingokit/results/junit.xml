<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="answers: an exact answer" time="0.002867" classname="test"/>
	<testcase name="answers: case and spacing do not matter" time="0.000305" classname="test"/>
	<testcase name="answers: punctuation is optional" time="0.000186" classname="test"/>
	<testcase name="answers: either alternative will do" time="0.000657" classname="test"/>
	<testcase name="answers: a missing accent is pointed out" time="0.000251" classname="test"/>
	<testcase name="answers: n is not ñ" time="0.000231" classname="test"/>
	<testcase name="answers: the wrong article is pointed out" time="0.000334" classname="test"/>
	<testcase name="answers: a missing article is pointed out" time="0.000173" classname="test"/>
	<testcase name="answers: a dropped letter is forgiven" time="0.000418" classname="test"/>
	<testcase name="answers: swapped letters are forgiven" time="0.000499" classname="test"/>
	<testcase name="answers: short words must be exact" time="0.000290" classname="test"/>
	<testcase name="answers: two slips are too many" time="0.000188" classname="test"/>
	<testcase name="cloze: blanks are numbered and sized" time="0.012859" classname="test"/>
	<testcase name="cloze: a clue follows its blank" time="0.000524" classname="test"/>
	<testcase name="cloze: hints uncover letters" time="0.000349" classname="test"/>
	<testcase name="cloze: hints keep the last letter back" time="0.000464" classname="test"/>
	<testcase name="cloze: full marks show the sentence" time="0.000685" classname="test"/>
	<testcase name="cloze: misses are listed" time="0.000558" classname="test"/>
	<testcase name="cloze: alternatives count" time="0.000370" classname="test"/>
	<testcase name="cloze: brackets can be escaped" time="0.000465" classname="test"/>
	<testcase name="cloze: an open bracket is an error" time="0.000718" classname="test"/>
	<testcase name="conjugation: hablar" time="0.002385" classname="test"/>
	<testcase name="conjugation: vivir preterite" time="0.000547" classname="test"/>
	<testcase name="conjugation: comer imperfect" time="0.000371" classname="test"/>
	<testcase name="conjugation: entender" time="0.000356" classname="test"/>
	<testcase name="conjugation: buscar preterite" time="0.000321" classname="test"/>
	<testcase name="conjugation: tener" time="0.000244" classname="test"/>
	<testcase name="conjugation: salir future" time="0.000219" classname="test"/>
	<testcase name="conjugation: ir" time="0.000176" classname="test"/>
	<testcase name="conjugation: acostarse" time="0.000399" classname="test"/>
	<testcase name="conjugation: a noun is turned away" time="0.001252" classname="test"/>
	<testcase name="scheduling: a new word comes back tomorrow" time="0.003531" classname="test"/>
	<testcase name="scheduling: an easy new word waits four days" time="0.000378" classname="test"/>
	<testcase name="scheduling: intervals grow by the ease" time="0.000275" classname="test"/>
	<testcase name="scheduling: hard still adds a day" time="0.000199" classname="test"/>
	<testcase name="scheduling: forgetting starts over" time="0.000540" classname="test"/>
	<testcase name="scheduling: ease has a floor" time="0.000328" classname="test"/>
	<testcase name="scheduling: intervals stop at half a year" time="0.000334" classname="test"/>
	<testcase name="scheduling: three new words are offered" time="0.000453" classname="test"/>
	<testcase name="scheduling: the longest overdue word leads" time="0.016420" classname="test"/>
	<testcase name="streaks: nothing yet" time="0.002526" classname="test"/>
	<testcase name="streaks: days add up" time="0.000861" classname="test"/>
	<testcase name="streaks: today is not missed yet" time="0.000464" classname="test"/>
	<testcase name="streaks: falling short breaks it" time="0.000447" classname="test"/>
	<testcase name="streaks: five days earn a freeze" time="0.000292" classname="test"/>
	<testcase name="streaks: a freeze covers one day" time="0.000358" classname="test"/>
	<testcase name="streaks: a freeze does not cover two" time="0.000305" classname="test"/>
	<testcase name="streaks: only two freezes are kept" time="0.000370" classname="test"/>
	<testcase name="streaks: what is left of the goal" time="0.005713" classname="test"/>
	<!-- tests 49 -->
	<!-- suites 0 -->
	<!-- pass 49 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 1237.02697 -->
</testsuites>
