<testsuites id="" name="" tests="66" failures="0" skipped="0" errors="0">
<testsuite name="choosing.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="12.060" errors="0">
<testcase name="Choosing seats › clicking A2 selects it" classname="choosing.spec.ts" time="1.255">
</testcase>
<testcase name="Choosing seats › clicking C6 selects it" classname="choosing.spec.ts" time="0.492">
</testcase>
<testcase name="Choosing seats › clicking G1 selects it" classname="choosing.spec.ts" time="0.647">
</testcase>
<testcase name="Choosing seats › a second click gives the seat back" classname="choosing.spec.ts" time="0.888">
</testcase>
<testcase name="Choosing seats › seats are listed in plan order" classname="choosing.spec.ts" time="0.611">
</testcase>
<testcase name="Choosing seats › a sold seat is refused" classname="choosing.spec.ts" time="0.512">
</testcase>
<testcase name="Choosing seats › a fifth seat is refused" classname="choosing.spec.ts" time="1.245">
</testcase>
<testcase name="Choosing seats › giving one back makes room under the limit" classname="choosing.spec.ts" time="1.125">
</testcase>
<testcase name="Choosing seats › a lone seat between two choices is flagged" classname="choosing.spec.ts" time="0.627">
</testcase>
<testcase name="Choosing seats › a lone seat beside an aisle is flagged" classname="choosing.spec.ts" time="1.223">
</testcase>
<testcase name="Choosing seats › a lone seat beside a sold one is flagged" classname="choosing.spec.ts" time="0.273">
</testcase>
<testcase name="Choosing seats › taking the lone seat clears the warning" classname="choosing.spec.ts" time="1.202">
</testcase>
<testcase name="Choosing seats › Continue waits for a valid choice" classname="choosing.spec.ts" time="0.766">
</testcase>
<testcase name="Choosing seats › Start again empties the choice" classname="choosing.spec.ts" time="1.194">
</testcase>
</testsuite>
<testsuite name="best-available.spec.ts" hostname="chromium" tests="15" failures="0" skipped="0" time="11.975" errors="0">
<testcase name="Best available › a party of 2 sits side by side" classname="best-available.spec.ts" time="0.719">
</testcase>
<testcase name="Best available › a party of 3 sits side by side" classname="best-available.spec.ts" time="0.850">
</testcase>
<testcase name="Best available › a party of 4 sits side by side" classname="best-available.spec.ts" time="0.389">
</testcase>
<testcase name="Best available › a party of 6 sits side by side" classname="best-available.spec.ts" time="0.956">
</testcase>
<testcase name="Best available › a party of 8 sits side by side" classname="best-available.spec.ts" time="1.181">
</testcase>
<testcase name="Best available › keeps to the stalls when asked" classname="best-available.spec.ts" time="0.405">
</testcase>
<testcase name="Best available › keeps to the circle when asked" classname="best-available.spec.ts" time="0.478">
</testcase>
<testcase name="Best available › keeps to the gallery when asked" classname="best-available.spec.ts" time="0.668">
</testcase>
<testcase name="Best available › prefers the middle of a row" classname="best-available.spec.ts" time="0.520">
</testcase>
<testcase name="Best available › never offers a sold seat" classname="best-available.spec.ts" time="1.124">
</testcase>
<testcase name="Best available › never spans an aisle" classname="best-available.spec.ts" time="1.241">
</testcase>
<testcase name="Best available › leaves wheelchair spaces free" classname="best-available.spec.ts" time="1.096">
</testcase>
<testcase name="Best available › does not leave a lone seat" classname="best-available.spec.ts" time="1.222">
</testcase>
<testcase name="Best available › apologises to a party of 9" classname="best-available.spec.ts" time="0.701">
</testcase>
<testcase name="Best available › a new search replaces the last" classname="best-available.spec.ts" time="0.425">
</testcase>
</testsuite>
<testsuite name="pricing.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="10.756" errors="0">
<testcase name="Prices › a stalls seat costs £42.00" classname="pricing.spec.ts" time="0.411">
</testcase>
<testcase name="Prices › a circle seat costs £29.50" classname="pricing.spec.ts" time="0.909">
</testcase>
<testcase name="Prices › a gallery seat costs £15.00" classname="pricing.spec.ts" time="1.078">
</testcase>
<testcase name="Prices › a child pays half" classname="pricing.spec.ts" time="0.968">
</testcase>
<testcase name="Prices › a student price is rounded to the penny" classname="pricing.spec.ts" time="1.222">
</testcase>
<testcase name="Prices › the fee is charged for each ticket" classname="pricing.spec.ts" time="0.870">
</testcase>
<testcase name="Prices › the fee stops at £5.00" classname="pricing.spec.ts" time="1.231">
</testcase>
<testcase name="Prices › the total follows added and removed seats" classname="pricing.spec.ts" time="0.322">
</testcase>
<testcase name="Prices › PREVIEW takes a fifth off" classname="pricing.spec.ts" time="0.688">
</testcase>
<testcase name="Prices › PREVIEW leaves concessions alone" classname="pricing.spec.ts" time="0.963">
</testcase>
<testcase name="Prices › PARTY makes the cheapest of four free" classname="pricing.spec.ts" time="0.438">
</testcase>
<testcase name="Prices › PARTY gives two free seats in eight" classname="pricing.spec.ts" time="0.503">
</testcase>
<testcase name="Prices › an offer code may be typed in lower case" classname="pricing.spec.ts" time="1.153">
</testcase>
</testsuite>
<testsuite name="hold.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="8.115" errors="0">
<testcase name="Timed hold › no clock runs before a seat is chosen" classname="hold.spec.ts" time="0.861">
</testcase>
<testcase name="Timed hold › the first seat starts five minutes" classname="hold.spec.ts" time="0.562">
</testcase>
<testcase name="Timed hold › the clock counts down" classname="hold.spec.ts" time="0.397">
</testcase>
<testcase name="Timed hold › a second seat does not restart the clock" classname="hold.spec.ts" time="1.256">
</testcase>
<testcase name="Timed hold › the last minute is marked urgent" classname="hold.spec.ts" time="0.526">
</testcase>
<testcase name="Timed hold › more time is offered only in the last minute" classname="hold.spec.ts" time="0.794">
</testcase>
<testcase name="Timed hold › more time adds two minutes" classname="hold.spec.ts" time="0.866">
</testcase>
<testcase name="Timed hold › more time can be had only once" classname="hold.spec.ts" time="0.840">
</testcase>
<testcase name="Timed hold › seats are released at zero" classname="hold.spec.ts" time="0.588">
</testcase>
<testcase name="Timed hold › giving back every seat stops the clock" classname="hold.spec.ts" time="0.472">
</testcase>
<testcase name="Timed hold › choosing again starts a fresh hold" classname="hold.spec.ts" time="0.953">
</testcase>
</testsuite>
<testsuite name="keyboard.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="9.247" errors="0">
<testcase name="Keyboard › the plan is a single tab stop" classname="keyboard.spec.ts" time="0.661">
</testcase>
<testcase name="Keyboard › ArrowLeft moves one seat" classname="keyboard.spec.ts" time="0.862">
</testcase>
<testcase name="Keyboard › ArrowRight moves one seat" classname="keyboard.spec.ts" time="1.157">
</testcase>
<testcase name="Keyboard › ArrowUp moves one seat" classname="keyboard.spec.ts" time="0.279">
</testcase>
<testcase name="Keyboard › ArrowDown moves one seat" classname="keyboard.spec.ts" time="0.420">
</testcase>
<testcase name="Keyboard › ArrowRight crosses an aisle" classname="keyboard.spec.ts" time="0.347">
</testcase>
<testcase name="Keyboard › focus stops at the end of a row" classname="keyboard.spec.ts" time="0.819">
</testcase>
<testcase name="Keyboard › moving into a shorter row finds the closest seat" classname="keyboard.spec.ts" time="0.396">
</testcase>
<testcase name="Keyboard › Home and End stay in the row" classname="keyboard.spec.ts" time="0.398">
</testcase>
<testcase name="Keyboard › Ctrl+Home goes to the first seat" classname="keyboard.spec.ts" time="1.097">
</testcase>
<testcase name="Keyboard › Ctrl+End goes to the last seat" classname="keyboard.spec.ts" time="1.143">
</testcase>
<testcase name="Keyboard › Space chooses the focused seat" classname="keyboard.spec.ts" time="0.794">
</testcase>
<testcase name="Keyboard › tabbing back returns to the same seat" classname="keyboard.spec.ts" time="0.874">
</testcase>
</testsuite>
</testsuites>
