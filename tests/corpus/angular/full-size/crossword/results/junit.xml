<testsuites id="" name="" tests="71" failures="0" skipped="0" errors="0">
<testsuite name="numbering.spec.ts" hostname="chromium" tests="10" failures="0" skipped="0" time="7.317" errors="0">
<testcase name="Numbering › the first square is 1" classname="numbering.spec.ts" time="0.967">
</testcase>
<testcase name="Numbering › a square that starts two words has one number" classname="numbering.spec.ts" time="0.463">
</testcase>
<testcase name="Numbering › squares inside a word have none" classname="numbering.spec.ts" time="1.076">
</testcase>
<testcase name="Numbering › across clues are 1, 4 and 5" classname="numbering.spec.ts" time="0.326">
</testcase>
<testcase name="Numbering › down clues are 1, 2 and 3" classname="numbering.spec.ts" time="1.091">
</testcase>
<testcase name="Numbering › each clue shows its length" classname="numbering.spec.ts" time="0.366">
</testcase>
<testcase name="Numbering › clues go to the words in order" classname="numbering.spec.ts" time="0.549">
</testcase>
<testcase name="Numbering › adding a block renumbers the grid" classname="numbering.spec.ts" time="0.800">
</testcase>
<testcase name="Numbering › removing it restores the numbers" classname="numbering.spec.ts" time="0.742">
</testcase>
<testcase name="Numbering › a single square is not a word" classname="numbering.spec.ts" time="0.937">
</testcase>
</testsuite>
<testsuite name="typing.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="9.774" errors="0">
<testcase name="Typing › a letter appears as a capital" classname="typing.spec.ts" time="0.502">
</testcase>
<testcase name="Typing › accents are dropped" classname="typing.spec.ts" time="1.365">
</testcase>
<testcase name="Typing › digits and punctuation are ignored" classname="typing.spec.ts" time="0.468">
</testcase>
<testcase name="Typing › the cursor advances across" classname="typing.spec.ts" time="0.681">
</testcase>
<testcase name="Typing › the cursor advances down" classname="typing.spec.ts" time="1.121">
</testcase>
<testcase name="Typing › filled squares are passed over" classname="typing.spec.ts" time="0.313">
</testcase>
<testcase name="Typing › the cursor stays at the end of the word" classname="typing.spec.ts" time="0.616">
</testcase>
<testcase name="Typing › a full word can be overtyped" classname="typing.spec.ts" time="1.215">
</testcase>
<testcase name="Typing › Backspace clears the square" classname="typing.spec.ts" time="0.341">
</testcase>
<testcase name="Typing › Backspace on a gap steps back" classname="typing.spec.ts" time="0.483">
</testcase>
<testcase name="Typing › Delete does not move" classname="typing.spec.ts" time="0.772">
</testcase>
<testcase name="Typing › pencil letters are grey" classname="typing.spec.ts" time="0.933">
</testcase>
<testcase name="Typing › ink replaces pencil" classname="typing.spec.ts" time="0.964">
</testcase>
</testsuite>
<testsuite name="navigation.spec.ts" hostname="chromium" tests="20" failures="0" skipped="0" time="17.683" errors="0">
<testcase name="Navigation › ArrowUp moves one square" classname="navigation.spec.ts" time="1.276">
</testcase>
<testcase name="Navigation › ArrowDown moves one square" classname="navigation.spec.ts" time="1.137">
</testcase>
<testcase name="Navigation › ArrowLeft moves one square" classname="navigation.spec.ts" time="1.269">
</testcase>
<testcase name="Navigation › ArrowRight moves one square" classname="navigation.spec.ts" time="0.542">
</testcase>
<testcase name="Navigation › ArrowUp stops at the edge" classname="navigation.spec.ts" time="0.677">
</testcase>
<testcase name="Navigation › ArrowDown stops at the edge" classname="navigation.spec.ts" time="1.197">
</testcase>
<testcase name="Navigation › ArrowLeft stops at the edge" classname="navigation.spec.ts" time="0.996">
</testcase>
<testcase name="Navigation › ArrowRight stops at the edge" classname="navigation.spec.ts" time="0.568">
</testcase>
<testcase name="Navigation › an arrow jumps a block" classname="navigation.spec.ts" time="1.009">
</testcase>
<testcase name="Navigation › an arrow across the word turns first" classname="navigation.spec.ts" time="0.982">
</testcase>
<testcase name="Navigation › a second click turns" classname="navigation.spec.ts" time="0.584">
</testcase>
<testcase name="Navigation › Space turns" classname="navigation.spec.ts" time="0.513">
</testcase>
<testcase name="Navigation › a click on a block is ignored" classname="navigation.spec.ts" time="1.175">
</testcase>
<testcase name="Navigation › a click on a clue goes to its word" classname="navigation.spec.ts" time="1.369">
</testcase>
<testcase name="Navigation › Tab goes to the next clue" classname="navigation.spec.ts" time="0.716">
</testcase>
<testcase name="Navigation › Tab runs from the last across to the first down" classname="navigation.spec.ts" time="0.431">
</testcase>
<testcase name="Navigation › Tab wraps round to 1 across" classname="navigation.spec.ts" time="0.837">
</testcase>
<testcase name="Navigation › Shift+Tab goes to the clue before" classname="navigation.spec.ts" time="0.715">
</testcase>
<testcase name="Navigation › Tab passes over full words" classname="navigation.spec.ts" time="1.207">
</testcase>
<testcase name="Navigation › Tab lands on the first empty square" classname="navigation.spec.ts" time="0.483">
</testcase>
</testsuite>
<testsuite name="check-and-reveal.spec.ts" hostname="chromium" tests="17" failures="0" skipped="0" time="13.556" errors="0">
<testcase name="Check and reveal › mistakes are struck out by Check letter" classname="check-and-reveal.spec.ts" time="0.712">
</testcase>
<testcase name="Check and reveal › correct letters are confirmed by Check letter" classname="check-and-reveal.spec.ts" time="1.195">
</testcase>
<testcase name="Check and reveal › answers are written in by Reveal letter" classname="check-and-reveal.spec.ts" time="0.384">
</testcase>
<testcase name="Check and reveal › mistakes are struck out by Check word" classname="check-and-reveal.spec.ts" time="1.023">
</testcase>
<testcase name="Check and reveal › correct letters are confirmed by Check word" classname="check-and-reveal.spec.ts" time="0.340">
</testcase>
<testcase name="Check and reveal › answers are written in by Reveal word" classname="check-and-reveal.spec.ts" time="0.911">
</testcase>
<testcase name="Check and reveal › mistakes are struck out by Check grid" classname="check-and-reveal.spec.ts" time="1.004">
</testcase>
<testcase name="Check and reveal › correct letters are confirmed by Check grid" classname="check-and-reveal.spec.ts" time="0.392">
</testcase>
<testcase name="Check and reveal › answers are written in by Reveal grid" classname="check-and-reveal.spec.ts" time="1.041">
</testcase>
<testcase name="Check and reveal › empty squares are not marked" classname="check-and-reveal.spec.ts" time="1.388">
</testcase>
<testcase name="Check and reveal › retyping clears a strike" classname="check-and-reveal.spec.ts" time="0.353">
</testcase>
<testcase name="Check and reveal › a confirmed letter cannot be changed" classname="check-and-reveal.spec.ts" time="1.034">
</testcase>
<testcase name="Check and reveal › a revealed letter cannot be erased" classname="check-and-reveal.spec.ts" time="0.590">
</testcase>
<testcase name="Check and reveal › a correct letter is not counted as revealed" classname="check-and-reveal.spec.ts" time="0.637">
</testcase>
<testcase name="Check and reveal › finishing alone says unaided" classname="check-and-reveal.spec.ts" time="1.359">
</testcase>
<testcase name="Check and reveal › finishing with help gives the count" classname="check-and-reveal.spec.ts" time="0.738">
</testcase>
<testcase name="Check and reveal › a full grid with a mistake is not solved" classname="check-and-reveal.spec.ts" time="0.455">
</testcase>
</testsuite>
<testsuite name="layout-rules.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="10.364" errors="0">
<testcase name="Layout rules › an empty grid is ready" classname="layout-rules.spec.ts" time="1.023">
</testcase>
<testcase name="Layout rules › a lone corner block breaks symmetry" classname="layout-rules.spec.ts" time="0.704">
</testcase>
<testcase name="Layout rules › its opposite mends it" classname="layout-rules.spec.ts" time="0.419">
</testcase>
<testcase name="Layout rules › the centre block is its own opposite" classname="layout-rules.spec.ts" time="1.190">
</testcase>
<testcase name="Layout rules › a wall cuts the grid in two" classname="layout-rules.spec.ts" time="1.308">
</testcase>
<testcase name="Layout rules › a walled-in corner square is reported" classname="layout-rules.spec.ts" time="0.343">
</testcase>
<testcase name="Layout rules › two-letter words are too short" classname="layout-rules.spec.ts" time="1.365">
</testcase>
<testcase name="Layout rules › three-letter words are allowed" classname="layout-rules.spec.ts" time="1.320">
</testcase>
<testcase name="Layout rules › uncrossed letters pass by default" classname="layout-rules.spec.ts" time="0.410">
</testcase>
<testcase name="Layout rules › uncrossed letters fail when all must be crossed" classname="layout-rules.spec.ts" time="1.132">
</testcase>
<testcase name="Layout rules › several faults are listed together" classname="layout-rules.spec.ts" time="1.150">
</testcase>
</testsuite>
</testsuites>
