<testsuites id="" name="" tests="71" failures="0" skipped="0" errors="0">
<testsuite name="zoom.spec.ts" hostname="chromium" tests="16" failures="0" skipped="0" time="15.336" errors="0">
<testcase name="Zoom and pan › Zoom in halves the range about its middle" classname="zoom.spec.ts" time="0.456">
</testcase>
<testcase name="Zoom and pan › Zoom out doubles the range" classname="zoom.spec.ts" time="1.389">
</testcase>
<testcase name="Zoom and pan › Zoom out is disabled on the full range" classname="zoom.spec.ts" time="1.335">
</testcase>
<testcase name="Zoom and pan › zooming stops at two years" classname="zoom.spec.ts" time="1.108">
</testcase>
<testcase name="Zoom and pan › the wheel keeps the year under the pointer at the left" classname="zoom.spec.ts" time="1.396">
</testcase>
<testcase name="Zoom and pan › the wheel keeps the year under the pointer at the middle" classname="zoom.spec.ts" time="0.625">
</testcase>
<testcase name="Zoom and pan › the wheel keeps the year under the pointer at the right" classname="zoom.spec.ts" time="0.893">
</testcase>
<testcase name="Zoom and pan › dragging left pans by the same distance" classname="zoom.spec.ts" time="1.134">
</testcase>
<testcase name="Zoom and pan › dragging right pans by the same distance" classname="zoom.spec.ts" time="1.314">
</testcase>
<testcase name="Zoom and pan › a movement of two pixels does not pan" classname="zoom.spec.ts" time="1.337">
</testcase>
<testcase name="Zoom and pan › Shift and the wheel pan" classname="zoom.spec.ts" time="0.666">
</testcase>
<testcase name="Zoom and pan › a sideways wheel pans" classname="zoom.spec.ts" time="0.393">
</testcase>
<testcase name="Zoom and pan › Earlier stops at 1000" classname="zoom.spec.ts" time="1.004">
</testcase>
<testcase name="Zoom and pan › Later stops at 2040" classname="zoom.spec.ts" time="0.562">
</testcase>
<testcase name="Zoom and pan › zooming out at an edge stays in bounds" classname="zoom.spec.ts" time="0.886">
</testcase>
<testcase name="Zoom and pan › Everything restores the range" classname="zoom.spec.ts" time="0.838">
</testcase>
</testsuite>
<testsuite name="axis.spec.ts" hostname="chromium" tests="15" failures="0" skipped="0" time="12.234" errors="0">
<testcase name="Axis › Millennia is labelled every thousand years" classname="axis.spec.ts" time="0.445">
</testcase>
<testcase name="Axis › Turn of the era is labelled every fifty years" classname="axis.spec.ts" time="0.695">
</testcase>
<testcase name="Axis › A lifetime is labelled every ten years" classname="axis.spec.ts" time="0.895">
</testcase>
<testcase name="Axis › Two winters is labelled by quarter" classname="axis.spec.ts" time="0.527">
</testcase>
<testcase name="Axis › early years read BCE" classname="axis.spec.ts" time="0.402">
</testcase>
<testcase name="Axis › there is no year zero" classname="axis.spec.ts" time="0.510">
</testcase>
<testcase name="Axis › January shows the year" classname="axis.spec.ts" time="1.365">
</testcase>
<testcase name="Axis › small marks have no label" classname="axis.spec.ts" time="0.731">
</testcase>
<testcase name="Axis › the first label is a round year" classname="axis.spec.ts" time="1.118">
</testcase>
<testcase name="Axis › zooming in gives a finer step" classname="axis.spec.ts" time="1.155">
</testcase>
<testcase name="Axis › labels move when panning" classname="axis.spec.ts" time="1.338">
</testcase>
<testcase name="Axis › labels do not collide in Millennia" classname="axis.spec.ts" time="0.722">
</testcase>
<testcase name="Axis › labels do not collide in Turn of the era" classname="axis.spec.ts" time="0.874">
</testcase>
<testcase name="Axis › labels do not collide in A lifetime" classname="axis.spec.ts" time="1.039">
</testcase>
<testcase name="Axis › labels do not collide in Two winters" classname="axis.spec.ts" time="0.419">
</testcase>
</testsuite>
<testsuite name="lanes.spec.ts" hostname="chromium" tests="12" failures="0" skipped="0" time="9.681" errors="0">
<testcase name="Lanes › the earliest period is in the top lane" classname="lanes.spec.ts" time="0.569">
</testcase>
<testcase name="Lanes › overlapping periods are in different lanes" classname="lanes.spec.ts" time="1.255">
</testcase>
<testcase name="Lanes › the longer of two with the same start is higher" classname="lanes.spec.ts" time="0.602">
</testcase>
<testcase name="Lanes › a lane is reused once it is free" classname="lanes.spec.ts" time="0.917">
</testcase>
<testcase name="Lanes › no two bars touch" classname="lanes.spec.ts" time="0.836">
</testcase>
<testcase name="Lanes › captions of events do not overlap" classname="lanes.spec.ts" time="0.804">
</testcase>
<testcase name="Lanes › bar width is proportional to duration" classname="lanes.spec.ts" time="1.147">
</testcase>
<testcase name="Lanes › the height follows the number of lanes" classname="lanes.spec.ts" time="0.447">
</testcase>
<testcase name="Lanes › zooming in repacks the events" classname="lanes.spec.ts" time="0.751">
</testcase>
<testcase name="Lanes › Two lanes only draws two lanes" classname="lanes.spec.ts" time="0.554">
</testcase>
<testcase name="Lanes › the rest are counted as more" classname="lanes.spec.ts" time="1.067">
</testcase>
<testcase name="Lanes › the count goes when the limit is lifted" classname="lanes.spec.ts" time="0.732">
</testcase>
</testsuite>
<testsuite name="clustering.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="10.989" errors="0">
<testcase name="Clusters › close events become one mark" classname="clustering.spec.ts" time="1.004">
</testcase>
<testcase name="Clusters › the mark says how many it holds" classname="clustering.spec.ts" time="1.137">
</testcase>
<testcase name="Clusters › the mark sits at their mean date" classname="clustering.spec.ts" time="0.475">
</testcase>
<testcase name="Clusters › a lone event keeps its title" classname="clustering.spec.ts" time="0.548">
</testcase>
<testcase name="Clusters › periods are never merged" classname="clustering.spec.ts" time="0.333">
</testcase>
<testcase name="Clusters › a cluster of one theme keeps its colour" classname="clustering.spec.ts" time="1.161">
</testcase>
<testcase name="Clusters › a mixed cluster has no theme" classname="clustering.spec.ts" time="0.991">
</testcase>
<testcase name="Clusters › a distance of zero shows every event" classname="clustering.spec.ts" time="1.231">
</testcase>
<testcase name="Clusters › a larger distance gives fewer marks" classname="clustering.spec.ts" time="0.643">
</testcase>
<testcase name="Clusters › zooming in separates a cluster" classname="clustering.spec.ts" time="0.831">
</testcase>
<testcase name="Clusters › clicking a cluster zooms to its members" classname="clustering.spec.ts" time="0.660">
</testcase>
<testcase name="Clusters › clicking a cluster selects nothing" classname="clustering.spec.ts" time="0.932">
</testcase>
<testcase name="Clusters › zooming out merges them again" classname="clustering.spec.ts" time="1.042">
</testcase>
</testsuite>
<testsuite name="keyboard.spec.ts" hostname="chromium" tests="15" failures="0" skipped="0" time="13.100" errors="0">
<testcase name="Keyboard › the timeline is a single tab stop" classname="keyboard.spec.ts" time="0.669">
</testcase>
<testcase name="Keyboard › Tab lands on the earliest entry" classname="keyboard.spec.ts" time="0.506">
</testcase>
<testcase name="Keyboard › ArrowRight goes to the next in time" classname="keyboard.spec.ts" time="0.679">
</testcase>
<testcase name="Keyboard › ArrowLeft goes to the previous" classname="keyboard.spec.ts" time="1.187">
</testcase>
<testcase name="Keyboard › the ends do not wrap" classname="keyboard.spec.ts" time="0.635">
</testcase>
<testcase name="Keyboard › ArrowDown goes to the nearest in the lane below" classname="keyboard.spec.ts" time="0.740">
</testcase>
<testcase name="Keyboard › ArrowUp goes to the nearest in the lane above" classname="keyboard.spec.ts" time="0.672">
</testcase>
<testcase name="Keyboard › ArrowUp in the top lane stays put" classname="keyboard.spec.ts" time="1.259">
</testcase>
<testcase name="Keyboard › Home goes to the first" classname="keyboard.spec.ts" time="0.461">
</testcase>
<testcase name="Keyboard › End goes to the last" classname="keyboard.spec.ts" time="1.327">
</testcase>
<testcase name="Keyboard › an entry out of view is panned to" classname="keyboard.spec.ts" time="1.140">
</testcase>
<testcase name="Keyboard › Enter selects" classname="keyboard.spec.ts" time="0.934">
</testcase>
<testcase name="Keyboard › Enter again deselects" classname="keyboard.spec.ts" time="1.262">
</testcase>
<testcase name="Keyboard › Escape clears the selection" classname="keyboard.spec.ts" time="1.264">
</testcase>
<testcase name="Keyboard › Shift+Tab returns to the entry last focused" classname="keyboard.spec.ts" time="0.364">
</testcase>
</testsuite>
</testsuites>
