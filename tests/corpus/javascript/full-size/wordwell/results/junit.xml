<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="answers: an exact answer" time="0.004376" classname="test"/>
	<testcase name="answers: case and spacing do not matter" time="0.000412" classname="test"/>
	<testcase name="answers: punctuation is optional" time="0.000324" classname="test"/>
	<testcase name="answers: either alternative will do" time="0.000359" classname="test"/>
	<testcase name="answers: a missing accent is pointed out" time="0.000504" classname="test"/>
	<testcase name="answers: n is not ñ" time="0.000401" classname="test"/>
	<testcase name="answers: the wrong article is pointed out" time="0.000399" classname="test"/>
	<testcase name="answers: a missing article is pointed out" time="0.000476" classname="test"/>
	<testcase name="answers: a dropped letter is forgiven" time="0.000781" classname="test"/>
	<testcase name="answers: swapped letters are forgiven" time="0.001950" classname="test"/>
	<testcase name="answers: short words must be exact" time="0.000466" classname="test"/>
	<testcase name="answers: two slips are too many" time="0.000483" classname="test"/>
	<testcase name="cloze: blanks are numbered and sized" time="0.004205" classname="test"/>
	<testcase name="cloze: a clue follows its blank" time="0.000520" classname="test"/>
	<testcase name="cloze: hints uncover letters" time="0.000571" classname="test"/>
	<testcase name="cloze: hints keep the last letter back" time="0.000347" classname="test"/>
	<testcase name="cloze: full marks show the sentence" time="0.000693" classname="test"/>
	<testcase name="cloze: misses are listed" time="0.000484" classname="test"/>
	<testcase name="cloze: alternatives count" time="0.000412" classname="test"/>
	<testcase name="cloze: brackets can be escaped" time="0.000294" classname="test"/>
	<testcase name="cloze: an open bracket is an error" time="0.000682" classname="test"/>
	<testcase name="conjugation: hablar" time="0.003224" classname="test"/>
	<testcase name="conjugation: vivir preterite" time="0.000368" classname="test"/>
	<testcase name="conjugation: comer imperfect" time="0.000316" classname="test"/>
	<testcase name="conjugation: entender" time="0.000535" classname="test"/>
	<testcase name="conjugation: buscar preterite" time="0.000359" classname="test"/>
	<testcase name="conjugation: tener" time="0.000280" classname="test"/>
	<testcase name="conjugation: salir future" time="0.000456" classname="test"/>
	<testcase name="conjugation: ir" time="0.000264" classname="test"/>
	<testcase name="conjugation: acostarse" time="0.000754" classname="test"/>
	<testcase name="conjugation: a noun is turned away" time="0.002587" classname="test"/>
	<testcase name="scheduling: a new word comes back tomorrow" time="0.004560" classname="test"/>
	<testcase name="scheduling: an easy new word waits four days" time="0.000474" classname="test"/>
	<testcase name="scheduling: intervals grow by the ease" time="0.000499" classname="test"/>
	<testcase name="scheduling: hard still adds a day" time="0.000413" classname="test"/>
	<testcase name="scheduling: forgetting starts over" time="0.000755" classname="test"/>
	<testcase name="scheduling: ease has a floor" time="0.000594" classname="test"/>
	<testcase name="scheduling: intervals stop at half a year" time="0.000486" classname="test"/>
	<testcase name="scheduling: three new words are offered" time="0.000672" classname="test"/>
	<testcase name="scheduling: the longest overdue word leads" time="0.000876" classname="test"/>
	<testcase name="streaks: nothing yet" time="0.003441" classname="test"/>
	<testcase name="streaks: days add up" time="0.001151" classname="test"/>
	<testcase name="streaks: today is not missed yet" time="0.000675" classname="test"/>
	<testcase name="streaks: falling short breaks it" time="0.000597" classname="test"/>
	<testcase name="streaks: five days earn a freeze" time="0.000674" classname="test"/>
	<testcase name="streaks: a freeze covers one day" time="0.000463" classname="test"/>
	<testcase name="streaks: a freeze does not cover two" time="0.000536" classname="test"/>
	<testcase name="streaks: only two freezes are kept" time="0.001802" classname="test"/>
	<testcase name="streaks: what is left of the goal" time="0.001861" classname="test"/>
	<!-- tests 49 -->
	<!-- suites 0 -->
	<!-- pass 49 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 1355.396963 -->
</testsuites>
