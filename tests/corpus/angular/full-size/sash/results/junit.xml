<testsuites id="" name="" tests="66" failures="0" skipped="0" errors="0">
<testsuite name="dragging.spec.ts" hostname="chromium" tests="17" failures="0" skipped="0" time="15.266" errors="0">
<testcase name="Dragging › the Series divider follows the pointer left" classname="dragging.spec.ts" time="0.788">
</testcase>
<testcase name="Dragging › the Series divider follows the pointer right" classname="dragging.spec.ts" time="0.536">
</testcase>
<testcase name="Dragging › the Notes divider follows the pointer left" classname="dragging.spec.ts" time="1.188">
</testcase>
<testcase name="Dragging › the Notes divider follows the pointer right" classname="dragging.spec.ts" time="1.186">
</testcase>
<testcase name="Dragging › a pane stops at its minimum" classname="dragging.spec.ts" time="1.154">
</testcase>
<testcase name="Dragging › a pane stops at its maximum" classname="dragging.spec.ts" time="0.389">
</testcase>
<testcase name="Dragging › the next pane is pushed once the neighbour is at its minimum" classname="dragging.spec.ts" time="1.353">
</testcase>
<testcase name="Dragging › dragging back restores a pushed pane" classname="dragging.spec.ts" time="0.840">
</testcase>
<testcase name="Dragging › the total width never changes" classname="dragging.spec.ts" time="0.314">
</testcase>
<testcase name="Dragging › the drag continues outside the frame" classname="dragging.spec.ts" time="0.898">
</testcase>
<testcase name="Dragging › the right button does not drag" classname="dragging.spec.ts" time="0.315">
</testcase>
<testcase name="Dragging › Escape abandons a drag" classname="dragging.spec.ts" time="1.269">
</testcase>
<testcase name="Dragging › with guides on, releasing near a quarter snaps to it" classname="dragging.spec.ts" time="0.887">
</testcase>
<testcase name="Dragging › with guides on, releasing near a third snaps to it" classname="dragging.spec.ts" time="0.960">
</testcase>
<testcase name="Dragging › with guides on, releasing near a half snaps to it" classname="dragging.spec.ts" time="1.212">
</testcase>
<testcase name="Dragging › with guides on, releasing near three quarters snaps to it" classname="dragging.spec.ts" time="0.928">
</testcase>
<testcase name="Dragging › with guides on, releasing 20px from a guide does not snap" classname="dragging.spec.ts" time="1.050">
</testcase>
</testsuite>
<testsuite name="keyboard.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="9.768" errors="0">
<testcase name="Keyboard › ArrowLeft moves the vertical divider by 16px" classname="keyboard.spec.ts" time="0.626">
</testcase>
<testcase name="Keyboard › ArrowRight moves the vertical divider by 16px" classname="keyboard.spec.ts" time="0.366">
</testcase>
<testcase name="Keyboard › ArrowUp moves the horizontal divider by its own step" classname="keyboard.spec.ts" time="0.713">
</testcase>
<testcase name="Keyboard › ArrowDown moves the horizontal divider by its own step" classname="keyboard.spec.ts" time="0.631">
</testcase>
<testcase name="Keyboard › Shift multiplies the step by five" classname="keyboard.spec.ts" time="0.753">
</testcase>
<testcase name="Keyboard › arrows across the axis do nothing" classname="keyboard.spec.ts" time="0.671">
</testcase>
<testcase name="Keyboard › Home goes to the minimum" classname="keyboard.spec.ts" time="0.346">
</testcase>
<testcase name="Keyboard › End goes to the maximum" classname="keyboard.spec.ts" time="1.280">
</testcase>
<testcase name="Keyboard › arrows stop at a limit" classname="keyboard.spec.ts" time="1.064">
</testcase>
<testcase name="Keyboard › the inner divider leaves the outer group alone" classname="keyboard.spec.ts" time="0.583">
</testcase>
<testcase name="Keyboard › aria-valuenow follows the divider" classname="keyboard.spec.ts" time="0.302">
</testcase>
<testcase name="Keyboard › aria-orientation suits each group" classname="keyboard.spec.ts" time="1.184">
</testcase>
<testcase name="Keyboard › Tab reaches both dividers" classname="keyboard.spec.ts" time="1.248">
</testcase>
</testsuite>
<testsuite name="collapsing.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="12.021" errors="0">
<testcase name="Collapsing › the button shuts contents" classname="collapsing.spec.ts" time="1.017">
</testcase>
<testcase name="Collapsing › contents reopens at its former width" classname="collapsing.spec.ts" time="0.362">
</testcase>
<testcase name="Collapsing › double-clicking the divider toggles contents" classname="collapsing.spec.ts" time="1.078">
</testcase>
<testcase name="Collapsing › Enter on the divider toggles contents" classname="collapsing.spec.ts" time="1.272">
</testcase>
<testcase name="Collapsing › dragging under half the minimum shuts contents" classname="collapsing.spec.ts" time="0.701">
</testcase>
<testcase name="Collapsing › the button shuts glossary" classname="collapsing.spec.ts" time="1.175">
</testcase>
<testcase name="Collapsing › glossary reopens at its former width" classname="collapsing.spec.ts" time="1.180">
</testcase>
<testcase name="Collapsing › double-clicking the divider toggles glossary" classname="collapsing.spec.ts" time="0.529">
</testcase>
<testcase name="Collapsing › Enter on the divider toggles glossary" classname="collapsing.spec.ts" time="0.988">
</testcase>
<testcase name="Collapsing › dragging under half the minimum shuts glossary" classname="collapsing.spec.ts" time="0.345">
</testcase>
<testcase name="Collapsing › the text pane takes the freed space" classname="collapsing.spec.ts" time="0.382">
</testcase>
<testcase name="Collapsing › both sides can be shut" classname="collapsing.spec.ts" time="0.478">
</testcase>
<testcase name="Collapsing › links in a shut pane cannot be focused" classname="collapsing.spec.ts" time="1.115">
</testcase>
<testcase name="Collapsing › a shorter drag stops at the minimum" classname="collapsing.spec.ts" time="1.397">
</testcase>
</testsuite>
<testsuite name="container.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="9.060" errors="0">
<testcase name="Container size › the panes fill a container of 500px" classname="container.spec.ts" time="1.035">
</testcase>
<testcase name="Container size › the panes fill a container of 760px" classname="container.spec.ts" time="0.632">
</testcase>
<testcase name="Container size › the panes fill a container of 1000px" classname="container.spec.ts" time="0.889">
</testcase>
<testcase name="Container size › the panes fill a container of 1240px" classname="container.spec.ts" time="1.094">
</testcase>
<testcase name="Container size › extra width is shared two to one" classname="container.spec.ts" time="1.078">
</testcase>
<testcase name="Container size › lost width is shared two to one" classname="container.spec.ts" time="1.399">
</testcase>
<testcase name="Container size › the fixed pane keeps its width" classname="container.spec.ts" time="0.530">
</testcase>
<testcase name="Container size › a pane at its maximum passes its share on" classname="container.spec.ts" time="0.698">
</testcase>
<testcase name="Container size › the fixed pane gives way last" classname="container.spec.ts" time="0.338">
</testcase>
<testcase name="Container size › no pane goes under its minimum" classname="container.spec.ts" time="0.334">
</testcase>
<testcase name="Container size › a dragged layout is the starting point" classname="container.spec.ts" time="1.031">
</testcase>
</testsuite>
<testsuite name="persistence.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="7.498" errors="0">
<testcase name="Remembered layout › the Inbox divider is in the same place after a reload" classname="persistence.spec.ts" time="0.609">
</testcase>
<testcase name="Remembered layout › the History divider is in the same place after a reload" classname="persistence.spec.ts" time="0.407">
</testcase>
<testcase name="Remembered layout › a change made by keyboard survives a reload" classname="persistence.spec.ts" time="1.005">
</testcase>
<testcase name="Remembered layout › a shut pane is still shut after a reload" classname="persistence.spec.ts" time="0.684">
</testcase>
<testcase name="Remembered layout › each desk has its own layout" classname="persistence.spec.ts" time="0.580">
</testcase>
<testcase name="Remembered layout › switching back restores the first desk" classname="persistence.spec.ts" time="0.400">
</testcase>
<testcase name="Remembered layout › a desk not used before starts from the defaults" classname="persistence.spec.ts" time="0.500">
</testcase>
<testcase name="Remembered layout › Forget this layout returns to the defaults after a reload" classname="persistence.spec.ts" time="0.840">
</testcase>
<testcase name="Remembered layout › forgetting one desk keeps the other" classname="persistence.spec.ts" time="0.901">
</testcase>
<testcase name="Remembered layout › unreadable storage gives the defaults" classname="persistence.spec.ts" time="1.089">
</testcase>
<testcase name="Remembered layout › a fresh browser context gives the defaults" classname="persistence.spec.ts" time="0.482">
</testcase>
</testsuite>
</testsuites>
