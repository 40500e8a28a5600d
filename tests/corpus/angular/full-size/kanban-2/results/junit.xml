<testsuites id="" name="" tests="70" failures="0" skipped="0" errors="0">
<testsuite name="drag-and-drop.spec.ts" hostname="chromium" tests="19" failures="0" skipped="0" time="15.981" errors="0">
<testcase name="Drag and drop › a card goes from To do to Doing" classname="drag-and-drop.spec.ts" time="0.532">
</testcase>
<testcase name="Drag and drop › a card goes from To do to Review" classname="drag-and-drop.spec.ts" time="0.755">
</testcase>
<testcase name="Drag and drop › a card goes from To do to Done" classname="drag-and-drop.spec.ts" time="0.419">
</testcase>
<testcase name="Drag and drop › a card goes from Doing to To do" classname="drag-and-drop.spec.ts" time="1.133">
</testcase>
<testcase name="Drag and drop › a card goes from Doing to Review" classname="drag-and-drop.spec.ts" time="1.295">
</testcase>
<testcase name="Drag and drop › a card goes from Doing to Done" classname="drag-and-drop.spec.ts" time="0.678">
</testcase>
<testcase name="Drag and drop › a card goes from Review to To do" classname="drag-and-drop.spec.ts" time="0.351">
</testcase>
<testcase name="Drag and drop › a card goes from Review to Doing" classname="drag-and-drop.spec.ts" time="1.017">
</testcase>
<testcase name="Drag and drop › a card goes from Review to Done" classname="drag-and-drop.spec.ts" time="0.826">
</testcase>
<testcase name="Drag and drop › a card goes from Done to To do" classname="drag-and-drop.spec.ts" time="0.542">
</testcase>
<testcase name="Drag and drop › a card goes from Done to Doing" classname="drag-and-drop.spec.ts" time="1.065">
</testcase>
<testcase name="Drag and drop › a card goes from Done to Review" classname="drag-and-drop.spec.ts" time="1.121">
</testcase>
<testcase name="Drag and drop › the upper half of a card drops in front of it" classname="drag-and-drop.spec.ts" time="0.581">
</testcase>
<testcase name="Drag and drop › the lower half of a card drops behind it" classname="drag-and-drop.spec.ts" time="0.556">
</testcase>
<testcase name="Drag and drop › the space under the cards drops at the end" classname="drag-and-drop.spec.ts" time="0.756">
</testcase>
<testcase name="Drag and drop › a card can be reordered in its own column" classname="drag-and-drop.spec.ts" time="0.836">
</testcase>
<testcase name="Drag and drop › an emptied column still takes cards" classname="drag-and-drop.spec.ts" time="1.082">
</testcase>
<testcase name="Drag and drop › letting go outside the board changes nothing" classname="drag-and-drop.spec.ts" time="1.054">
</testcase>
<testcase name="Drag and drop › the column under the pointer is highlighted" classname="drag-and-drop.spec.ts" time="1.382">
</testcase>
</testsuite>
<testsuite name="keyboard.spec.ts" hostname="chromium" tests="15" failures="0" skipped="0" time="12.266" errors="0">
<testcase name="Keyboard › ArrowUp moves the focus" classname="keyboard.spec.ts" time="0.301">
</testcase>
<testcase name="Keyboard › ArrowDown moves the focus" classname="keyboard.spec.ts" time="1.180">
</testcase>
<testcase name="Keyboard › ArrowLeft moves the focus" classname="keyboard.spec.ts" time="0.562">
</testcase>
<testcase name="Keyboard › ArrowRight moves the focus" classname="keyboard.spec.ts" time="1.044">
</testcase>
<testcase name="Keyboard › ArrowUp carries a lifted card" classname="keyboard.spec.ts" time="1.159">
</testcase>
<testcase name="Keyboard › ArrowDown carries a lifted card" classname="keyboard.spec.ts" time="0.355">
</testcase>
<testcase name="Keyboard › ArrowLeft carries a lifted card" classname="keyboard.spec.ts" time="1.224">
</testcase>
<testcase name="Keyboard › ArrowRight carries a lifted card" classname="keyboard.spec.ts" time="0.659">
</testcase>
<testcase name="Keyboard › Space lifts and announces the card" classname="keyboard.spec.ts" time="0.455">
</testcase>
<testcase name="Keyboard › Space again drops it" classname="keyboard.spec.ts" time="0.965">
</testcase>
<testcase name="Keyboard › Escape puts it back after several steps" classname="keyboard.spec.ts" time="0.783">
</testcase>
<testcase name="Keyboard › a card stops at the first column" classname="keyboard.spec.ts" time="0.831">
</testcase>
<testcase name="Keyboard › a card stops at the top" classname="keyboard.spec.ts" time="1.168">
</testcase>
<testcase name="Keyboard › a shorter column takes the card at its end" classname="keyboard.spec.ts" time="0.421">
</testcase>
<testcase name="Keyboard › the focus stays on the carried card" classname="keyboard.spec.ts" time="1.159">
</testcase>
</testsuite>
<testsuite name="wip-limits.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="10.244" errors="0">
<testcase name="WIP limits › in cards › the header shows the use and the limit" classname="wip-limits.spec.ts" time="0.320">
</testcase>
<testcase name="WIP limits › in cards › a column at its limit is marked full" classname="wip-limits.spec.ts" time="0.764">
</testcase>
<testcase name="WIP limits › in cards › Doing refuses a card that does not fit" classname="wip-limits.spec.ts" time="1.058">
</testcase>
<testcase name="WIP limits › in cards › the refusal names the column and the card" classname="wip-limits.spec.ts" time="1.215">
</testcase>
<testcase name="WIP limits › in cards › Review takes the card and is marked over" classname="wip-limits.spec.ts" time="0.380">
</testcase>
<testcase name="WIP limits › in cards › a full column can be reordered" classname="wip-limits.spec.ts" time="1.394">
</testcase>
<testcase name="WIP limits › in cards › moving a card out makes room" classname="wip-limits.spec.ts" time="0.358">
</testcase>
<testcase name="WIP limits › in points › the header shows the use and the limit" classname="wip-limits.spec.ts" time="0.605">
</testcase>
<testcase name="WIP limits › in points › a column at its limit is marked full" classname="wip-limits.spec.ts" time="0.951">
</testcase>
<testcase name="WIP limits › in points › Doing refuses a card that does not fit" classname="wip-limits.spec.ts" time="0.630">
</testcase>
<testcase name="WIP limits › in points › the refusal names the column and the card" classname="wip-limits.spec.ts" time="1.182">
</testcase>
<testcase name="WIP limits › in points › Review takes the card and is marked over" classname="wip-limits.spec.ts" time="0.303">
</testcase>
<testcase name="WIP limits › in points › a full column can be reordered" classname="wip-limits.spec.ts" time="0.549">
</testcase>
<testcase name="WIP limits › in points › moving a card out makes room" classname="wip-limits.spec.ts" time="0.535">
</testcase>
</testsuite>
<testsuite name="swimlanes.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="6.462" errors="0">
<testcase name="Swimlanes › teams run from A to Z" classname="swimlanes.spec.ts" time="0.797">
</testcase>
<testcase name="Swimlanes › cards with no team come last" classname="swimlanes.spec.ts" time="0.710">
</testcase>
<testcase name="Swimlanes › each lane shows its count" classname="swimlanes.spec.ts" time="0.431">
</testcase>
<testcase name="Swimlanes › priorities keep their given order" classname="swimlanes.spec.ts" time="0.416">
</testcase>
<testcase name="Swimlanes › an emptied priority lane stays" classname="swimlanes.spec.ts" time="0.424">
</testcase>
<testcase name="Swimlanes › an emptied team lane goes" classname="swimlanes.spec.ts" time="0.417">
</testcase>
<testcase name="Swimlanes › a drop in another lane changes the team" classname="swimlanes.spec.ts" time="0.796">
</testcase>
<testcase name="Swimlanes › a drop in another lane changes the priority" classname="swimlanes.spec.ts" time="0.573">
</testcase>
<testcase name="Swimlanes › a drop can change lane and column at once" classname="swimlanes.spec.ts" time="0.800">
</testcase>
<testcase name="Swimlanes › a lane collapses and opens again" classname="swimlanes.spec.ts" time="0.551">
</testcase>
<testcase name="Swimlanes › regrouping keeps earlier moves" classname="swimlanes.spec.ts" time="0.547">
</testcase>
</testsuite>
<testsuite name="undo-and-redo.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="9.866" errors="0">
<testcase name="Undo and redo › both buttons start disabled" classname="undo-and-redo.spec.ts" time="0.962">
</testcase>
<testcase name="Undo and redo › undo takes back a move" classname="undo-and-redo.spec.ts" time="0.657">
</testcase>
<testcase name="Undo and redo › undo restores the position in the column" classname="undo-and-redo.spec.ts" time="1.088">
</testcase>
<testcase name="Undo and redo › undo brings back an archived card" classname="undo-and-redo.spec.ts" time="0.894">
</testcase>
<testcase name="Undo and redo › redo repeats the move" classname="undo-and-redo.spec.ts" time="1.010">
</testcase>
<testcase name="Undo and redo › several steps unwind in order" classname="undo-and-redo.spec.ts" time="0.876">
</testcase>
<testcase name="Undo and redo › a new move discards the redo steps" classname="undo-and-redo.spec.ts" time="0.635">
</testcase>
<testcase name="Undo and redo › only five steps are kept" classname="undo-and-redo.spec.ts" time="0.952">
</testcase>
<testcase name="Undo and redo › a drop in the same place is not a step" classname="undo-and-redo.spec.ts" time="0.953">
</testcase>
<testcase name="Undo and redo › Control+Z undoes" classname="undo-and-redo.spec.ts" time="0.865">
</testcase>
<testcase name="Undo and redo › Control+Shift+Z redoes" classname="undo-and-redo.spec.ts" time="0.974">
</testcase>
</testsuite>
</testsuites>
