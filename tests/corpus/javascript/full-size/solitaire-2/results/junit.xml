<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="dealing: seven piles with one card showing on each" time="0.003651" classname="test"/>
	<testcase name="dealing: a number always gives the same deal" time="0.000528" classname="test"/>
	<testcase name="dealing: another number gives another deal" time="0.000654" classname="test"/>
	<testcase name="dealing: deal 1 follows the classic generator" time="0.000918" classname="test"/>
	<testcase name="dealing: draw three turns three" time="0.001267" classname="test"/>
	<testcase name="dealing: the waste goes round again in order" time="0.000546" classname="test"/>
	<testcase name="hints: home comes first" time="0.002922" classname="test"/>
	<testcase name="hints: uncovering beats the waste" time="0.000471" classname="test"/>
	<testcase name="hints: the deepest pile is dug first" time="0.000418" classname="test"/>
	<testcase name="hints: the waste is played before drawing" time="0.000387" classname="test"/>
	<testcase name="hints: a king is not moved between spaces" time="0.000431" classname="test"/>
	<testcase name="hints: a run is not swapped between twins" time="0.000278" classname="test"/>
	<testcase name="hints: says when the game is stuck" time="0.000196" classname="test"/>
	<testcase name="moves: red goes on the next black up" time="0.003771" classname="test"/>
	<testcase name="moves: the same colour is refused" time="0.000514" classname="test"/>
	<testcase name="moves: a skipped rank is refused" time="0.000338" classname="test"/>
	<testcase name="moves: the part of a run that fits is carried" time="0.000502" classname="test"/>
	<testcase name="moves: only a king fills a space" time="0.000569" classname="test"/>
	<testcase name="moves: an uncovered card is turned" time="0.000388" classname="test"/>
	<testcase name="moves: foundations rise by suit from the ace" time="0.000602" classname="test"/>
	<testcase name="moves: the last king wins" time="0.000517" classname="test"/>
	<testcase name="scoring: waste to tableau is five" time="0.003836" classname="test"/>
	<testcase name="scoring: a card sent home is ten" time="0.000553" classname="test"/>
	<testcase name="scoring: turning a card adds five" time="0.000533" classname="test"/>
	<testcase name="scoring: shuffling runs about earns nothing" time="0.000296" classname="test"/>
	<testcase name="scoring: taking a card back costs fifteen" time="0.000461" classname="test"/>
	<testcase name="scoring: another pass costs a hundred but stops at zero" time="0.000612" classname="test"/>
	<testcase name="scoring: draw three passes cost twenty" time="0.000529" classname="test"/>
	<testcase name="scoring: vegas starts in debt and pays five a card" time="0.000395" classname="test"/>
	<testcase name="undo: puts a card back and hides what it uncovered" time="0.004526" classname="test"/>
	<testcase name="undo: goes back several steps" time="0.001164" classname="test"/>
	<testcase name="undo: reverses turning the waste over" time="0.000560" classname="test"/>
	<testcase name="undo: refused moves are not remembered" time="0.000469" classname="test"/>
	<testcase name="undo: redo plays it again" time="0.000674" classname="test"/>
	<testcase name="undo: a new move forgets the redo" time="0.000409" classname="test"/>
	<!-- tests 35 -->
	<!-- suites 0 -->
	<!-- pass 35 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 959.960991 -->
</testsuites>
