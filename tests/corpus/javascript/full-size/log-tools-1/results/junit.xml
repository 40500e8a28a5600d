<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="alerting - fires at the threshold and clears later" time="0.004499" classname="test"/>
	<testcase name="alerting - spread-out errors stay quiet" time="0.000575" classname="test"/>
	<testcase name="alerting - the window slides over the minute mark" time="0.000635" classname="test"/>
	<testcase name="alerting - a burst is one alert" time="0.000567" classname="test"/>
	<testcase name="alerting - fires again after clearing" time="0.000593" classname="test"/>
	<testcase name="alerting - worse levels count and milder ones do not" time="0.000409" classname="test"/>
	<testcase name="alerting - counts for each service" time="0.000528" classname="test"/>
	<testcase name="alerting - a bad rule is refused" time="0.000289" classname="test"/>
	<testcase name="grouping - numbers do not separate messages" time="0.003919" classname="test"/>
	<testcase name="grouping - ids and quoted values" time="0.000645" classname="test"/>
	<testcase name="grouping - commonest first" time="0.000413" classname="test"/>
	<testcase name="grouping - different origins stay apart" time="0.000527" classname="test"/>
	<testcase name="grouping - a moved line is the same origin" time="0.000483" classname="test"/>
	<testcase name="grouping - first and last seen ignore file order" time="0.000300" classname="test"/>
	<testcase name="latency - nearest-rank percentiles" time="0.007980" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected+ []- [-   '12:00:00 20 100ms 190ms 200ms'- ]">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected+ []- [-   '12:00:00 20 100ms 190ms 200ms'- ]">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

+ []
- [
-   '12:00:00 20 100ms 190ms 200ms'
- ]] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
  + []
  - [
  -   '12:00:00 20 100ms 190ms 200ms'
  - ]
      at TestContext.&lt;anonymous> (oracle/latency.test.js:10:3)
      at async Test.run (node:internal/test_runner/test:797:9)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: [],
    expected: [ '12:00:00 20 100ms 190ms 200ms' ],
    operator: 'deepStrictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="latency - buckets start on the minute" time="0.000844" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected+ []- [-   '12:00:00 1',-   '12:01:00 1'- ]">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected+ []- [-   '12:00:00 1',-   '12:01:00 1'- ]">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

+ []
- [
-   '12:00:00 1',
-   '12:01:00 1'
- ]] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
  + []
  - [
  -   '12:00:00 1',
  -   '12:01:00 1'
  - ]
      at TestContext.&lt;anonymous> (oracle/latency.test.js:14:3)
      at async Test.run (node:internal/test_runner/test:797:9)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: [],
    expected: [ '12:00:00 1', '12:01:00 1' ],
    operator: 'deepStrictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="latency - empty buckets are listed" time="0.000805" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ undefined- '12:01:00 0 - - -'">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ undefined- '12:01:00 0 - - -'">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ undefined
- '12:01:00 0 - - -'] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + undefined
  - '12:01:00 0 - - -'
      at TestContext.&lt;anonymous> (oracle/latency.test.js:18:3)
      at async Test.run (node:internal/test_runner/test:797:9)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: undefined,
    expected: '12:01:00 0 - - -',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="latency - values with units" time="0.000586" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected+ []- [-   '12:00:00 2 40ms 1.5s 1.5s'- ]">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected+ []- [-   '12:00:00 2 40ms 1.5s 1.5s'- ]">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

+ []
- [
-   '12:00:00 2 40ms 1.5s 1.5s'
- ]] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
  + []
  - [
  -   '12:00:00 2 40ms 1.5s 1.5s'
  - ]
      at TestContext.&lt;anonymous> (oracle/latency.test.js:22:3)
      at async Test.run (node:internal/test_runner/test:797:9)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: [],
    expected: [ '12:00:00 2 40ms 1.5s 1.5s' ],
    operator: 'deepStrictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="latency - wider buckets skip lines with no timing" time="0.000533" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected+ []- [-   '12:00:00 2 5ms 9ms 9ms'- ]">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected+ []- [-   '12:00:00 2 5ms 9ms 9ms'- ]">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

+ []
- [
-   '12:00:00 2 5ms 9ms 9ms'
- ]] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
  + []
  - [
  -   '12:00:00 2 5ms 9ms 9ms'
  - ]
      at TestContext.&lt;anonymous> (oracle/latency.test.js:26:3)
      at async Test.run (node:internal/test_runner/test:797:9)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: [],
    expected: [ '12:00:00 2 5ms 9ms 9ms' ],
    operator: 'deepStrictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="parsing - JSON lines" time="0.004951" classname="test"/>
	<testcase name="parsing - numeric levels and epoch seconds" time="0.000571" classname="test"/>
	<testcase name="parsing - logfmt with quotes" time="0.000890" classname="test"/>
	<testcase name="parsing - access log with a zone" time="0.000669" classname="test"/>
	<testcase name="parsing - a stack joins the line above" time="0.000591" classname="test"/>
	<testcase name="parsing - broken JSON is kept as text" time="0.000578" classname="test"/>
	<testcase name="parsing - blank lines are skipped" time="0.000621" classname="test"/>
	<testcase name="redaction - e-mail keeps its first letter and domain" time="0.003155" classname="test"/>
	<testcase name="redaction - bearer tokens" time="0.000413" classname="test"/>
	<testcase name="redaction - secret fields at any depth" time="0.000881" classname="test"/>
	<testcase name="redaction - extra keys" time="0.000377" classname="test"/>
	<testcase name="redaction - card numbers keep four digits" time="0.000479" classname="test"/>
	<testcase name="redaction - card numbers in fields" time="0.000408" classname="test"/>
	<testcase name="redaction - a long order number is left alone" time="0.000264" classname="test"/>
	<!-- tests 33 -->
	<!-- suites 0 -->
	<!-- pass 28 -->
	<!-- fail 5 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 976.698801 -->
</testsuites>
