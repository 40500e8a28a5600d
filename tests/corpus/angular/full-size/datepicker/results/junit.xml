<testsuites id="" name="" tests="74" failures="0" skipped="0" errors="0">
<testsuite name="month.spec.ts" hostname="chromium" tests="15" failures="0" skipped="0" time="13.531" errors="0">
<testcase name="Month grid › opens on the current month" classname="month.spec.ts" time="0.441">
</testcase>
<testcase name="Month grid › June 2025 takes six rows" classname="month.spec.ts" time="0.482">
</testcase>
<testcase name="Month grid › July 2025 takes five rows" classname="month.spec.ts" time="1.348">
</testcase>
<testcase name="Month grid › weeks start on Monday" classname="month.spec.ts" time="0.467">
</testcase>
<testcase name="Month grid › days of neighbouring months fill the corners" classname="month.spec.ts" time="1.216">
</testcase>
<testcase name="Month grid › today is marked" classname="month.spec.ts" time="0.769">
</testcase>
<testcase name="Month grid › cells are labelled with the full date" classname="month.spec.ts" time="1.285">
</testcase>
<testcase name="Month grid › Next month turns the page" classname="month.spec.ts" time="0.599">
</testcase>
<testcase name="Month grid › Previous month crosses into last year" classname="month.spec.ts" time="1.123">
</testcase>
<testcase name="Month grid › clicking a day selects it" classname="month.spec.ts" time="0.792">
</testcase>
<testcase name="Month grid › en-US › weeks start on Sunday" classname="month.spec.ts" time="0.562">
</testcase>
<testcase name="Month grid › de-DE › the title is in German" classname="month.spec.ts" time="1.183">
</testcase>
<testcase name="Month grid › de-DE › weekday headings are in German" classname="month.spec.ts" time="1.039">
</testcase>
<testcase name="Month grid › week numbers › December 2026 ends in week 53" classname="month.spec.ts" time="1.139">
</testcase>
<testcase name="Month grid › week numbers › 4 January 2027 is in week 1" classname="month.spec.ts" time="1.086">
</testcase>
</testsuite>
<testsuite name="keyboard.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="11.585" errors="0">
<testcase name="Keyboard › only one day is in the tab order" classname="keyboard.spec.ts" time="0.317">
</testcase>
<testcase name="Keyboard › ArrowLeft goes back a day" classname="keyboard.spec.ts" time="0.879">
</testcase>
<testcase name="Keyboard › ArrowRight crosses into the next month" classname="keyboard.spec.ts" time="0.588">
</testcase>
<testcase name="Keyboard › ArrowUp goes back a week" classname="keyboard.spec.ts" time="1.167">
</testcase>
<testcase name="Keyboard › ArrowDown goes on a week" classname="keyboard.spec.ts" time="0.959">
</testcase>
<testcase name="Keyboard › Home goes to Monday" classname="keyboard.spec.ts" time="0.350">
</testcase>
<testcase name="Keyboard › End goes to Sunday" classname="keyboard.spec.ts" time="0.675">
</testcase>
<testcase name="Keyboard › PageUp goes back a month" classname="keyboard.spec.ts" time="0.905">
</testcase>
<testcase name="Keyboard › PageDown from 31 January lands on 29 February" classname="keyboard.spec.ts" time="1.272">
</testcase>
<testcase name="Keyboard › Shift+PageUp goes back a year" classname="keyboard.spec.ts" time="0.811">
</testcase>
<testcase name="Keyboard › Shift+PageDown goes on a year" classname="keyboard.spec.ts" time="0.741">
</testcase>
<testcase name="Keyboard › Enter selects the focused day" classname="keyboard.spec.ts" time="0.458">
</testcase>
<testcase name="Keyboard › Space selects the focused day" classname="keyboard.spec.ts" time="1.296">
</testcase>
<testcase name="Keyboard › moving the focus does not select" classname="keyboard.spec.ts" time="1.167">
</testcase>
</testsuite>
<testsuite name="limits.spec.ts" hostname="chromium" tests="12" failures="0" skipped="0" time="9.009" errors="0">
<testcase name="Unavailable days › days before the minimum are disabled" classname="limits.spec.ts" time="0.507">
</testcase>
<testcase name="Unavailable days › the minimum itself can be chosen" classname="limits.spec.ts" time="0.712">
</testcase>
<testcase name="Unavailable days › days after the maximum are disabled" classname="limits.spec.ts" time="1.131">
</testcase>
<testcase name="Unavailable days › weekends are disabled" classname="limits.spec.ts" time="0.853">
</testcase>
<testcase name="Unavailable days › a single blocked day is disabled" classname="limits.spec.ts" time="0.883">
</testcase>
<testcase name="Unavailable days › a blocked span includes both ends" classname="limits.spec.ts" time="0.950">
</testcase>
<testcase name="Unavailable days › clicking a disabled day selects nothing" classname="limits.spec.ts" time="1.153">
</testcase>
<testcase name="Unavailable days › Enter on a disabled day selects nothing" classname="limits.spec.ts" time="0.560">
</testcase>
<testcase name="Unavailable days › Previous month is disabled in the first month" classname="limits.spec.ts" time="0.327">
</testcase>
<testcase name="Unavailable days › Next month is disabled in the last month" classname="limits.spec.ts" time="0.408">
</testcase>
<testcase name="Unavailable days › arrow keys stop at the minimum" classname="limits.spec.ts" time="1.181">
</testcase>
<testcase name="Unavailable days › PageDown stops at the maximum" classname="limits.spec.ts" time="0.344">
</testcase>
</testsuite>
<testsuite name="typing.spec.ts" hostname="chromium" tests="18" failures="0" skipped="0" time="14.502" errors="0">
<testcase name="Typed dates › reads 03/07/2025 as 3 July 2025" classname="typing.spec.ts" time="0.862">
</testcase>
<testcase name="Typed dates › reads 3/7/2025 as 3 July 2025" classname="typing.spec.ts" time="0.355">
</testcase>
<testcase name="Typed dates › reads 3/7/25 as 3 July 2025" classname="typing.spec.ts" time="0.784">
</testcase>
<testcase name="Typed dates › reads 3.7.2025 as 3 July 2025" classname="typing.spec.ts" time="0.543">
</testcase>
<testcase name="Typed dates › reads 3-7-2025 as 3 July 2025" classname="typing.spec.ts" time="0.571">
</testcase>
<testcase name="Typed dates › reads 2025-07-03 as 3 July 2025" classname="typing.spec.ts" time="0.528">
</testcase>
<testcase name="Typed dates › reads 3 Jul 2025 as 3 July 2025" classname="typing.spec.ts" time="0.520">
</testcase>
<testcase name="Typed dates › reads 3 July 2025 as 3 July 2025" classname="typing.spec.ts" time="0.707">
</testcase>
<testcase name="Typed dates › reads 3 JULY 2025 as 3 July 2025" classname="typing.spec.ts" time="1.122">
</testcase>
<testcase name="Typed dates › rejects 31/04/2025" classname="typing.spec.ts" time="1.329">
</testcase>
<testcase name="Typed dates › rejects 29/02/2025" classname="typing.spec.ts" time="0.877">
</testcase>
<testcase name="Typed dates › rejects 12/13/2025" classname="typing.spec.ts" time="0.861">
</testcase>
<testcase name="Typed dates › rejects 0/7/2025" classname="typing.spec.ts" time="1.015">
</testcase>
<testcase name="Typed dates › rejects 3 Foo 2025" classname="typing.spec.ts" time="1.327">
</testcase>
<testcase name="Typed dates › rejects soon" classname="typing.spec.ts" time="0.450">
</testcase>
<testcase name="Typed dates › accepts 29/02/2024" classname="typing.spec.ts" time="0.644">
</testcase>
<testcase name="Typed dates › ignores surrounding spaces" classname="typing.spec.ts" time="1.038">
</testcase>
<testcase name="Typed dates › rewrites 3/7/25 as 03/07/2025" classname="typing.spec.ts" time="0.969">
</testcase>
</testsuite>
<testsuite name="range.spec.ts" hostname="chromium" tests="15" failures="0" skipped="0" time="10.713" errors="0">
<testcase name="Range › the first click sets the arrival" classname="range.spec.ts" time="0.429">
</testcase>
<testcase name="Range › the second click sets the departure" classname="range.spec.ts" time="1.280">
</testcase>
<testcase name="Range › an earlier second click swaps the ends" classname="range.spec.ts" time="1.040">
</testcase>
<testcase name="Range › days between the ends are marked" classname="range.spec.ts" time="0.373">
</testcase>
<testcase name="Range › hovering previews the range" classname="range.spec.ts" time="0.312">
</testcase>
<testcase name="Range › hovering backwards previews too" classname="range.spec.ts" time="0.322">
</testcase>
<testcase name="Range › a third click starts again" classname="range.spec.ts" time="0.570">
</testcase>
<testcase name="Range › Escape abandons the range" classname="range.spec.ts" time="0.419">
</testcase>
<testcase name="Range › Clear dates empties both ends" classname="range.spec.ts" time="1.294">
</testcase>
<testcase name="Range › a one-night stay cannot be chosen" classname="range.spec.ts" time="0.890">
</testcase>
<testcase name="Range › a two-night stay can be chosen" classname="range.spec.ts" time="0.359">
</testcase>
<testcase name="Range › an eleven-night stay cannot be chosen" classname="range.spec.ts" time="0.814">
</testcase>
<testcase name="Range › a stay cannot run over a taken day" classname="range.spec.ts" time="1.231">
</testcase>
<testcase name="Range › a stay cannot reach back over a taken day" classname="range.spec.ts" time="0.830">
</testcase>
<testcase name="Range › distant days are offered again once the range is complete" classname="range.spec.ts" time="0.550">
</testcase>
</testsuite>
</testsuites>
