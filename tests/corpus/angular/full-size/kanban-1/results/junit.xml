<testsuites id="" name="" tests="70" failures="0" skipped="0" errors="0">
<testsuite name="drag-and-drop.spec.ts" hostname="chromium" tests="19" failures="0" skipped="0" time="16.296" errors="0">
<testcase name="Drag and drop › a card goes from To do to Doing" classname="drag-and-drop.spec.ts" time="0.438">
</testcase>
<testcase name="Drag and drop › a card goes from To do to Review" classname="drag-and-drop.spec.ts" time="0.499">
</testcase>
<testcase name="Drag and drop › a card goes from To do to Done" classname="drag-and-drop.spec.ts" time="1.099">
</testcase>
<testcase name="Drag and drop › a card goes from Doing to To do" classname="drag-and-drop.spec.ts" time="1.280">
</testcase>
<testcase name="Drag and drop › a card goes from Doing to Review" classname="drag-and-drop.spec.ts" time="0.346">
</testcase>
<testcase name="Drag and drop › a card goes from Doing to Done" classname="drag-and-drop.spec.ts" time="1.122">
</testcase>
<testcase name="Drag and drop › a card goes from Review to To do" classname="drag-and-drop.spec.ts" time="1.243">
</testcase>
<testcase name="Drag and drop › a card goes from Review to Doing" classname="drag-and-drop.spec.ts" time="0.638">
</testcase>
<testcase name="Drag and drop › a card goes from Review to Done" classname="drag-and-drop.spec.ts" time="0.364">
</testcase>
<testcase name="Drag and drop › a card goes from Done to To do" classname="drag-and-drop.spec.ts" time="0.844">
</testcase>
<testcase name="Drag and drop › a card goes from Done to Doing" classname="drag-and-drop.spec.ts" time="0.853">
</testcase>
<testcase name="Drag and drop › a card goes from Done to Review" classname="drag-and-drop.spec.ts" time="0.842">
</testcase>
<testcase name="Drag and drop › the upper half of a card drops in front of it" classname="drag-and-drop.spec.ts" time="0.314">
</testcase>
<testcase name="Drag and drop › the lower half of a card drops behind it" classname="drag-and-drop.spec.ts" time="1.395">
</testcase>
<testcase name="Drag and drop › the space under the cards drops at the end" classname="drag-and-drop.spec.ts" time="1.341">
</testcase>
<testcase name="Drag and drop › a card can be reordered in its own column" classname="drag-and-drop.spec.ts" time="1.341">
</testcase>
<testcase name="Drag and drop › an emptied column still takes cards" classname="drag-and-drop.spec.ts" time="0.823">
</testcase>
<testcase name="Drag and drop › letting go outside the board changes nothing" classname="drag-and-drop.spec.ts" time="1.119">
</testcase>
<testcase name="Drag and drop › the column under the pointer is highlighted" classname="drag-and-drop.spec.ts" time="0.395">
</testcase>
</testsuite>
<testsuite name="keyboard.spec.ts" hostname="chromium" tests="15" failures="0" skipped="0" time="13.298" errors="0">
<testcase name="Keyboard › ArrowUp moves the focus" classname="keyboard.spec.ts" time="0.781">
</testcase>
<testcase name="Keyboard › ArrowDown moves the focus" classname="keyboard.spec.ts" time="0.755">
</testcase>
<testcase name="Keyboard › ArrowLeft moves the focus" classname="keyboard.spec.ts" time="1.166">
</testcase>
<testcase name="Keyboard › ArrowRight moves the focus" classname="keyboard.spec.ts" time="1.217">
</testcase>
<testcase name="Keyboard › ArrowUp carries a lifted card" classname="keyboard.spec.ts" time="1.083">
</testcase>
<testcase name="Keyboard › ArrowDown carries a lifted card" classname="keyboard.spec.ts" time="0.447">
</testcase>
<testcase name="Keyboard › ArrowLeft carries a lifted card" classname="keyboard.spec.ts" time="1.203">
</testcase>
<testcase name="Keyboard › ArrowRight carries a lifted card" classname="keyboard.spec.ts" time="1.299">
</testcase>
<testcase name="Keyboard › Space lifts and announces the card" classname="keyboard.spec.ts" time="1.138">
</testcase>
<testcase name="Keyboard › Space again drops it" classname="keyboard.spec.ts" time="0.914">
</testcase>
<testcase name="Keyboard › Escape puts it back after several steps" classname="keyboard.spec.ts" time="0.664">
</testcase>
<testcase name="Keyboard › a card stops at the first column" classname="keyboard.spec.ts" time="0.766">
</testcase>
<testcase name="Keyboard › a card stops at the top" classname="keyboard.spec.ts" time="0.500">
</testcase>
<testcase name="Keyboard › a shorter column takes the card at its end" classname="keyboard.spec.ts" time="0.406">
</testcase>
<testcase name="Keyboard › the focus stays on the carried card" classname="keyboard.spec.ts" time="0.959">
</testcase>
</testsuite>
<testsuite name="wip-limits.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="12.123" errors="0">
<testcase name="WIP limits › in cards › the header shows the use and the limit" classname="wip-limits.spec.ts" time="0.919">
</testcase>
<testcase name="WIP limits › in cards › a column at its limit is marked full" classname="wip-limits.spec.ts" time="0.634">
</testcase>
<testcase name="WIP limits › in cards › Doing refuses a card that does not fit" classname="wip-limits.spec.ts" time="0.609">
</testcase>
<testcase name="WIP limits › in cards › the refusal names the column and the card" classname="wip-limits.spec.ts" time="0.345">
</testcase>
<testcase name="WIP limits › in cards › Review takes the card and is marked over" classname="wip-limits.spec.ts" time="0.929">
</testcase>
<testcase name="WIP limits › in cards › a full column can be reordered" classname="wip-limits.spec.ts" time="1.204">
</testcase>
<testcase name="WIP limits › in cards › moving a card out makes room" classname="wip-limits.spec.ts" time="1.066">
</testcase>
<testcase name="WIP limits › in points › the header shows the use and the limit" classname="wip-limits.spec.ts" time="0.525">
</testcase>
<testcase name="WIP limits › in points › a column at its limit is marked full" classname="wip-limits.spec.ts" time="1.143">
</testcase>
<testcase name="WIP limits › in points › Doing refuses a card that does not fit" classname="wip-limits.spec.ts" time="1.142">
</testcase>
<testcase name="WIP limits › in points › the refusal names the column and the card" classname="wip-limits.spec.ts" time="1.160">
</testcase>
<testcase name="WIP limits › in points › Review takes the card and is marked over" classname="wip-limits.spec.ts" time="0.510">
</testcase>
<testcase name="WIP limits › in points › a full column can be reordered" classname="wip-limits.spec.ts" time="1.251">
</testcase>
<testcase name="WIP limits › in points › moving a card out makes room" classname="wip-limits.spec.ts" time="0.686">
</testcase>
</testsuite>
<testsuite name="swimlanes.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="9.197" errors="0">
<testcase name="Swimlanes › teams run from A to Z" classname="swimlanes.spec.ts" time="1.098">
</testcase>
<testcase name="Swimlanes › cards with no team come last" classname="swimlanes.spec.ts" time="1.145">
</testcase>
<testcase name="Swimlanes › each lane shows its count" classname="swimlanes.spec.ts" time="0.684">
</testcase>
<testcase name="Swimlanes › priorities keep their given order" classname="swimlanes.spec.ts" time="0.888">
</testcase>
<testcase name="Swimlanes › an emptied priority lane stays" classname="swimlanes.spec.ts" time="0.508">
</testcase>
<testcase name="Swimlanes › an emptied team lane goes" classname="swimlanes.spec.ts" time="0.503">
</testcase>
<testcase name="Swimlanes › a drop in another lane changes the team" classname="swimlanes.spec.ts" time="0.766">
</testcase>
<testcase name="Swimlanes › a drop in another lane changes the priority" classname="swimlanes.spec.ts" time="0.837">
</testcase>
<testcase name="Swimlanes › a drop can change lane and column at once" classname="swimlanes.spec.ts" time="0.455">
</testcase>
<testcase name="Swimlanes › a lane collapses and opens again" classname="swimlanes.spec.ts" time="1.044">
</testcase>
<testcase name="Swimlanes › regrouping keeps earlier moves" classname="swimlanes.spec.ts" time="1.269">
</testcase>
</testsuite>
<testsuite name="undo-and-redo.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="11.109" errors="0">
<testcase name="Undo and redo › both buttons start disabled" classname="undo-and-redo.spec.ts" time="0.900">
</testcase>
<testcase name="Undo and redo › undo takes back a move" classname="undo-and-redo.spec.ts" time="0.983">
</testcase>
<testcase name="Undo and redo › undo restores the position in the column" classname="undo-and-redo.spec.ts" time="1.383">
</testcase>
<testcase name="Undo and redo › undo brings back an archived card" classname="undo-and-redo.spec.ts" time="1.010">
</testcase>
<testcase name="Undo and redo › redo repeats the move" classname="undo-and-redo.spec.ts" time="0.485">
</testcase>
<testcase name="Undo and redo › several steps unwind in order" classname="undo-and-redo.spec.ts" time="1.399">
</testcase>
<testcase name="Undo and redo › a new move discards the redo steps" classname="undo-and-redo.spec.ts" time="0.607">
</testcase>
<testcase name="Undo and redo › only five steps are kept" classname="undo-and-redo.spec.ts" time="0.957">
</testcase>
<testcase name="Undo and redo › a drop in the same place is not a step" classname="undo-and-redo.spec.ts" time="0.718">
</testcase>
<testcase name="Undo and redo › Control+Z undoes" classname="undo-and-redo.spec.ts" time="1.281">
</testcase>
<testcase name="Undo and redo › Control+Shift+Z redoes" classname="undo-and-redo.spec.ts" time="1.386">
</testcase>
</testsuite>
</testsuites>
