<testsuites id="" name="" tests="64" failures="0" skipped="0" errors="0">
<testsuite name="axes.spec.ts" hostname="chromium" tests="16" failures="0" skipped="0" time="17.626" errors="0">
<testcase name="Axes › Temperature: ticks are round numbers" classname="axes.spec.ts" time="1.261">
</testcase>
<testcase name="Axes › Temperature: ticks are evenly spaced" classname="axes.spec.ts" time="0.577">
</testcase>
<testcase name="Axes › Temperature: the line stays inside the plot" classname="axes.spec.ts" time="0.999">
</testcase>
<testcase name="Axes › Temperature: Start at zero puts a tick at 0" classname="axes.spec.ts" time="0.928">
</testcase>
<testcase name="Axes › Pressure: ticks are round numbers" classname="axes.spec.ts" time="1.321">
</testcase>
<testcase name="Axes › Pressure: ticks are evenly spaced" classname="axes.spec.ts" time="0.448">
</testcase>
<testcase name="Axes › Pressure: the line stays inside the plot" classname="axes.spec.ts" time="1.239">
</testcase>
<testcase name="Axes › Pressure: Start at zero puts a tick at 0" classname="axes.spec.ts" time="1.383">
</testcase>
<testcase name="Axes › Drift: ticks are round numbers" classname="axes.spec.ts" time="1.204">
</testcase>
<testcase name="Axes › Drift: ticks are evenly spaced" classname="axes.spec.ts" time="1.398">
</testcase>
<testcase name="Axes › Drift: the line stays inside the plot" classname="axes.spec.ts" time="0.615">
</testcase>
<testcase name="Axes › Drift: Start at zero puts a tick at 0" classname="axes.spec.ts" time="1.376">
</testcase>
<testcase name="Axes › small steps have no floating-point noise" classname="axes.spec.ts" time="1.208">
</testcase>
<testcase name="Axes › a constant series still gets an axis" classname="axes.spec.ts" time="1.459">
</testcase>
<testcase name="Axes › a narrow chart has fewer time ticks" classname="axes.spec.ts" time="1.391">
</testcase>
<testcase name="Axes › larger values are higher up" classname="axes.spec.ts" time="0.820">
</testcase>
</testsuite>
<testsuite name="zoom.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="13.384" errors="0">
<testcase name="Zoom and pan › opens on all ten days" classname="zoom.spec.ts" time="1.440">
</testcase>
<testcase name="Zoom and pan › wheel up narrows the period" classname="zoom.spec.ts" time="0.828">
</testcase>
<testcase name="Zoom and pan › wheel down widens it again" classname="zoom.spec.ts" time="0.923">
</testcase>
<testcase name="Zoom and pan › the hour under the pointer stays put" classname="zoom.spec.ts" time="1.150">
</testcase>
<testcase name="Zoom and pan › Zoom in halves the period about its middle" classname="zoom.spec.ts" time="0.873">
</testcase>
<testcase name="Zoom and pan › Zoom out stops at the whole series" classname="zoom.spec.ts" time="0.417">
</testcase>
<testcase name="Zoom and pan › cannot get closer than six hours" classname="zoom.spec.ts" time="0.841">
</testcase>
<testcase name="Zoom and pan › dragging left shows later hours" classname="zoom.spec.ts" time="1.158">
</testcase>
<testcase name="Zoom and pan › dragging stops at the first hour" classname="zoom.spec.ts" time="0.949">
</testcase>
<testcase name="Zoom and pan › dragging stops at the last hour" classname="zoom.spec.ts" time="1.198">
</testcase>
<testcase name="Zoom and pan › releasing the button ends the drag" classname="zoom.spec.ts" time="0.295">
</testcase>
<testcase name="Zoom and pan › Last day shows the final 24 hours" classname="zoom.spec.ts" time="0.727">
</testcase>
<testcase name="Zoom and pan › double-click restores the period" classname="zoom.spec.ts" time="1.154">
</testcase>
<testcase name="Zoom and pan › Reset is disabled until zoomed" classname="zoom.spec.ts" time="1.430">
</testcase>
</testsuite>
<testsuite name="tooltip.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="10.341" errors="0">
<testcase name="Tooltip › is hidden at first" classname="tooltip.spec.ts" time="0.303">
</testcase>
<testcase name="Tooltip › snaps to the nearest reading" classname="tooltip.spec.ts" time="1.339">
</testcase>
<testcase name="Tooltip › changes halfway between readings" classname="tooltip.spec.ts" time="0.620">
</testcase>
<testcase name="Tooltip › lists the warmest station first" classname="tooltip.spec.ts" time="0.566">
</testcase>
<testcase name="Tooltip › leaves out a station with no reading" classname="tooltip.spec.ts" time="0.580">
</testcase>
<testcase name="Tooltip › sits right of the pointer when there is room" classname="tooltip.spec.ts" time="0.386">
</testcase>
<testcase name="Tooltip › flips at the right edge" classname="tooltip.spec.ts" time="1.122">
</testcase>
<testcase name="Tooltip › goes when the pointer leaves" classname="tooltip.spec.ts" time="0.548">
</testcase>
<testcase name="Tooltip › ArrowRight starts at the first reading" classname="tooltip.spec.ts" time="1.163">
</testcase>
<testcase name="Tooltip › arrows step one reading" classname="tooltip.spec.ts" time="0.573">
</testcase>
<testcase name="Tooltip › arrows stop at the ends" classname="tooltip.spec.ts" time="1.211">
</testcase>
<testcase name="Tooltip › Home and End jump" classname="tooltip.spec.ts" time="1.462">
</testcase>
<testcase name="Tooltip › Escape closes it" classname="tooltip.spec.ts" time="0.468">
</testcase>
</testsuite>
<testsuite name="legend.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="10.347" errors="0">
<testcase name="Legend › clicking Valley hides its line" classname="legend.spec.ts" time="0.863">
</testcase>
<testcase name="Legend › clicking Valley twice brings it back" classname="legend.spec.ts" time="0.913">
</testcase>
<testcase name="Legend › clicking Ridge hides its line" classname="legend.spec.ts" time="1.186">
</testcase>
<testcase name="Legend › clicking Ridge twice brings it back" classname="legend.spec.ts" time="1.364">
</testcase>
<testcase name="Legend › clicking Coast hides its line" classname="legend.spec.ts" time="1.142">
</testcase>
<testcase name="Legend › clicking Coast twice brings it back" classname="legend.spec.ts" time="1.296">
</testcase>
<testcase name="Legend › aria-pressed follows the line" classname="legend.spec.ts" time="0.345">
</testcase>
<testcase name="Legend › the last visible station cannot be hidden" classname="legend.spec.ts" time="0.644">
</testcase>
<testcase name="Legend › Alt-click leaves one station" classname="legend.spec.ts" time="0.423">
</testcase>
<testcase name="Legend › Alt-click on the lone station restores all" classname="legend.spec.ts" time="0.960">
</testcase>
<testcase name="Legend › Alt-click on a hidden station shows it alone" classname="legend.spec.ts" time="1.210">
</testcase>
</testsuite>
<testsuite name="stacking.spec.ts" hostname="chromium" tests="10" failures="0" skipped="0" time="8.827" errors="0">
<testcase name="Stacking › the first area starts at zero" classname="stacking.spec.ts" time="1.333">
</testcase>
<testcase name="Stacking › each area starts where the one below ends" classname="stacking.spec.ts" time="0.644">
</testcase>
<testcase name="Stacking › the top edge is the total output" classname="stacking.spec.ts" time="1.230">
</testcase>
<testcase name="Stacking › a source at zero has no thickness" classname="stacking.spec.ts" time="1.229">
</testcase>
<testcase name="Stacking › Share fills to 100% at every hour" classname="stacking.spec.ts" time="0.493">
</testcase>
<testcase name="Stacking › Share keeps the proportions" classname="stacking.spec.ts" time="0.360">
</testcase>
<testcase name="Stacking › a charging battery hangs below zero" classname="stacking.spec.ts" time="0.685">
</testcase>
<testcase name="Stacking › a discharging battery sits on top" classname="stacking.spec.ts" time="0.953">
</testcase>
<testcase name="Stacking › Share counts the battery by its size" classname="stacking.spec.ts" time="1.211">
</testcase>
<testcase name="Stacking › Lines draws each source from its own values" classname="stacking.spec.ts" time="0.690">
</testcase>
</testsuite>
</testsuites>
