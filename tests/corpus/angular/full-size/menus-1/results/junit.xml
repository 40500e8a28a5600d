<testsuites id="" name="" tests="79" failures="0" skipped="0" errors="0">
<testsuite name="placement.spec.ts" hostname="chromium" tests="23" failures="0" skipped="0" time="19.504" errors="0">
<testcase name="Placement › bottom-start sits against the button" classname="placement.spec.ts" time="0.983">
</testcase>
<testcase name="Placement › bottom-center sits against the button" classname="placement.spec.ts" time="0.478">
</testcase>
<testcase name="Placement › bottom-end sits against the button" classname="placement.spec.ts" time="0.504">
</testcase>
<testcase name="Placement › top-start sits against the button" classname="placement.spec.ts" time="1.276">
</testcase>
<testcase name="Placement › top-center sits against the button" classname="placement.spec.ts" time="1.284">
</testcase>
<testcase name="Placement › top-end sits against the button" classname="placement.spec.ts" time="0.740">
</testcase>
<testcase name="Placement › right-start sits against the button" classname="placement.spec.ts" time="1.273">
</testcase>
<testcase name="Placement › right-center sits against the button" classname="placement.spec.ts" time="0.703">
</testcase>
<testcase name="Placement › right-end sits against the button" classname="placement.spec.ts" time="1.285">
</testcase>
<testcase name="Placement › left-start sits against the button" classname="placement.spec.ts" time="0.615">
</testcase>
<testcase name="Placement › left-center sits against the button" classname="placement.spec.ts" time="0.776">
</testcase>
<testcase name="Placement › left-end sits against the button" classname="placement.spec.ts" time="0.328">
</testcase>
<testcase name="Placement › the gap can be widened" classname="placement.spec.ts" time="0.997">
</testcase>
<testcase name="Placement › a gap of zero touches the button" classname="placement.spec.ts" time="0.325">
</testcase>
<testcase name="Placement › flips above a button at the bottom edge" classname="placement.spec.ts" time="1.210">
</testcase>
<testcase name="Placement › flips below a button at the top edge" classname="placement.spec.ts" time="1.073">
</testcase>
<testcase name="Placement › flips to the left at the right edge" classname="placement.spec.ts" time="0.496">
</testcase>
<testcase name="Placement › flips to the right at the left edge" classname="placement.spec.ts" time="1.001">
</testcase>
<testcase name="Placement › data-side names the side after a flip" classname="placement.spec.ts" time="0.902">
</testcase>
<testcase name="Placement › slides in from the right edge" classname="placement.spec.ts" time="1.084">
</testcase>
<testcase name="Placement › slides in from the left edge" classname="placement.spec.ts" time="0.969">
</testcase>
<testcase name="Placement › keeps 8px clear of the viewport" classname="placement.spec.ts" time="0.879">
</testcase>
<testcase name="Placement › follows the button when the window is resized" classname="placement.spec.ts" time="0.323">
</testcase>
</testsuite>
<testsuite name="keyboard.spec.ts" hostname="chromium" tests="17" failures="0" skipped="0" time="13.231" errors="0">
<testcase name="Keyboard › Enter on the button focuses the first item" classname="keyboard.spec.ts" time="0.390">
</testcase>
<testcase name="Keyboard › Space on the button focuses the first item" classname="keyboard.spec.ts" time="0.634">
</testcase>
<testcase name="Keyboard › ArrowDown on the button focuses the first item" classname="keyboard.spec.ts" time="0.499">
</testcase>
<testcase name="Keyboard › ArrowUp on the button focuses the last item" classname="keyboard.spec.ts" time="1.143">
</testcase>
<testcase name="Keyboard › ArrowDown moves to the next item" classname="keyboard.spec.ts" time="1.136">
</testcase>
<testcase name="Keyboard › ArrowUp moves to the previous item" classname="keyboard.spec.ts" time="1.114">
</testcase>
<testcase name="Keyboard › ArrowDown wraps to the top" classname="keyboard.spec.ts" time="0.589">
</testcase>
<testcase name="Keyboard › ArrowUp wraps to the bottom" classname="keyboard.spec.ts" time="0.960">
</testcase>
<testcase name="Keyboard › disabled items are passed over" classname="keyboard.spec.ts" time="0.977">
</testcase>
<testcase name="Keyboard › Home goes to the first item" classname="keyboard.spec.ts" time="0.555">
</testcase>
<testcase name="Keyboard › End goes to the last item" classname="keyboard.spec.ts" time="0.359">
</testcase>
<testcase name="Keyboard › Enter runs the focused item" classname="keyboard.spec.ts" time="1.209">
</testcase>
<testcase name="Keyboard › Space runs the focused item" classname="keyboard.spec.ts" time="0.593">
</testcase>
<testcase name="Keyboard › submenu › ArrowRight opens it on its first item" classname="keyboard.spec.ts" time="1.252">
</testcase>
<testcase name="Keyboard › submenu › arrows stay inside it" classname="keyboard.spec.ts" time="0.378">
</testcase>
<testcase name="Keyboard › submenu › ArrowLeft returns to its parent item" classname="keyboard.spec.ts" time="0.546">
</testcase>
<testcase name="Keyboard › ArrowLeft does nothing in a top-level menu" classname="keyboard.spec.ts" time="0.899">
</testcase>
</testsuite>
<testsuite name="typeahead.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="13.418" errors="0">
<testcase name="Typeahead › a letter focuses the next item that starts with it" classname="typeahead.spec.ts" time="1.209">
</testcase>
<testcase name="Typeahead › capitals match too" classname="typeahead.spec.ts" time="1.202">
</testcase>
<testcase name="Typeahead › two letters narrow the match" classname="typeahead.spec.ts" time="1.017">
</testcase>
<testcase name="Typeahead › the same letter again cycles" classname="typeahead.spec.ts" time="1.120">
</testcase>
<testcase name="Typeahead › cycling wraps round" classname="typeahead.spec.ts" time="0.990">
</testcase>
<testcase name="Typeahead › c finds Čeština" classname="typeahead.spec.ts" time="1.283">
</testcase>
<testcase name="Typeahead › the icon is not part of the text" classname="typeahead.spec.ts" time="0.721">
</testcase>
<testcase name="Typeahead › a disabled item is never matched" classname="typeahead.spec.ts" time="1.120">
</testcase>
<testcase name="Typeahead › no match leaves the focus alone" classname="typeahead.spec.ts" time="1.245">
</testcase>
<testcase name="Typeahead › a pause starts a new word" classname="typeahead.spec.ts" time="0.983">
</testcase>
<testcase name="Typeahead › a space continues a word" classname="typeahead.spec.ts" time="0.340">
</testcase>
<testcase name="Typeahead › Ctrl with a letter is ignored" classname="typeahead.spec.ts" time="0.900">
</testcase>
<testcase name="Typeahead › typing does not choose the item" classname="typeahead.spec.ts" time="1.287">
</testcase>
</testsuite>
<testsuite name="checkable.spec.ts" hostname="chromium" tests="12" failures="0" skipped="0" time="9.953" errors="0">
<testcase name="Checkable items › checkbox › Ruler starts ticked" classname="checkable.spec.ts" time="1.215">
</testcase>
<testcase name="Checkable items › checkbox › a click ticks an item" classname="checkable.spec.ts" time="0.800">
</testcase>
<testcase name="Checkable items › checkbox › a second click clears it" classname="checkable.spec.ts" time="0.305">
</testcase>
<testcase name="Checkable items › checkbox › several can be ticked at once" classname="checkable.spec.ts" time="0.400">
</testcase>
<testcase name="Checkable items › checkbox › all can be cleared" classname="checkable.spec.ts" time="1.090">
</testcase>
<testcase name="Checkable items › checkbox › Space toggles" classname="checkable.spec.ts" time="1.266">
</testcase>
<testcase name="Checkable items › radio › 100% starts chosen" classname="checkable.spec.ts" time="0.913">
</testcase>
<testcase name="Checkable items › radio › choosing one clears the other" classname="checkable.spec.ts" time="1.063">
</testcase>
<testcase name="Checkable items › radio › choosing the current one keeps it" classname="checkable.spec.ts" time="0.893">
</testcase>
<testcase name="Checkable items › groups do not affect each other" classname="checkable.spec.ts" time="0.302">
</testcase>
<testcase name="Checkable items › ticks survive closing and reopening" classname="checkable.spec.ts" time="0.654">
</testcase>
<testcase name="Checkable items › the status line follows the ticks" classname="checkable.spec.ts" time="1.052">
</testcase>
</testsuite>
<testsuite name="dismissal.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="10.623" errors="0">
<testcase name="Dismissal › choosing an item closes the menu" classname="dismissal.spec.ts" time="0.430">
</testcase>
<testcase name="Dismissal › choosing an item returns focus to the button" classname="dismissal.spec.ts" time="0.685">
</testcase>
<testcase name="Dismissal › a disabled item leaves it open" classname="dismissal.spec.ts" time="0.634">
</testcase>
<testcase name="Dismissal › a second click on the button closes it" classname="dismissal.spec.ts" time="0.549">
</testcase>
<testcase name="Dismissal › a click outside closes it" classname="dismissal.spec.ts" time="0.416">
</testcase>
<testcase name="Dismissal › a click outside leaves focus on what was clicked" classname="dismissal.spec.ts" time="1.296">
</testcase>
<testcase name="Dismissal › a click on the separator leaves it open" classname="dismissal.spec.ts" time="0.890">
</testcase>
<testcase name="Dismissal › Escape closes it and returns focus" classname="dismissal.spec.ts" time="1.120">
</testcase>
<testcase name="Dismissal › Tab closes it" classname="dismissal.spec.ts" time="1.029">
</testcase>
<testcase name="Dismissal › opening another menu closes the first" classname="dismissal.spec.ts" time="1.001">
</testcase>
<testcase name="Dismissal › aria-expanded follows the menu" classname="dismissal.spec.ts" time="1.179">
</testcase>
<testcase name="Dismissal › submenu › Escape closes only the submenu" classname="dismissal.spec.ts" time="0.459">
</testcase>
<testcase name="Dismissal › submenu › choosing closes both menus" classname="dismissal.spec.ts" time="0.369">
</testcase>
<testcase name="Dismissal › submenu › a click outside closes both menus" classname="dismissal.spec.ts" time="0.567">
</testcase>
</testsuite>
</testsuites>
