<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="dealing: seven piles with one card showing on each" time="0.006209" classname="test"/>
	<testcase name="dealing: a number always gives the same deal" time="0.000421" classname="test"/>
	<testcase name="dealing: another number gives another deal" time="0.000516" classname="test"/>
	<testcase name="dealing: deal 1 follows the classic generator" time="0.001166" classname="test"/>
	<testcase name="dealing: draw three turns three" time="0.001080" classname="test"/>
	<testcase name="dealing: the waste goes round again in order" time="0.000313" classname="test"/>
	<testcase name="hints: home comes first" time="0.005247" classname="test"/>
	<testcase name="hints: uncovering beats the waste" time="0.000607" classname="test"/>
	<testcase name="hints: the deepest pile is dug first" time="0.000523" classname="test"/>
	<testcase name="hints: the waste is played before drawing" time="0.000452" classname="test"/>
	<testcase name="hints: a king is not moved between spaces" time="0.000481" classname="test"/>
	<testcase name="hints: a run is not swapped between twins" time="0.000433" classname="test"/>
	<testcase name="hints: says when the game is stuck" time="0.000349" classname="test"/>
	<testcase name="moves: red goes on the next black up" time="0.013735" classname="test"/>
	<testcase name="moves: the same colour is refused" time="0.000749" classname="test"/>
	<testcase name="moves: a skipped rank is refused" time="0.000488" classname="test"/>
	<testcase name="moves: the part of a run that fits is carried" time="0.000678" classname="test"/>
	<testcase name="moves: only a king fills a space" time="0.001125" classname="test"/>
	<testcase name="moves: an uncovered card is turned" time="0.000532" classname="test"/>
	<testcase name="moves: foundations rise by suit from the ace" time="0.000819" classname="test"/>
	<testcase name="moves: the last king wins" time="0.000397" classname="test"/>
	<testcase name="scoring: waste to tableau is five" time="0.003332" classname="test"/>
	<testcase name="scoring: a card sent home is ten" time="0.000353" classname="test"/>
	<testcase name="scoring: turning a card adds five" time="0.000380" classname="test"/>
	<testcase name="scoring: shuffling runs about earns nothing" time="0.000275" classname="test"/>
	<testcase name="scoring: taking a card back costs fifteen" time="0.000435" classname="test"/>
	<testcase name="scoring: another pass costs a hundred but stops at zero" time="0.000511" classname="test"/>
	<testcase name="scoring: draw three passes cost twenty" time="0.000413" classname="test"/>
	<testcase name="scoring: vegas starts in debt and pays five a card" time="0.000273" classname="test"/>
	<testcase name="undo: puts a card back and hides what it uncovered" time="0.003460" classname="test"/>
	<testcase name="undo: goes back several steps" time="0.000692" classname="test"/>
	<testcase name="undo: reverses turning the waste over" time="0.000368" classname="test"/>
	<testcase name="undo: refused moves are not remembered" time="0.000382" classname="test"/>
	<testcase name="undo: redo plays it again" time="0.000450" classname="test"/>
	<testcase name="undo: a new move forgets the redo" time="0.000390" classname="test"/>
	<!-- tests 35 -->
	<!-- suites 0 -->
	<!-- pass 35 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 1213.429961 -->
</testsuites>
