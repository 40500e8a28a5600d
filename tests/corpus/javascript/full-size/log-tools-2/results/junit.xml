<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="alerting - fires at the threshold and clears later" time="0.004786" classname="test"/>
	<testcase name="alerting - spread-out errors stay quiet" time="0.000746" classname="test"/>
	<testcase name="alerting - the window slides over the minute mark" time="0.000597" classname="test"/>
	<testcase name="alerting - a burst is one alert" time="0.000485" classname="test"/>
	<testcase name="alerting - fires again after clearing" time="0.000601" classname="test"/>
	<testcase name="alerting - worse levels count and milder ones do not" time="0.000415" classname="test"/>
	<testcase name="alerting - counts for each service" time="0.000439" classname="test"/>
	<testcase name="alerting - a bad rule is refused" time="0.000338" classname="test"/>
	<testcase name="grouping - numbers do not separate messages" time="0.004823" classname="test"/>
	<testcase name="grouping - ids and quoted values" time="0.000819" classname="test"/>
	<testcase name="grouping - commonest first" time="0.000503" classname="test"/>
	<testcase name="grouping - different origins stay apart" time="0.000497" classname="test"/>
	<testcase name="grouping - a moved line is the same origin" time="0.000558" classname="test"/>
	<testcase name="grouping - first and last seen ignore file order" time="0.000524" classname="test"/>
	<testcase name="latency - nearest-rank percentiles" time="0.004778" classname="test"/>
	<testcase name="latency - buckets start on the minute" time="0.000650" classname="test"/>
	<testcase name="latency - empty buckets are listed" time="0.000597" classname="test"/>
	<testcase name="latency - values with units" time="0.000423" classname="test"/>
	<testcase name="latency - wider buckets skip lines with no timing" time="0.000672" classname="test"/>
	<testcase name="parsing - JSON lines" time="0.004075" classname="test"/>
	<testcase name="parsing - numeric levels and epoch seconds" time="0.000475" classname="test"/>
	<testcase name="parsing - logfmt with quotes" time="0.000802" classname="test"/>
	<testcase name="parsing - access log with a zone" time="0.000531" classname="test"/>
	<testcase name="parsing - a stack joins the line above" time="0.000415" classname="test"/>
	<testcase name="parsing - broken JSON is kept as text" time="0.000439" classname="test"/>
	<testcase name="parsing - blank lines are skipped" time="0.000336" classname="test"/>
	<testcase name="redaction - e-mail keeps its first letter and domain" time="0.004166" classname="test"/>
	<testcase name="redaction - bearer tokens" time="0.000679" classname="test"/>
	<testcase name="redaction - secret fields at any depth" time="0.001198" classname="test"/>
	<testcase name="redaction - extra keys" time="0.000684" classname="test"/>
	<testcase name="redaction - card numbers keep four digits" time="0.000610" classname="test"/>
	<testcase name="redaction - card numbers in fields" time="0.000383" classname="test"/>
	<testcase name="redaction - a long order number is left alone" time="0.000401" classname="test"/>
	<!-- tests 33 -->
	<!-- suites 0 -->
	<!-- pass 33 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 869.102945 -->
</testsuites>
