<testsuites id="" name="" tests="76" failures="0" skipped="0" errors="0">
<testsuite name="filtering.spec.ts" hostname="chromium" tests="16" failures="0" skipped="0" time="13.746" errors="0">
<testcase name="Filtering › typing &quot;ish&quot; leaves only the languages that contain it" classname="filtering.spec.ts" time="1.081">
</testcase>
<testcase name="Filtering › typing &quot;an&quot; leaves only the languages that contain it" classname="filtering.spec.ts" time="1.185">
</testcase>
<testcase name="Filtering › typing &quot;or&quot; leaves only the languages that contain it" classname="filtering.spec.ts" time="1.107">
</testcase>
<testcase name="Filtering › typing &quot;gael&quot; leaves only the languages that contain it" classname="filtering.spec.ts" time="0.979">
</testcase>
<testcase name="Filtering › &quot;maori&quot; matches without its accent" classname="filtering.spec.ts" time="0.595">
</testcase>
<testcase name="Filtering › &quot;bokmal&quot; matches without its accent" classname="filtering.spec.ts" time="0.718">
</testcase>
<testcase name="Filtering › &quot;guarani&quot; matches without its accent" classname="filtering.spec.ts" time="0.887">
</testcase>
<testcase name="Filtering › capitals make no difference" classname="filtering.spec.ts" time="0.489">
</testcase>
<testcase name="Filtering › spaces around the text are ignored" classname="filtering.spec.ts" time="0.768">
</testcase>
<testcase name="Filtering › names that begin with the text are listed first" classname="filtering.spec.ts" time="1.341">
</testcase>
<testcase name="Filtering › a language is found by its own name" classname="filtering.spec.ts" time="0.795">
</testcase>
<testcase name="Filtering › matches on the own name come last" classname="filtering.spec.ts" time="0.875">
</testcase>
<testcase name="Filtering › the matching letters are marked" classname="filtering.spec.ts" time="1.299">
</testcase>
<testcase name="Filtering › the mark covers an accented letter" classname="filtering.spec.ts" time="0.397">
</testcase>
<testcase name="Filtering › nonsense shows No matches" classname="filtering.spec.ts" time="0.418">
</testcase>
<testcase name="Filtering › deleting the text brings every language back" classname="filtering.spec.ts" time="0.812">
</testcase>
</testsuite>
<testsuite name="keyboard.spec.ts" hostname="chromium" tests="17" failures="0" skipped="0" time="14.951" errors="0">
<testcase name="Keyboard › ArrowDown opens the list on the first option" classname="keyboard.spec.ts" time="1.219">
</testcase>
<testcase name="Keyboard › ArrowUp opens the list on the last option" classname="keyboard.spec.ts" time="0.597">
</testcase>
<testcase name="Keyboard › Alt+ArrowDown opens it with nothing highlighted" classname="keyboard.spec.ts" time="1.119">
</testcase>
<testcase name="Keyboard › ArrowDown goes round from the last option" classname="keyboard.spec.ts" time="0.781">
</testcase>
<testcase name="Keyboard › ArrowUp goes round from the first option" classname="keyboard.spec.ts" time="1.316">
</testcase>
<testcase name="Keyboard › arrows pass over Cornish" classname="keyboard.spec.ts" time="0.779">
</testcase>
<testcase name="Keyboard › arrows pass over Manx" classname="keyboard.spec.ts" time="0.650">
</testcase>
<testcase name="Keyboard › PageDown moves ten options" classname="keyboard.spec.ts" time="0.608">
</testcase>
<testcase name="Keyboard › PageDown stops at the end" classname="keyboard.spec.ts" time="0.967">
</testcase>
<testcase name="Keyboard › PageUp stops at the start" classname="keyboard.spec.ts" time="1.288">
</testcase>
<testcase name="Keyboard › aria-activedescendant names the highlighted option" classname="keyboard.spec.ts" time="0.923">
</testcase>
<testcase name="Keyboard › the highlighted option is scrolled into view" classname="keyboard.spec.ts" time="0.547">
</testcase>
<testcase name="Keyboard › Enter chooses and closes" classname="keyboard.spec.ts" time="0.676">
</testcase>
<testcase name="Keyboard › Enter with nothing highlighted chooses nothing" classname="keyboard.spec.ts" time="0.650">
</testcase>
<testcase name="Keyboard › Escape closes and keeps the value" classname="keyboard.spec.ts" time="1.361">
</testcase>
<testcase name="Keyboard › a second Escape clears the value" classname="keyboard.spec.ts" time="0.344">
</testcase>
<testcase name="Keyboard › Tab closes the list" classname="keyboard.spec.ts" time="1.127">
</testcase>
</testsuite>
<testsuite name="multiselect.spec.ts" hostname="chromium" tests="17" failures="0" skipped="0" time="15.523" errors="0">
<testcase name="Multiple selection › a clicked option becomes a chip" classname="multiselect.spec.ts" time="1.280">
</testcase>
<testcase name="Multiple selection › chips keep the order of choosing" classname="multiselect.spec.ts" time="0.575">
</testcase>
<testcase name="Multiple selection › the list stays open after a choice" classname="multiselect.spec.ts" time="0.475">
</testcase>
<testcase name="Multiple selection › clicking a chosen option removes it" classname="multiselect.spec.ts" time="1.307">
</testcase>
<testcase name="Multiple selection › chosen options have aria-selected" classname="multiselect.spec.ts" time="1.111">
</testcase>
<testcase name="Multiple selection › the chip button removes its chip" classname="multiselect.spec.ts" time="0.776">
</testcase>
<testcase name="Multiple selection › focus returns to the input after a removal" classname="multiselect.spec.ts" time="0.518">
</testcase>
<testcase name="Multiple selection › Backspace removes the last chip" classname="multiselect.spec.ts" time="1.078">
</testcase>
<testcase name="Multiple selection › a fifth subject cannot be chosen" classname="multiselect.spec.ts" time="1.189">
</testcase>
<testcase name="Multiple selection › the other options are disabled at four" classname="multiselect.spec.ts" time="0.476">
</testcase>
<testcase name="Multiple selection › removing a chip enables them again" classname="multiselect.spec.ts" time="0.855">
</testcase>
<testcase name="Multiple selection › pasting a list separated by commas adds a chip for each" classname="multiselect.spec.ts" time="0.836">
</testcase>
<testcase name="Multiple selection › pasting a list separated by semicolons adds a chip for each" classname="multiselect.spec.ts" time="1.107">
</testcase>
<testcase name="Multiple selection › pasting a list separated by line breaks adds a chip for each" classname="multiselect.spec.ts" time="0.858">
</testcase>
<testcase name="Multiple selection › pasting skips subjects already chosen" classname="multiselect.spec.ts" time="0.601">
</testcase>
<testcase name="Multiple selection › pasting an unknown subject makes a new chip" classname="multiselect.spec.ts" time="1.155">
</testcase>
<testcase name="Multiple selection › pasting stops at four" classname="multiselect.spec.ts" time="1.327">
</testcase>
</testsuite>
<testsuite name="remote.spec.ts" hostname="chromium" tests="12" failures="0" skipped="0" time="9.823" errors="0">
<testcase name="Remote options › one letter sends no request" classname="remote.spec.ts" time="0.569">
</testcase>
<testcase name="Remote options › two letters send one" classname="remote.spec.ts" time="1.129">
</testcase>
<testcase name="Remote options › quick typing sends a single request" classname="remote.spec.ts" time="1.108">
</testcase>
<testcase name="Remote options › the list is busy until the answer arrives" classname="remote.spec.ts" time="0.470">
</testcase>
<testcase name="Remote options › the branches in the answer are listed" classname="remote.spec.ts" time="1.012">
</testcase>
<testcase name="Remote options › a slow earlier answer does not replace a later one" classname="remote.spec.ts" time="0.970">
</testcase>
<testcase name="Remote options › clearing the text drops the pending answer" classname="remote.spec.ts" time="0.687">
</testcase>
<testcase name="Remote options › a repeated query sends no new request" classname="remote.spec.ts" time="1.381">
</testcase>
<testcase name="Remote options › the cache ignores case" classname="remote.spec.ts" time="0.844">
</testcase>
<testcase name="Remote options › a failure raises an alert" classname="remote.spec.ts" time="0.370">
</testcase>
<testcase name="Remote options › Try again repeats the request" classname="remote.spec.ts" time="0.506">
</testcase>
<testcase name="Remote options › typing again clears the alert" classname="remote.spec.ts" time="0.778">
</testcase>
</testsuite>
<testsuite name="placement.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="11.631" errors="0">
<testcase name="List placement › Top: the list stays inside the window" classname="placement.spec.ts" time="0.809">
</testcase>
<testcase name="List placement › Right: the list stays inside the window" classname="placement.spec.ts" time="0.929">
</testcase>
<testcase name="List placement › Middle: the list stays inside the window" classname="placement.spec.ts" time="0.667">
</testcase>
<testcase name="List placement › Bottom: the list stays inside the window" classname="placement.spec.ts" time="1.254">
</testcase>
<testcase name="List placement › opens below when there is room" classname="placement.spec.ts" time="0.750">
</testcase>
<testcase name="List placement › opens above near the bottom" classname="placement.spec.ts" time="1.090">
</testcase>
<testcase name="List placement › leaves a gap of 4px" classname="placement.spec.ts" time="0.779">
</testcase>
<testcase name="List placement › is as wide as the field" classname="placement.spec.ts" time="0.471">
</testcase>
<testcase name="List placement › is at least 200px wide" classname="placement.spec.ts" time="0.518">
</testcase>
<testcase name="List placement › shifts left at the right edge" classname="placement.spec.ts" time="1.144">
</testcase>
<testcase name="List placement › is shortened in a low window" classname="placement.spec.ts" time="1.093">
</testcase>
<testcase name="List placement › follows the field when the page scrolls" classname="placement.spec.ts" time="0.573">
</testcase>
<testcase name="List placement › changes side when scrolling makes room" classname="placement.spec.ts" time="0.815">
</testcase>
<testcase name="List placement › follows a window resize" classname="placement.spec.ts" time="0.741">
</testcase>
</testsuite>
</testsuites>
