<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="soft close: an early bid leaves the clock alone" time="0.005718" classname="test"/>
	<testcase name="soft close: a late bid puts two minutes back" time="0.001251" classname="test"/>
	<testcase name="soft close: extensions follow one another" time="0.002924" classname="test"/>
	<testcase name="soft close: there is a longest overrun" time="0.002833" classname="test"/>
	<testcase name="soft close: the leader cannot buy time" time="0.012931" classname="test"/>
	<testcase name="soft close: nothing is taken after the end" time="0.000815" classname="test"/>
	<testcase name="falling price: holds, then drops" time="0.005109" classname="test"/>
	<testcase name="falling price: counts down to the drop" time="0.000660" classname="test"/>
	<testcase name="falling price: rests on the floor" time="0.000688" classname="test"/>
	<testcase name="falling price: each buyer pays the price of the moment" time="0.002746" classname="test"/>
	<testcase name="falling price: a large order takes what is left" time="0.001408" classname="test"/>
	<testcase name="falling price: stops once sold out" time="0.000670" classname="test"/>
	<testcase name="proxy bidding: a lone bidder pays the opening price" time="0.005676" classname="test"/>
	<testcase name="proxy bidding: the house answers a lower bid" time="0.001720" classname="test"/>
	<testcase name="proxy bidding: a higher maximum leads by one step" time="0.002061" classname="test"/>
	<testcase name="proxy bidding: the earlier of equal maximums holds" time="0.001222" classname="test"/>
	<testcase name="proxy bidding: raising your own maximum costs nothing" time="0.012493" classname="test"/>
	<testcase name="proxy bidding: steps widen with the price" time="0.001437" classname="test"/>
	<testcase name="proxy bidding: less than a step is refused" time="0.001248" classname="test"/>
	<testcase name="proxy bidding: the price jumps to a reserve that is covered" time="0.001854" classname="test"/>
	<testcase name="sealed bids: only the number of envelopes shows at first" time="0.005569" classname="test"/>
	<testcase name="sealed bids: best first, and the earlier of a tie" time="0.002518" classname="test"/>
	<testcase name="sealed bids: a new envelope replaces the old" time="0.000816" classname="test"/>
	<testcase name="sealed bids: nothing under the reserve counts" time="0.000605" classname="test"/>
	<testcase name="sealed bids: the winner pays the second price" time="0.006803" classname="test"/>
	<testcase name="sealed bids: an unopposed winner pays the reserve" time="0.000925" classname="test"/>
	<testcase name="sealed bids: several winners all pay the best losing bid" time="0.006597" classname="test"/>
	<testcase name="withdrawal: the only bid leaves the lot empty" time="0.007873" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ 'Paddle 1 at £20'- 'No bids'">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ 'Paddle 1 at £20'- 'No bids'">
Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ 'Paddle 1 at £20'
- 'No bids'
    at AsyncResource.runInAsyncScope (node:async_hooks:206:9) {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + 'Paddle 1 at £20'
  - 'No bids'
      at TestContext.&lt;anonymous> (oracle/withdrawal.test.js:8:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at node:internal/test_runner/harness:255:12
      at node:internal/process/task_queues:140:7
      at AsyncResource.runInAsyncScope (node:async_hooks:206:9)
      at AsyncResource.runMicrotask (node:internal/process/task_queues:137:8) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 'Paddle 1 at £20',
    expected: 'No bids',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="withdrawal: the lead passes to the runner-up" time="0.004165" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ 'Paddle 2 at £55'- 'Paddle 1 at £20'          ^">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ 'Paddle 2 at £55'- 'Paddle 1 at £20'          ^">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ 'Paddle 2 at £55'
- 'Paddle 1 at £20'
          ^] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + 'Paddle 2 at £55'
  - 'Paddle 1 at £20'
            ^
      at TestContext.&lt;anonymous> (oracle/withdrawal.test.js:12:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 'Paddle 2 at £55',
    expected: 'Paddle 1 at £20',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="withdrawal: the price falls when the underbidder goes" time="0.002395" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ 'Paddle 1 at £65'- 'Paddle 1 at £32'                ^">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ 'Paddle 1 at £65'- 'Paddle 1 at £32'                ^">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ 'Paddle 1 at £65'
- 'Paddle 1 at £32'
                ^] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + 'Paddle 1 at £65'
  - 'Paddle 1 at £32'
                  ^
      at TestContext.&lt;anonymous> (oracle/withdrawal.test.js:16:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 'Paddle 1 at £65',
    expected: 'Paddle 1 at £32',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="withdrawal: a paddle with no bid is told so" time="0.006384" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ 'That cannot be done here.'- 'You have no bid on this lot.'">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ 'That cannot be done here.'- 'You have no bid on this lot.'">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ 'That cannot be done here.'
- 'You have no bid on this lot.'] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + 'That cannot be done here.'
  - 'You have no bid on this lot.'
      at TestContext.&lt;anonymous> (oracle/withdrawal.test.js:20:10)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 'That cannot be done here.',
    expected: 'You have no bid on this lot.',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<!-- tests 31 -->
	<!-- suites 0 -->
	<!-- pass 27 -->
	<!-- fail 4 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 1135.513148 -->
</testsuites>
