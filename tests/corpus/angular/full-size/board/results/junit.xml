<testsuites id="" name="" tests="65" failures="0" skipped="0" errors="0">
<testsuite name="drag.spec.ts" hostname="chromium" tests="16" failures="0" skipped="0" time="11.083" errors="0">
<testcase name="Dragging › a card goes from To do to In progress" classname="drag.spec.ts" time="0.653">
</testcase>
<testcase name="Dragging › a card goes from To do to Review" classname="drag.spec.ts" time="0.377">
</testcase>
<testcase name="Dragging › a card goes from To do to Done" classname="drag.spec.ts" time="0.491">
</testcase>
<testcase name="Dragging › a card can go back a column" classname="drag.spec.ts" time="0.712">
</testcase>
<testcase name="Dragging › dropping above the middle of a card puts it before" classname="drag.spec.ts" time="0.836">
</testcase>
<testcase name="Dragging › dropping below the middle of a card puts it after" classname="drag.spec.ts" time="0.556">
</testcase>
<testcase name="Dragging › a card moves up within its column" classname="drag.spec.ts" time="0.671">
</testcase>
<testcase name="Dragging › a card moves down within its column" classname="drag.spec.ts" time="0.855">
</testcase>
<testcase name="Dragging › an empty column accepts a card" classname="drag.spec.ts" time="1.119">
</testcase>
<testcase name="Dragging › a tiny movement is not a drag" classname="drag.spec.ts" time="0.566">
</testcase>
<testcase name="Dragging › the right button does not drag" classname="drag.spec.ts" time="0.803">
</testcase>
<testcase name="Dragging › the column under the pointer is highlighted" classname="drag.spec.ts" time="0.667">
</testcase>
<testcase name="Dragging › dropping outside the board changes nothing" classname="drag.spec.ts" time="0.419">
</testcase>
<testcase name="Dragging › Escape abandons the drag" classname="drag.spec.ts" time="0.768">
</testcase>
<testcase name="Dragging › dropping in the same place reports no move" classname="drag.spec.ts" time="0.724">
</testcase>
<testcase name="Dragging › no card is lost after many drags" classname="drag.spec.ts" time="0.867">
</testcase>
</testsuite>
<testsuite name="keyboard.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="10.380" errors="0">
<testcase name="Keyboard moves › cards are reachable with Tab" classname="keyboard.spec.ts" time="0.595">
</testcase>
<testcase name="Keyboard moves › Space picks a card up" classname="keyboard.spec.ts" time="0.705">
</testcase>
<testcase name="Keyboard moves › ArrowRight then Space moves it a column" classname="keyboard.spec.ts" time="0.780">
</testcase>
<testcase name="Keyboard moves › ArrowLeft stops at the first column" classname="keyboard.spec.ts" time="0.590">
</testcase>
<testcase name="Keyboard moves › ArrowRight stops at the last column" classname="keyboard.spec.ts" time="0.541">
</testcase>
<testcase name="Keyboard moves › ArrowDown reorders it" classname="keyboard.spec.ts" time="1.167">
</testcase>
<testcase name="Keyboard moves › ArrowUp stops at the top" classname="keyboard.spec.ts" time="1.219">
</testcase>
<testcase name="Keyboard moves › a shorter column takes it at the end" classname="keyboard.spec.ts" time="0.689">
</testcase>
<testcase name="Keyboard moves › each step is announced" classname="keyboard.spec.ts" time="0.463">
</testcase>
<testcase name="Keyboard moves › Escape puts it back" classname="keyboard.spec.ts" time="0.555">
</testcase>
<testcase name="Keyboard moves › leaving the card cancels the move" classname="keyboard.spec.ts" time="1.243">
</testcase>
<testcase name="Keyboard moves › arrows do nothing before it is picked up" classname="keyboard.spec.ts" time="1.205">
</testcase>
<testcase name="Keyboard moves › focus stays on the card after the drop" classname="keyboard.spec.ts" time="0.627">
</testcase>
</testsuite>
<testsuite name="swimlanes.spec.ts" hostname="chromium" tests="12" failures="0" skipped="0" time="8.461" errors="0">
<testcase name="Swimlanes › there is a lane for each team" classname="swimlanes.spec.ts" time="0.734">
</testcase>
<testcase name="Swimlanes › teams are in alphabetical order" classname="swimlanes.spec.ts" time="1.158">
</testcase>
<testcase name="Swimlanes › cards without a team come last" classname="swimlanes.spec.ts" time="0.743">
</testcase>
<testcase name="Swimlanes › priorities keep their given order" classname="swimlanes.spec.ts" time="0.655">
</testcase>
<testcase name="Swimlanes › each lane shows its count" classname="swimlanes.spec.ts" time="0.362">
</testcase>
<testcase name="Swimlanes › a card sits in its own lane and column" classname="swimlanes.spec.ts" time="0.919">
</testcase>
<testcase name="Swimlanes › a lane collapses" classname="swimlanes.spec.ts" time="0.823">
</testcase>
<testcase name="Swimlanes › a collapsed lane opens again" classname="swimlanes.spec.ts" time="0.577">
</testcase>
<testcase name="Swimlanes › dragging to another lane changes the team" classname="swimlanes.spec.ts" time="0.777">
</testcase>
<testcase name="Swimlanes › dragging to Unassigned clears the team" classname="swimlanes.spec.ts" time="0.341">
</testcase>
<testcase name="Swimlanes › an emptied team lane disappears" classname="swimlanes.spec.ts" time="0.400">
</testcase>
<testcase name="Swimlanes › grouping can be turned off" classname="swimlanes.spec.ts" time="0.972">
</testcase>
</testsuite>
<testsuite name="limits.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="12.258" errors="0">
<testcase name="WIP limits › a limited column shows its count and limit" classname="limits.spec.ts" time="1.265">
</testcase>
<testcase name="WIP limits › an unlimited column shows only its count" classname="limits.spec.ts" time="1.219">
</testcase>
<testcase name="WIP limits › a column at its limit is marked full" classname="limits.spec.ts" time="0.397">
</testcase>
<testcase name="WIP limits › a column with room takes a card" classname="limits.spec.ts" time="0.710">
</testcase>
<testcase name="WIP limits › taking the last place marks it full" classname="limits.spec.ts" time="1.183">
</testcase>
<testcase name="WIP limits › a card dropped on a full column stays where it was" classname="limits.spec.ts" time="1.101">
</testcase>
<testcase name="WIP limits › the refusal names the column" classname="limits.spec.ts" time="0.669">
</testcase>
<testcase name="WIP limits › a keyboard move into a full column is refused" classname="limits.spec.ts" time="0.739">
</testcase>
<testcase name="WIP limits › a full column can still be reordered" classname="limits.spec.ts" time="0.591">
</testcase>
<testcase name="WIP limits › moving a card out makes room" classname="limits.spec.ts" time="1.239">
</testcase>
<testcase name="WIP limits › lowering the limit marks the column over" classname="limits.spec.ts" time="0.929">
</testcase>
<testcase name="WIP limits › cards may leave a column that is over" classname="limits.spec.ts" time="0.922">
</testcase>
<testcase name="WIP limits › raising the limit lets a card in" classname="limits.spec.ts" time="0.821">
</testcase>
<testcase name="WIP limits › clearing the limit lifts it" classname="limits.spec.ts" time="0.473">
</testcase>
</testsuite>
<testsuite name="undo.spec.ts" hostname="chromium" tests="10" failures="0" skipped="0" time="7.559" errors="0">
<testcase name="Undo and redo › both buttons start disabled" classname="undo.spec.ts" time="0.712">
</testcase>
<testcase name="Undo and redo › Undo reverses a move" classname="undo.spec.ts" time="0.889">
</testcase>
<testcase name="Undo and redo › Undo restores the position in the column" classname="undo.spec.ts" time="0.301">
</testcase>
<testcase name="Undo and redo › Redo repeats the move" classname="undo.spec.ts" time="0.596">
</testcase>
<testcase name="Undo and redo › several moves are undone in reverse order" classname="undo.spec.ts" time="1.216">
</testcase>
<testcase name="Undo and redo › Undo is disabled once all is undone" classname="undo.spec.ts" time="0.413">
</testcase>
<testcase name="Undo and redo › a new move discards the redo steps" classname="undo.spec.ts" time="1.170">
</testcase>
<testcase name="Undo and redo › Ctrl+Z undoes" classname="undo.spec.ts" time="1.089">
</testcase>
<testcase name="Undo and redo › Ctrl+Shift+Z redoes" classname="undo.spec.ts" time="0.617">
</testcase>
<testcase name="Undo and redo › only twenty steps are kept" classname="undo.spec.ts" time="0.557">
</testcase>
</testsuite>
</testsuites>
