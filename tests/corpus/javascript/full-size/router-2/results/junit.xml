<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="guards :: a redirect carries its parameter" time="0.005952" classname="test"/>
	<testcase name="guards :: redirects chain" time="0.000761" classname="test"/>
	<testcase name="guards :: a parent's guard covers its children" time="0.000816" classname="test"/>
	<testcase name="guards :: guards run again on going back" time="0.001108" classname="test"/>
	<testcase name="guards :: an unsaved note holds the page until saved" time="0.000755" classname="test"/>
	<testcase name="guards :: an unsaved note also stops the back button" time="0.000434" classname="test"/>
	<testcase name="history :: starts with nowhere to go" time="0.005853" classname="test"/>
	<testcase name="history :: back and then forward" time="0.000748" classname="test"/>
	<testcase name="history :: a new page discards the forward entries" time="0.000766" classname="test"/>
	<testcase name="history :: the same address is not stacked" time="0.000428" classname="test"/>
	<testcase name="history :: reordering replaces the entry" time="0.010791" classname="test"/>
	<testcase name="paths :: the root" time="0.003744" classname="test"/>
	<testcase name="paths :: a numeric parameter" time="0.000568" classname="test"/>
	<testcase name="paths :: a fixed segment beats a parameter" time="0.000445" classname="test"/>
	<testcase name="paths :: parameters are decoded" time="0.000401" classname="test"/>
	<testcase name="paths :: an optional parameter left out" time="0.000391" classname="test"/>
	<testcase name="paths :: an optional parameter given" time="0.000293" classname="test"/>
	<testcase name="paths :: a parameter that breaks its constraint" time="0.000358" classname="test"/>
	<testcase name="paths :: a wildcard takes the remainder" time="0.000415" classname="test"/>
	<testcase name="paths :: case and a trailing slash do not matter" time="0.000611" classname="test"/>
	<testcase name="paths :: surplus segments" time="0.000450" classname="test"/>
	<testcase name="paths :: a child route belongs to its parent's section" time="0.000469" classname="test"/>
	<testcase name="query :: defaults apply" time="0.017683" classname="test"/>
	<testcase name="query :: repeated keys make a list" time="0.000939" classname="test"/>
	<testcase name="query :: unusable values fall back" time="0.000608" classname="test"/>
	<testcase name="query :: a bare key is a flag" time="0.000576" classname="test"/>
	<testcase name="query :: links keep other keys, in order" time="0.001090" classname="test"/>
	<testcase name="query :: links leave defaults out" time="0.000700" classname="test"/>
	<testcase name="query :: links repeat the key of a list" time="0.000604" classname="test"/>
	<testcase name="scroll :: a new page opens at the top" time="0.018422" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected  {+   scrollTop: 500-   scrollTop: 0  }">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected  {+   scrollTop: 500-   scrollTop: 0  }">
Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

  {
+   scrollTop: 500
-   scrollTop: 0
  }
    at AsyncResource.runInAsyncScope (node:async_hooks:206:9) {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
    {
  +   scrollTop: 500
  -   scrollTop: 0
    }
      at Object.sees (oracle/visitor.js:16:14)
      at oracle/scroll.test.js:8:11
      at TestContext.&lt;anonymous> (oracle/visitor.js:21:90)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at node:internal/test_runner/harness:255:12
      at node:internal/process/task_queues:140:7
      at AsyncResource.runInAsyncScope (node:async_hooks:206:9)
      at AsyncResource.runMicrotask (node:internal/process/task_queues:137:8) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: { scrollTop: 500 },
    expected: { scrollTop: 0 },
    operator: 'deepStrictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="scroll :: a fragment jumps to its section" time="0.000826" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected  {+   scrollTop: 0-   scrollTop: 880  }">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected  {+   scrollTop: 0-   scrollTop: 880  }">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

  {
+   scrollTop: 0
-   scrollTop: 880
  }] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
    {
  +   scrollTop: 0
  -   scrollTop: 880
    }
      at Object.sees (oracle/visitor.js:16:14)
      at oracle/scroll.test.js:13:11
      at TestContext.&lt;anonymous> (oracle/visitor.js:21:90)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: { scrollTop: 0 },
    expected: { scrollTop: 880 },
    operator: 'deepStrictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="scroll :: each entry gets its position back" time="0.001225" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected  {+   scrollTop: 120-   scrollTop: 500  }">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected  {+   scrollTop: 120-   scrollTop: 500  }">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

  {
+   scrollTop: 120
-   scrollTop: 500
  }] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
    {
  +   scrollTop: 120
  -   scrollTop: 500
    }
      at Object.sees (oracle/visitor.js:16:14)
      at oracle/scroll.test.js:21:11
      at TestContext.&lt;anonymous> (oracle/visitor.js:21:90)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: { scrollTop: 120 },
    expected: { scrollTop: 500 },
    operator: 'deepStrictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="scroll :: a saved position wins over the fragment" time="0.000597" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected  {+   scrollTop: 10-   scrollTop: 60  }">
		<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected  {+   scrollTop: 10-   scrollTop: 60  }">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

  {
+   scrollTop: 10
-   scrollTop: 60
  }] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
    {
  +   scrollTop: 10
  -   scrollTop: 60
    }
      at Object.sees (oracle/visitor.js:16:14)
      at oracle/scroll.test.js:31:11
      at TestContext.&lt;anonymous> (oracle/visitor.js:21:90)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: { scrollTop: 10 },
    expected: { scrollTop: 60 },
    operator: 'deepStrictEqual'
  }
}
		</failure>
	</testcase>
	<!-- tests 33 -->
	<!-- suites 0 -->
	<!-- pass 29 -->
	<!-- fail 4 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 1019.996375 -->
</testsuites>
