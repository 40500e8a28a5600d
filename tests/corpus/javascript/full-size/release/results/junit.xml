<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="commits / reads type and subject" time="0.009486" classname="test"/>
	<testcase name="commits / reads a scope" time="0.001685" classname="test"/>
	<testcase name="commits / reads an upper-case type" time="0.001420" classname="test"/>
	<testcase name="commits / reads a free-form message" time="0.001574" classname="test"/>
	<testcase name="commits / reads an exclamation mark" time="0.001314" classname="test"/>
	<testcase name="commits / reads a breaking footer over two lines" time="0.001717" classname="test"/>
	<testcase name="commits / reads closed issues" time="0.001542" classname="test"/>
	<testcase name="commits / reads a mention that closes nothing" time="0.001978" classname="test"/>
	<testcase name="commits / reads git's own revert message" time="0.001714" classname="test"/>
	<testcase name="notes / grouped by type" time="0.027257" classname="test"/>
	<testcase name="notes / housekeeping is left out" time="0.002173" classname="test"/>
	<testcase name="notes / breaking changes lead" time="0.002212" classname="test"/>
	<testcase name="notes / entries are ordered by scope" time="0.002832" classname="test"/>
	<testcase name="notes / repeats are merged with their issues" time="0.002470" classname="test"/>
	<testcase name="notes / a commit and its revert cancel out" time="0.001775" classname="test"/>
	<testcase name="notes / reverting the revert brings it back" time="0.001596" classname="test"/>
	<testcase name="order / dependencies go first" time="0.010249" classname="test"/>
	<testcase name="order / independent packages share a step" time="0.002088" classname="test"/>
	<testcase name="order / a package waits for its deepest dependency" time="0.001862" classname="test"/>
	<testcase name="order / outside dependencies are ignored" time="0.002581" classname="test"/>
	<testcase name="order / a cycle is spelled out" time="0.002039" classname="test"/>
	<testcase name="order / naming a package brings in its dependents" time="0.001946" classname="test"/>
	<testcase name="ranges / caret allows later minors" time="0.011621" classname="test"/>
	<testcase name="ranges / caret below 1.0 keeps the minor" time="0.003269" classname="test"/>
	<testcase name="ranges / caret below 0.1 keeps the patch" time="0.002419" classname="test"/>
	<testcase name="ranges / tilde keeps the minor" time="0.003931" classname="test"/>
	<testcase name="ranges / a bare version is exact" time="0.002476" classname="test"/>
	<testcase name="ranges / x stands for any number" time="0.001998" classname="test"/>
	<testcase name="ranges / comparators all apply" time="0.002819" classname="test"/>
	<testcase name="ranges / either alternative will do" time="0.002409" classname="test"/>
	<testcase name="ranges / prereleases are left out" time="0.001328" classname="test"/>
	<testcase name="ranges / unless the range asks for them" time="0.018580" classname="test"/>
	<testcase name="versions / a fix is a patch" time="0.006874" classname="test"/>
	<testcase name="versions / a feature outranks a fix" time="0.001539" classname="test"/>
	<testcase name="versions / a breaking change is a major" time="0.001104" classname="test"/>
	<testcase name="versions / chores release nothing" time="0.001101" classname="test"/>
	<testcase name="versions / a prerelease is finished" time="0.001193" classname="test"/>
	<testcase name="versions / before 1.0 a breaking change is a minor" time="0.001068" classname="test"/>
	<testcase name="versions / before 1.0 a feature is a patch" time="0.001021" classname="test"/>
	<testcase name="versions / a channel starts at zero" time="0.001961" classname="test"/>
	<testcase name="versions / a channel counts up" time="0.001333" classname="test"/>
	<testcase name="versions / a new channel starts again" time="0.001205" classname="test"/>
	<!-- tests 42 -->
	<!-- suites 0 -->
	<!-- pass 42 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 1316.865241 -->
</testsuites>
