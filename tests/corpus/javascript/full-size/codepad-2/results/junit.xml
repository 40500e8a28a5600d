<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="indent - Enter keeps the level" time="0.005039" classname="test"/>
	<testcase name="indent - Enter after an opener goes deeper" time="0.000732" classname="test"/>
	<testcase name="indent - Enter between braces opens a block" time="0.000459" classname="test"/>
	<testcase name="indent - Tab goes to the next stop" time="0.000678" classname="test"/>
	<testcase name="indent - Tab shifts selected lines" time="0.000702" classname="test"/>
	<testcase name="indent - Shift+Tab takes a level off" time="0.000620" classname="test"/>
	<testcase name="indent - Shift+Tab stops at the margin" time="0.000555" classname="test"/>
	<testcase name="indent - a colon opens a Python block" time="0.000724" classname="test"/>
	<testcase name="brackets - an opener brings its closer" time="0.001121" classname="test"/>
	<testcase name="brackets - typing the closer steps over it" time="0.000857" classname="test"/>
	<testcase name="brackets - no closer in front of a word" time="0.000564" classname="test"/>
	<testcase name="brackets - a selection is wrapped" time="0.000579" classname="test"/>
	<testcase name="brackets - Backspace removes an empty pair" time="0.000492" classname="test"/>
	<testcase name="brackets - an apostrophe stays single" time="0.000694" classname="test"/>
	<testcase name="brackets - the partner is highlighted" time="0.004866" classname="test"/>
	<testcase name="brackets - matching works backwards" time="0.001043" classname="test"/>
	<testcase name="brackets - those in strings are ignored" time="0.000768" classname="test"/>
	<testcase name="comments - one line" time="0.000999" classname="test"/>
	<testcase name="comments - and back again" time="0.000518" classname="test"/>
	<testcase name="comments - without the space" time="0.000482" classname="test"/>
	<testcase name="comments - markers line up at the shallowest line" time="0.000503" classname="test"/>
	<testcase name="comments - blank lines are skipped" time="0.000422" classname="test"/>
	<testcase name="comments - a mixed selection is commented" time="0.000379" classname="test"/>
	<testcase name="comments - Python uses a hash" time="0.000386" classname="test"/>
	<testcase name="folding - block headers get a marker" time="0.007882" classname="test"/>
	<testcase name="folding - a block hides, inner blank line included" time="0.001323" classname="test"/>
	<testcase name="folding - a trailing blank line stays" time="0.000755" classname="test"/>
	<testcase name="folding - a second click reopens" time="0.000955" classname="test"/>
	<testcase name="folding - an inner fold is remembered" time="0.000866" classname="test"/>
	<testcase name="folding - a plain line does nothing" time="0.000617" classname="test"/>
	<testcase name="folding - a fold moves down with its text" time="0.001602" classname="test"/>
	<testcase name="snippets - Tab expands and selects the first field" time="0.005703" classname="test"/>
	<testcase name="snippets - Tab goes to the next field" time="0.001050" classname="test"/>
	<testcase name="snippets - fields follow typing" time="0.001114" classname="test"/>
	<testcase name="snippets - Shift+Tab goes back" time="0.000947" classname="test"/>
	<testcase name="snippets - the last stop is in the body" time="0.000681" classname="test"/>
	<testcase name="snippets - the body takes the line's indentation" time="0.000680" classname="test"/>
	<testcase name="snippets - fields go by number, not position" time="0.000602" classname="test"/>
	<!-- tests 38 -->
	<!-- suites 0 -->
	<!-- pass 38 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 803.68702 -->
</testsuites>
