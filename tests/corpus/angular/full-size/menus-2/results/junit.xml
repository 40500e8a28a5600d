<testsuites id="" name="" tests="79" failures="0" skipped="0" errors="0">
<testsuite name="placement.spec.ts" hostname="chromium" tests="23" failures="0" skipped="0" time="18.098" errors="0">
<testcase name="Placement › bottom-start sits against the button" classname="placement.spec.ts" time="0.635">
</testcase>
<testcase name="Placement › bottom-center sits against the button" classname="placement.spec.ts" time="1.270">
</testcase>
<testcase name="Placement › bottom-end sits against the button" classname="placement.spec.ts" time="0.858">
</testcase>
<testcase name="Placement › top-start sits against the button" classname="placement.spec.ts" time="1.211">
</testcase>
<testcase name="Placement › top-center sits against the button" classname="placement.spec.ts" time="0.793">
</testcase>
<testcase name="Placement › top-end sits against the button" classname="placement.spec.ts" time="1.000">
</testcase>
<testcase name="Placement › right-start sits against the button" classname="placement.spec.ts" time="0.819">
</testcase>
<testcase name="Placement › right-center sits against the button" classname="placement.spec.ts" time="0.576">
</testcase>
<testcase name="Placement › right-end sits against the button" classname="placement.spec.ts" time="0.751">
</testcase>
<testcase name="Placement › left-start sits against the button" classname="placement.spec.ts" time="1.032">
</testcase>
<testcase name="Placement › left-center sits against the button" classname="placement.spec.ts" time="0.804">
</testcase>
<testcase name="Placement › left-end sits against the button" classname="placement.spec.ts" time="1.055">
</testcase>
<testcase name="Placement › the gap can be widened" classname="placement.spec.ts" time="0.418">
</testcase>
<testcase name="Placement › a gap of zero touches the button" classname="placement.spec.ts" time="0.311">
</testcase>
<testcase name="Placement › flips above a button at the bottom edge" classname="placement.spec.ts" time="0.929">
</testcase>
<testcase name="Placement › flips below a button at the top edge" classname="placement.spec.ts" time="0.515">
</testcase>
<testcase name="Placement › flips to the left at the right edge" classname="placement.spec.ts" time="0.348">
</testcase>
<testcase name="Placement › flips to the right at the left edge" classname="placement.spec.ts" time="0.855">
</testcase>
<testcase name="Placement › data-side names the side after a flip" classname="placement.spec.ts" time="0.592">
</testcase>
<testcase name="Placement › slides in from the right edge" classname="placement.spec.ts" time="1.210">
</testcase>
<testcase name="Placement › slides in from the left edge" classname="placement.spec.ts" time="1.067">
</testcase>
<testcase name="Placement › keeps 8px clear of the viewport" classname="placement.spec.ts" time="0.340">
</testcase>
<testcase name="Placement › follows the button when the window is resized" classname="placement.spec.ts" time="0.708">
</testcase>
</testsuite>
<testsuite name="keyboard.spec.ts" hostname="chromium" tests="17" failures="0" skipped="0" time="13.333" errors="0">
<testcase name="Keyboard › Enter on the button focuses the first item" classname="keyboard.spec.ts" time="1.181">
</testcase>
<testcase name="Keyboard › Space on the button focuses the first item" classname="keyboard.spec.ts" time="1.010">
</testcase>
<testcase name="Keyboard › ArrowDown on the button focuses the first item" classname="keyboard.spec.ts" time="0.394">
</testcase>
<testcase name="Keyboard › ArrowUp on the button focuses the last item" classname="keyboard.spec.ts" time="0.575">
</testcase>
<testcase name="Keyboard › ArrowDown moves to the next item" classname="keyboard.spec.ts" time="0.637">
</testcase>
<testcase name="Keyboard › ArrowUp moves to the previous item" classname="keyboard.spec.ts" time="0.982">
</testcase>
<testcase name="Keyboard › ArrowDown wraps to the top" classname="keyboard.spec.ts" time="0.514">
</testcase>
<testcase name="Keyboard › ArrowUp wraps to the bottom" classname="keyboard.spec.ts" time="0.809">
</testcase>
<testcase name="Keyboard › disabled items are passed over" classname="keyboard.spec.ts" time="0.631">
</testcase>
<testcase name="Keyboard › Home goes to the first item" classname="keyboard.spec.ts" time="0.778">
</testcase>
<testcase name="Keyboard › End goes to the last item" classname="keyboard.spec.ts" time="0.737">
</testcase>
<testcase name="Keyboard › Enter runs the focused item" classname="keyboard.spec.ts" time="0.526">
</testcase>
<testcase name="Keyboard › Space runs the focused item" classname="keyboard.spec.ts" time="0.795">
</testcase>
<testcase name="Keyboard › submenu › ArrowRight opens it on its first item" classname="keyboard.spec.ts" time="0.766">
</testcase>
<testcase name="Keyboard › submenu › arrows stay inside it" classname="keyboard.spec.ts" time="1.055">
</testcase>
<testcase name="Keyboard › submenu › ArrowLeft returns to its parent item" classname="keyboard.spec.ts" time="0.666">
</testcase>
<testcase name="Keyboard › ArrowLeft does nothing in a top-level menu" classname="keyboard.spec.ts" time="1.278">
</testcase>
</testsuite>
<testsuite name="typeahead.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="11.293" errors="0">
<testcase name="Typeahead › a letter focuses the next item that starts with it" classname="typeahead.spec.ts" time="1.062">
</testcase>
<testcase name="Typeahead › capitals match too" classname="typeahead.spec.ts" time="1.184">
</testcase>
<testcase name="Typeahead › two letters narrow the match" classname="typeahead.spec.ts" time="1.178">
</testcase>
<testcase name="Typeahead › the same letter again cycles" classname="typeahead.spec.ts" time="0.761">
</testcase>
<testcase name="Typeahead › cycling wraps round" classname="typeahead.spec.ts" time="0.394">
</testcase>
<testcase name="Typeahead › c finds Čeština" classname="typeahead.spec.ts" time="0.800">
</testcase>
<testcase name="Typeahead › the icon is not part of the text" classname="typeahead.spec.ts" time="0.466">
</testcase>
<testcase name="Typeahead › a disabled item is never matched" classname="typeahead.spec.ts" time="0.518">
</testcase>
<testcase name="Typeahead › no match leaves the focus alone" classname="typeahead.spec.ts" time="0.947">
</testcase>
<testcase name="Typeahead › a pause starts a new word" classname="typeahead.spec.ts" time="0.855">
</testcase>
<testcase name="Typeahead › a space continues a word" classname="typeahead.spec.ts" time="1.182">
</testcase>
<testcase name="Typeahead › Ctrl with a letter is ignored" classname="typeahead.spec.ts" time="1.035">
</testcase>
<testcase name="Typeahead › typing does not choose the item" classname="typeahead.spec.ts" time="0.910">
</testcase>
</testsuite>
<testsuite name="checkable.spec.ts" hostname="chromium" tests="12" failures="0" skipped="0" time="8.361" errors="0">
<testcase name="Checkable items › checkbox › Ruler starts ticked" classname="checkable.spec.ts" time="0.641">
</testcase>
<testcase name="Checkable items › checkbox › a click ticks an item" classname="checkable.spec.ts" time="1.087">
</testcase>
<testcase name="Checkable items › checkbox › a second click clears it" classname="checkable.spec.ts" time="0.330">
</testcase>
<testcase name="Checkable items › checkbox › several can be ticked at once" classname="checkable.spec.ts" time="0.459">
</testcase>
<testcase name="Checkable items › checkbox › all can be cleared" classname="checkable.spec.ts" time="0.436">
</testcase>
<testcase name="Checkable items › checkbox › Space toggles" classname="checkable.spec.ts" time="0.359">
</testcase>
<testcase name="Checkable items › radio › 100% starts chosen" classname="checkable.spec.ts" time="1.289">
</testcase>
<testcase name="Checkable items › radio › choosing one clears the other" classname="checkable.spec.ts" time="0.818">
</testcase>
<testcase name="Checkable items › radio › choosing the current one keeps it" classname="checkable.spec.ts" time="0.688">
</testcase>
<testcase name="Checkable items › groups do not affect each other" classname="checkable.spec.ts" time="0.453">
</testcase>
<testcase name="Checkable items › ticks survive closing and reopening" classname="checkable.spec.ts" time="0.775">
</testcase>
<testcase name="Checkable items › the status line follows the ticks" classname="checkable.spec.ts" time="1.026">
</testcase>
</testsuite>
<testsuite name="dismissal.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="10.167" errors="0">
<testcase name="Dismissal › choosing an item closes the menu" classname="dismissal.spec.ts" time="0.731">
</testcase>
<testcase name="Dismissal › choosing an item returns focus to the button" classname="dismissal.spec.ts" time="0.498">
</testcase>
<testcase name="Dismissal › a disabled item leaves it open" classname="dismissal.spec.ts" time="0.751">
</testcase>
<testcase name="Dismissal › a second click on the button closes it" classname="dismissal.spec.ts" time="0.369">
</testcase>
<testcase name="Dismissal › a click outside closes it" classname="dismissal.spec.ts" time="0.518">
</testcase>
<testcase name="Dismissal › a click outside leaves focus on what was clicked" classname="dismissal.spec.ts" time="1.036">
</testcase>
<testcase name="Dismissal › a click on the separator leaves it open" classname="dismissal.spec.ts" time="0.776">
</testcase>
<testcase name="Dismissal › Escape closes it and returns focus" classname="dismissal.spec.ts" time="1.115">
</testcase>
<testcase name="Dismissal › Tab closes it" classname="dismissal.spec.ts" time="0.402">
</testcase>
<testcase name="Dismissal › opening another menu closes the first" classname="dismissal.spec.ts" time="0.608">
</testcase>
<testcase name="Dismissal › aria-expanded follows the menu" classname="dismissal.spec.ts" time="1.265">
</testcase>
<testcase name="Dismissal › submenu › Escape closes only the submenu" classname="dismissal.spec.ts" time="0.797">
</testcase>
<testcase name="Dismissal › submenu › choosing closes both menus" classname="dismissal.spec.ts" time="1.000">
</testcase>
<testcase name="Dismissal › submenu › a click outside closes both menus" classname="dismissal.spec.ts" time="0.302">
</testcase>
</testsuite>
</testsuites>
