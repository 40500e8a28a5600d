<testsuites id="" name="" tests="72" failures="0" skipped="0" errors="0">
<testsuite name="viewport.spec.ts" hostname="chromium" tests="15" failures="0" skipped="0" time="10.606" errors="0">
<testcase name="Pan and zoom › starts at 100%" classname="viewport.spec.ts" time="0.607">
</testcase>
<testcase name="Pan and zoom › Zoom in goes to 125%" classname="viewport.spec.ts" time="0.992">
</testcase>
<testcase name="Pan and zoom › Zoom out goes to 80%" classname="viewport.spec.ts" time="0.409">
</testcase>
<testcase name="Pan and zoom › the buttons zoom about the middle of the board" classname="viewport.spec.ts" time="0.394">
</testcase>
<testcase name="Pan and zoom › zoom stops at 400%" classname="viewport.spec.ts" time="0.924">
</testcase>
<testcase name="Pan and zoom › zoom stops at 25%" classname="viewport.spec.ts" time="0.785">
</testcase>
<testcase name="Pan and zoom › Ctrl+wheel keeps the point under the pointer still" classname="viewport.spec.ts" time="1.300">
</testcase>
<testcase name="Pan and zoom › the wheel pans up" classname="viewport.spec.ts" time="0.275">
</testcase>
<testcase name="Pan and zoom › the wheel pans down" classname="viewport.spec.ts" time="0.847">
</testcase>
<testcase name="Pan and zoom › the wheel pans left" classname="viewport.spec.ts" time="0.577">
</testcase>
<testcase name="Pan and zoom › the wheel pans right" classname="viewport.spec.ts" time="1.055">
</testcase>
<testcase name="Pan and zoom › dragging with the middle button pans" classname="viewport.spec.ts" time="1.115">
</testcase>
<testcase name="Pan and zoom › Fit brings every note into view" classname="viewport.spec.ts" time="0.378">
</testcase>
<testcase name="Pan and zoom › Fit centres the notes" classname="viewport.spec.ts" time="0.659">
</testcase>
<testcase name="Pan and zoom › Actual size returns to the start" classname="viewport.spec.ts" time="0.289">
</testcase>
</testsuite>
<testsuite name="marquee.spec.ts" hostname="chromium" tests="15" failures="0" skipped="0" time="11.558" errors="0">
<testcase name="Marquee › dragging down and right selects the notes it touches" classname="marquee.spec.ts" time="0.702">
</testcase>
<testcase name="Marquee › dragging down and left selects the notes it touches" classname="marquee.spec.ts" time="1.078">
</testcase>
<testcase name="Marquee › dragging up and right selects the notes it touches" classname="marquee.spec.ts" time="0.973">
</testcase>
<testcase name="Marquee › dragging up and left selects the notes it touches" classname="marquee.spec.ts" time="0.682">
</testcase>
<testcase name="Marquee › the band shows during the drag and goes afterwards" classname="marquee.spec.ts" time="0.356">
</testcase>
<testcase name="Marquee › shrinking the band lets a note go" classname="marquee.spec.ts" time="0.260">
</testcase>
<testcase name="Marquee › a new band replaces the selection" classname="marquee.spec.ts" time="0.682">
</testcase>
<testcase name="Marquee › Shift adds a band to the selection" classname="marquee.spec.ts" time="0.484">
</testcase>
<testcase name="Marquee › enclosing mode ignores a note that is partly covered" classname="marquee.spec.ts" time="0.718">
</testcase>
<testcase name="Marquee › enclosing mode takes a note that is wholly covered" classname="marquee.spec.ts" time="1.064">
</testcase>
<testcase name="Marquee › the locked heading is never selected" classname="marquee.spec.ts" time="0.941">
</testcase>
<testcase name="Marquee › Shift+click toggles one note" classname="marquee.spec.ts" time="0.820">
</testcase>
<testcase name="Marquee › clicking empty paper clears the selection" classname="marquee.spec.ts" time="0.950">
</testcase>
<testcase name="Marquee › Ctrl+A selects all unlocked notes" classname="marquee.spec.ts" time="0.669">
</testcase>
<testcase name="Marquee › Escape clears the selection" classname="marquee.spec.ts" time="1.179">
</testcase>
</testsuite>
<testsuite name="snapping.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="9.383" errors="0">
<testcase name="Snapping › a dragged note lands on the grid" classname="snapping.spec.ts" time="1.067">
</testcase>
<testcase name="Snapping › the nearer grid line is chosen" classname="snapping.spec.ts" time="0.324">
</testcase>
<testcase name="Snapping › with both options off a note follows the pointer exactly" classname="snapping.spec.ts" time="0.448">
</testcase>
<testcase name="Snapping › the left edge is drawn to a neighbour within six pixels" classname="snapping.spec.ts" time="1.187">
</testcase>
<testcase name="Snapping › the right edge is drawn to a neighbour within six pixels" classname="snapping.spec.ts" time="0.908">
</testcase>
<testcase name="Snapping › the centre is drawn to a neighbour within six pixels" classname="snapping.spec.ts" time="1.252">
</testcase>
<testcase name="Snapping › the top edge is drawn to a neighbour within six pixels" classname="snapping.spec.ts" time="0.432">
</testcase>
<testcase name="Snapping › the bottom edge is drawn to a neighbour within six pixels" classname="snapping.spec.ts" time="0.649">
</testcase>
<testcase name="Snapping › seven pixels away is too far" classname="snapping.spec.ts" time="0.832">
</testcase>
<testcase name="Snapping › a neighbour wins over the grid" classname="snapping.spec.ts" time="0.564">
</testcase>
<testcase name="Snapping › a guide shows while edges are in line" classname="snapping.spec.ts" time="0.522">
</testcase>
<testcase name="Snapping › guides vanish on release" classname="snapping.spec.ts" time="0.417">
</testcase>
<testcase name="Snapping › Alt suspends snapping" classname="snapping.spec.ts" time="0.508">
</testcase>
<testcase name="Snapping › a group snaps as one and keeps its layout" classname="snapping.spec.ts" time="0.273">
</testcase>
</testsuite>
<testsuite name="arrange.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="12.495" errors="0">
<testcase name="Arrange › Align left lines up the selected notes" classname="arrange.spec.ts" time="0.726">
</testcase>
<testcase name="Arrange › Align centre lines up the selected notes" classname="arrange.spec.ts" time="1.167">
</testcase>
<testcase name="Arrange › Align right lines up the selected notes" classname="arrange.spec.ts" time="0.462">
</testcase>
<testcase name="Arrange › Align top lines up the selected notes" classname="arrange.spec.ts" time="0.306">
</testcase>
<testcase name="Arrange › Align middle lines up the selected notes" classname="arrange.spec.ts" time="1.182">
</testcase>
<testcase name="Arrange › Align bottom lines up the selected notes" classname="arrange.spec.ts" time="0.846">
</testcase>
<testcase name="Arrange › aligning leaves the other axis alone" classname="arrange.spec.ts" time="1.142">
</testcase>
<testcase name="Arrange › unselected notes stay put" classname="arrange.spec.ts" time="0.903">
</testcase>
<testcase name="Arrange › aligning needs two notes" classname="arrange.spec.ts" time="1.126">
</testcase>
<testcase name="Arrange › Space across makes the gaps equal" classname="arrange.spec.ts" time="0.765">
</testcase>
<testcase name="Arrange › Space down makes the gaps equal" classname="arrange.spec.ts" time="1.076">
</testcase>
<testcase name="Arrange › spacing allows for notes of different widths" classname="arrange.spec.ts" time="0.989">
</testcase>
<testcase name="Arrange › spacing moves only the inner notes" classname="arrange.spec.ts" time="1.146">
</testcase>
<testcase name="Arrange › spacing goes by position and not by order of selection" classname="arrange.spec.ts" time="0.659">
</testcase>
</testsuite>
<testsuite name="undo.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="11.623" errors="0">
<testcase name="Undo › both buttons start disabled" classname="undo.spec.ts" time="0.345">
</testcase>
<testcase name="Undo › undoes an added note" classname="undo.spec.ts" time="0.673">
</testcase>
<testcase name="Undo › redoes an added note" classname="undo.spec.ts" time="0.998">
</testcase>
<testcase name="Undo › undoes a deletion" classname="undo.spec.ts" time="0.434">
</testcase>
<testcase name="Undo › redoes a deletion" classname="undo.spec.ts" time="0.884">
</testcase>
<testcase name="Undo › undoes a move" classname="undo.spec.ts" time="0.657">
</testcase>
<testcase name="Undo › redoes a move" classname="undo.spec.ts" time="1.241">
</testcase>
<testcase name="Undo › a whole drag is one step" classname="undo.spec.ts" time="1.194">
</testcase>
<testcase name="Undo › a click without movement is not a step" classname="undo.spec.ts" time="0.967">
</testcase>
<testcase name="Undo › several steps unwind in reverse order" classname="undo.spec.ts" time="1.192">
</testcase>
<testcase name="Undo › a new edit discards the redo steps" classname="undo.spec.ts" time="1.133">
</testcase>
<testcase name="Undo › the button names the step" classname="undo.spec.ts" time="0.401">
</testcase>
<testcase name="Undo › Ctrl+Z and Ctrl+Shift+Z work on the board" classname="undo.spec.ts" time="0.682">
</testcase>
<testcase name="Undo › undoing past the start does nothing" classname="undo.spec.ts" time="0.822">
</testcase>
</testsuite>
</testsuites>
