<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="contents: headings get anchors" time="0.014097" classname="test"/>
	<testcase name="contents: repeated headings are numbered" time="0.005827" classname="test"/>
	<testcase name="contents: entries link to the anchors" time="0.000958" classname="test"/>
	<testcase name="contents: subheadings nest" time="0.001401" classname="test"/>
	<testcase name="contents: fourth-level headings are left out" time="0.000916" classname="test"/>
	<testcase name="contents: one heading needs no list" time="0.000749" classname="test"/>
	<testcase name="feed: newest first" time="0.009215" classname="test"/>
	<testcase name="feed: keeps to the limit" time="0.001252" classname="test"/>
	<testcase name="feed: is as fresh as its latest edit" time="0.001190" classname="test"/>
	<testcase name="feed: titles are escaped" time="0.000809" classname="test"/>
	<testcase name="feed: links in the text become absolute" time="0.001379" classname="test"/>
	<testcase name="feed: pictures resolve against their post" time="0.005461" classname="test"/>
	<testcase name="feed: the summary is cut at a word" time="0.013672" classname="test"/>
	<testcase name="frontmatter: a quoted title keeps its colon and hash" time="0.008649" classname="test"/>
	<testcase name="frontmatter: comments are dropped" time="0.001053" classname="test"/>
	<testcase name="frontmatter: dates are dates" time="0.000777" classname="test"/>
	<testcase name="frontmatter: an inline list" time="0.002212" classname="test"/>
	<testcase name="frontmatter: a block list" time="0.000911" classname="test"/>
	<testcase name="frontmatter: false is not a string" time="0.000783" classname="test"/>
	<testcase name="frontmatter: a missing title names the file" time="0.001039" classname="test"/>
	<testcase name="frontmatter: an unclosed block is an error" time="0.000376" classname="test"/>
	<testcase name="markdown: paragraphs join their lines" time="0.007683" classname="test"/>
	<testcase name="markdown: emphasis nests" time="0.001072" classname="test"/>
	<testcase name="markdown: code spans are literal" time="0.000785" classname="test"/>
	<testcase name="markdown: links" time="0.000927" classname="test"/>
	<testcase name="markdown: images" time="0.000735" classname="test"/>
	<testcase name="markdown: backslash escapes" time="0.000753" classname="test"/>
	<testcase name="markdown: fences keep blank lines" time="0.001063" classname="test"/>
	<testcase name="markdown: quotes hold blocks" time="0.001882" classname="test"/>
	<testcase name="markdown: lists nest" time="0.001554" classname="test"/>
	<testcase name="typography: double quotes curl" time="0.009557" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ '&lt;p>a &amp;quot;proof&amp;quot; copy&lt;/p>'- '&lt;p>a “proof” copy&lt;/p>'        ^">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ '&lt;p>a &amp;quot;proof&amp;quot; copy&lt;/p>'- '&lt;p>a “proof” copy&lt;/p>'        ^">
Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ '&lt;p>a &amp;quot;proof&amp;quot; copy&lt;/p>'
- '&lt;p>a “proof” copy&lt;/p>'
        ^
    at AsyncResource.runInAsyncScope (node:async_hooks:206:9) {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + '&lt;p>a &amp;quot;proof&amp;quot; copy&lt;/p>'
  - '&lt;p>a “proof” copy&lt;/p>'
          ^
      at TestContext.&lt;anonymous> (oracle/typography.test.js:13:44)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at node:internal/test_runner/harness:255:12
      at node:internal/process/task_queues:140:7
      at AsyncResource.runInAsyncScope (node:async_hooks:206:9)
      at AsyncResource.runMicrotask (node:internal/process/task_queues:137:8) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: '&lt;p>a &amp;quot;proof&amp;quot; copy&lt;/p>',
    expected: '&lt;p>a “proof” copy&lt;/p>',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="typography: apostrophes curl" time="0.001246" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ &amp;quot;&lt;p>the printer's mark&lt;/p>&amp;quot;- '&lt;p>the printer’s mark&lt;/p>'">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ &amp;quot;&lt;p>the printer's mark&lt;/p>&amp;quot;- '&lt;p>the printer’s mark&lt;/p>'">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ "&lt;p>the printer's mark&lt;/p>"
- '&lt;p>the printer’s mark&lt;/p>'] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + "&lt;p>the printer's mark&lt;/p>"
  - '&lt;p>the printer’s mark&lt;/p>'
      at TestContext.&lt;anonymous> (oracle/typography.test.js:13:44)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: "&lt;p>the printer's mark&lt;/p>",
    expected: '&lt;p>the printer’s mark&lt;/p>',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="typography: two hyphens make an en dash" time="0.000951" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ '&lt;p>pages 4--9&lt;/p>'- '&lt;p>pages 4–9&lt;/p>'             ^">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ '&lt;p>pages 4--9&lt;/p>'- '&lt;p>pages 4–9&lt;/p>'             ^">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ '&lt;p>pages 4--9&lt;/p>'
- '&lt;p>pages 4–9&lt;/p>'
             ^] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + '&lt;p>pages 4--9&lt;/p>'
  - '&lt;p>pages 4–9&lt;/p>'
               ^
      at TestContext.&lt;anonymous> (oracle/typography.test.js:13:44)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: '&lt;p>pages 4--9&lt;/p>',
    expected: '&lt;p>pages 4–9&lt;/p>',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="typography: three hyphens make an em dash" time="0.001041" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ '&lt;p>wait---no&lt;/p>'- '&lt;p>wait—no&lt;/p>'          ^">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ '&lt;p>wait---no&lt;/p>'- '&lt;p>wait—no&lt;/p>'          ^">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ '&lt;p>wait---no&lt;/p>'
- '&lt;p>wait—no&lt;/p>'
          ^] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + '&lt;p>wait---no&lt;/p>'
  - '&lt;p>wait—no&lt;/p>'
            ^
      at TestContext.&lt;anonymous> (oracle/typography.test.js:13:44)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: '&lt;p>wait---no&lt;/p>',
    expected: '&lt;p>wait—no&lt;/p>',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="typography: three dots make an ellipsis" time="0.000874" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ '&lt;p>and so...&lt;/p>'- '&lt;p>and so…&lt;/p>'            ^">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ '&lt;p>and so...&lt;/p>'- '&lt;p>and so…&lt;/p>'            ^">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ '&lt;p>and so...&lt;/p>'
- '&lt;p>and so…&lt;/p>'
            ^] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + '&lt;p>and so...&lt;/p>'
  - '&lt;p>and so…&lt;/p>'
              ^
      at TestContext.&lt;anonymous> (oracle/typography.test.js:13:44)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: '&lt;p>and so...&lt;/p>',
    expected: '&lt;p>and so…&lt;/p>',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<testcase name="typography: prose changes but code does not" time="0.000844" classname="test" failure="Expected values to be strictly equal:+ actual - expected+ &amp;quot;&lt;p>it's &lt;code>a--b&lt;/code>&lt;/p>&amp;quot;- '&lt;p>it’s &lt;code>a--b&lt;/code>&lt;/p>'">
		<failure type="testCodeFailure" message="Expected values to be strictly equal:+ actual - expected+ &amp;quot;&lt;p>it's &lt;code>a--b&lt;/code>&lt;/p>&amp;quot;- '&lt;p>it’s &lt;code>a--b&lt;/code>&lt;/p>'">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:
+ actual - expected

+ "&lt;p>it's &lt;code>a--b&lt;/code>&lt;/p>"
- '&lt;p>it’s &lt;code>a--b&lt;/code>&lt;/p>'] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  + actual - expected
  
  + "&lt;p>it's &lt;code>a--b&lt;/code>&lt;/p>"
  - '&lt;p>it’s &lt;code>a--b&lt;/code>&lt;/p>'
      at TestContext.&lt;anonymous> (oracle/typography.test.js:13:44)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Test.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: "&lt;p>it's &lt;code>a--b&lt;/code>&lt;/p>",
    expected: '&lt;p>it’s &lt;code>a--b&lt;/code>&lt;/p>',
    operator: 'strictEqual'
  }
}
		</failure>
	</testcase>
	<!-- tests 36 -->
	<!-- suites 0 -->
	<!-- pass 30 -->
	<!-- fail 6 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 1709.386436 -->
</testsuites>
