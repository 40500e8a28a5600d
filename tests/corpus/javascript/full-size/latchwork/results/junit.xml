<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="audit: an untouched download verifies" time="0.004157" classname="test"/>
	<testcase name="audit: an edit is located" time="0.000953" classname="test"/>
	<testcase name="audit: a removed line is noticed" time="0.001755" classname="test"/>
	<testcase name="audit: a short copy is noticed" time="0.000735" classname="test"/>
	<testcase name="audit: a damaged line is reported" time="0.000605" classname="test"/>
	<testcase name="audit: entries are numbered" time="0.001114" classname="test"/>
	<testcase name="audit: PINs are not written down" time="0.000575" classname="test"/>
	<testcase name="codes: the current code opens the door" time="0.004306" classname="test"/>
	<testcase name="codes: a space in the middle is fine" time="0.000824" classname="test"/>
	<testcase name="codes: a slow token is tolerated" time="0.001579" classname="test"/>
	<testcase name="codes: a fast token is tolerated" time="0.000759" classname="test"/>
	<testcase name="codes: a minute-old code is refused" time="0.000873" classname="test"/>
	<testcase name="codes: a short code is refused" time="0.000380" classname="test"/>
	<testcase name="codes: a code works once" time="0.001481" classname="test"/>
	<testcase name="codes: an older code is no good after a newer one" time="0.000690" classname="test"/>
	<testcase name="codes: the next code works after the last" time="0.000890" classname="test"/>
	<testcase name="lockout: the third miss locks the keypad" time="0.004679" classname="test"/>
	<testcase name="lockout: the right PIN waits like any other" time="0.001866" classname="test"/>
	<testcase name="lockout: each lock is longer, up to half an hour" time="0.003154" classname="test"/>
	<testcase name="lockout: old misses drop off" time="0.000894" classname="test"/>
	<testcase name="lockout: other badges are unaffected" time="0.000866" classname="test"/>
	<testcase name="lockout: reception can lift it" time="0.000809" classname="test"/>
	<testcase name="passback: a badge cannot come in twice" time="0.003219" classname="test"/>
	<testcase name="passback: leaving clears the way" time="0.000546" classname="test"/>
	<testcase name="passback: inner doors need the outer one first" time="0.000462" classname="test"/>
	<testcase name="passback: a position is forgotten after twelve hours" time="0.001403" classname="test"/>
	<testcase name="passback: reception can forgive" time="0.000837" classname="test"/>
	<testcase name="passback: a room fills up" time="0.001393" classname="test"/>
	<testcase name="passback: the muster follows people" time="0.001352" classname="test"/>
	<testcase name="permissions: a stranger is refused" time="0.002617" classname="test"/>
	<testcase name="permissions: grants are inherited through two roles" time="0.000901" classname="test"/>
	<testcase name="permissions: hours end on the minute" time="0.000338" classname="test"/>
	<testcase name="permissions: weekends are shut" time="0.000272" classname="test"/>
	<testcase name="permissions: Friday's night shift runs into Saturday" time="0.000392" classname="test"/>
	<testcase name="permissions: there is no shift early on Monday" time="0.000251" classname="test"/>
	<testcase name="permissions: a pass expires" time="0.000184" classname="test"/>
	<testcase name="permissions: a wildcard covers the shops only" time="0.000667" classname="test"/>
	<testcase name="permissions: a denial beats an inherited grant" time="0.000656" classname="test"/>
	<testcase name="permissions: suspension can be lifted" time="0.000649" classname="test"/>
	<!-- tests 39 -->
	<!-- suites 0 -->
	<!-- pass 39 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 868.308357 -->
</testsuites>
