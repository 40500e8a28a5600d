<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="guards :: a redirect carries its parameter" time="0.006057" classname="test"/>
	<testcase name="guards :: redirects chain" time="0.004056" classname="test"/>
	<testcase name="guards :: a parent's guard covers its children" time="0.001660" classname="test"/>
	<testcase name="guards :: guards run again on going back" time="0.002012" classname="test"/>
	<testcase name="guards :: an unsaved note holds the page until saved" time="0.001061" classname="test"/>
	<testcase name="guards :: an unsaved note also stops the back button" time="0.000967" classname="test"/>
	<testcase name="history :: starts with nowhere to go" time="0.005712" classname="test"/>
	<testcase name="history :: back and then forward" time="0.003476" classname="test"/>
	<testcase name="history :: a new page discards the forward entries" time="0.001810" classname="test"/>
	<testcase name="history :: the same address is not stacked" time="0.000718" classname="test"/>
	<testcase name="history :: reordering replaces the entry" time="0.016426" classname="test"/>
	<testcase name="paths :: the root" time="0.006345" classname="test"/>
	<testcase name="paths :: a numeric parameter" time="0.000991" classname="test"/>
	<testcase name="paths :: a fixed segment beats a parameter" time="0.000482" classname="test"/>
	<testcase name="paths :: parameters are decoded" time="0.000427" classname="test"/>
	<testcase name="paths :: an optional parameter left out" time="0.000562" classname="test"/>
	<testcase name="paths :: an optional parameter given" time="0.000438" classname="test"/>
	<testcase name="paths :: a parameter that breaks its constraint" time="0.000538" classname="test"/>
	<testcase name="paths :: a wildcard takes the remainder" time="0.000382" classname="test"/>
	<testcase name="paths :: case and a trailing slash do not matter" time="0.000766" classname="test"/>
	<testcase name="paths :: surplus segments" time="0.000604" classname="test"/>
	<testcase name="paths :: a child route belongs to its parent's section" time="0.000687" classname="test"/>
	<testcase name="query :: defaults apply" time="0.018836" classname="test"/>
	<testcase name="query :: repeated keys make a list" time="0.001400" classname="test"/>
	<testcase name="query :: unusable values fall back" time="0.000821" classname="test"/>
	<testcase name="query :: a bare key is a flag" time="0.000751" classname="test"/>
	<testcase name="query :: links keep other keys, in order" time="0.000987" classname="test"/>
	<testcase name="query :: links leave defaults out" time="0.000724" classname="test"/>
	<testcase name="query :: links repeat the key of a list" time="0.000773" classname="test"/>
	<testcase name="scroll :: a new page opens at the top" time="0.015174" classname="test"/>
	<testcase name="scroll :: a fragment jumps to its section" time="0.003113" classname="test"/>
	<testcase name="scroll :: each entry gets its position back" time="0.001346" classname="test"/>
	<testcase name="scroll :: a saved position wins over the fragment" time="0.000743" classname="test"/>
	<!-- tests 33 -->
	<!-- suites 0 -->
	<!-- pass 33 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 1128.654649 -->
</testsuites>
