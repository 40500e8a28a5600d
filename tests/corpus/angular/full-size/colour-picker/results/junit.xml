<testsuites id="" name="" tests="75" failures="0" skipped="0" errors="0">
<testsuite name="notation.spec.ts" hostname="chromium" tests="20" failures="0" skipped="0" time="26.260" errors="0">
<testcase name="Text entry › reads #f80" classname="notation.spec.ts" time="1.195">
</testcase>
<testcase name="Text entry › reads #FF8800" classname="notation.spec.ts" time="1.256">
</testcase>
<testcase name="Text entry › reads ff8800 without a hash" classname="notation.spec.ts" time="1.752">
</testcase>
<testcase name="Text entry › reads #ff880080 with opacity" classname="notation.spec.ts" time="1.317">
</testcase>
<testcase name="Text entry › reads rgb with commas" classname="notation.spec.ts" time="1.649">
</testcase>
<testcase name="Text entry › reads rgb with spaces and a slash" classname="notation.spec.ts" time="0.433">
</testcase>
<testcase name="Text entry › reads rgb percentages" classname="notation.spec.ts" time="0.687">
</testcase>
<testcase name="Text entry › reads hsl" classname="notation.spec.ts" time="1.490">
</testcase>
<testcase name="Text entry › reads a negative hue" classname="notation.spec.ts" time="2.005">
</testcase>
<testcase name="Text entry › reads a colour name" classname="notation.spec.ts" time="0.809">
</testcase>
<testcase name="Text entry › clamps channels that are out of range" classname="notation.spec.ts" time="1.757">
</testcase>
<testcase name="Text entry › marks #12 as invalid" classname="notation.spec.ts" time="1.027">
</testcase>
<testcase name="Text entry › marks rgb(1, 2) as invalid" classname="notation.spec.ts" time="2.177">
</testcase>
<testcase name="Text entry › marks an unknown word as invalid" classname="notation.spec.ts" time="1.067">
</testcase>
<testcase name="Text entry › invalid text leaves the colour alone" classname="notation.spec.ts" time="0.540">
</testcase>
<testcase name="Text entry › Escape restores the text" classname="notation.spec.ts" time="1.963">
</testcase>
<testcase name="Text entry › writes the colour as HEX" classname="notation.spec.ts" time="2.207">
</testcase>
<testcase name="Text entry › writes the colour as RGB" classname="notation.spec.ts" time="0.612">
</testcase>
<testcase name="Text entry › writes the colour as HSL" classname="notation.spec.ts" time="1.454">
</testcase>
<testcase name="Text entry › leaves out opacity when it is full" classname="notation.spec.ts" time="0.863">
</testcase>
</testsuite>
<testsuite name="area.spec.ts" hostname="chromium" tests="16" failures="0" skipped="0" time="19.936" errors="0">
<testcase name="Saturation area › the top left corner gives white" classname="area.spec.ts" time="1.195">
</testcase>
<testcase name="Saturation area › the top right corner gives the pure hue" classname="area.spec.ts" time="0.596">
</testcase>
<testcase name="Saturation area › the bottom left corner gives black" classname="area.spec.ts" time="1.322">
</testcase>
<testcase name="Saturation area › the bottom right corner gives black" classname="area.spec.ts" time="1.251">
</testcase>
<testcase name="Saturation area › dragging follows the pointer" classname="area.spec.ts" time="1.773">
</testcase>
<testcase name="Saturation area › dragging outside sticks to the edge" classname="area.spec.ts" time="1.271">
</testcase>
<testcase name="Saturation area › moving after release does nothing" classname="area.spec.ts" time="0.777">
</testcase>
<testcase name="Saturation area › the right button is ignored" classname="area.spec.ts" time="1.291">
</testcase>
<testcase name="Saturation area › ArrowLeft moves one percent" classname="area.spec.ts" time="2.002">
</testcase>
<testcase name="Saturation area › ArrowRight moves one percent" classname="area.spec.ts" time="1.679">
</testcase>
<testcase name="Saturation area › ArrowUp moves one percent" classname="area.spec.ts" time="0.376">
</testcase>
<testcase name="Saturation area › ArrowDown moves one percent" classname="area.spec.ts" time="0.712">
</testcase>
<testcase name="Saturation area › Shift moves ten percent" classname="area.spec.ts" time="2.369">
</testcase>
<testcase name="Saturation area › keys stop at the edge" classname="area.spec.ts" time="1.329">
</testcase>
<testcase name="Saturation area › the hue survives a visit to black" classname="area.spec.ts" time="1.533">
</testcase>
<testcase name="Saturation area › announces both values" classname="area.spec.ts" time="0.460">
</testcase>
</testsuite>
<testsuite name="contrast.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="15.754" errors="0">
<testcase name="Contrast › black on white is 21" classname="contrast.spec.ts" time="0.837">
</testcase>
<testcase name="Contrast › a colour on itself is 1" classname="contrast.spec.ts" time="0.963">
</testcase>
<testcase name="Contrast › #777 on white fails" classname="contrast.spec.ts" time="1.019">
</testcase>
<testcase name="Contrast › #767676 on white is AA" classname="contrast.spec.ts" time="1.584">
</testcase>
<testcase name="Contrast › #595959 on white is AAA" classname="contrast.spec.ts" time="1.326">
</testcase>
<testcase name="Contrast › large text passes at 3" classname="contrast.spec.ts" time="1.563">
</testcase>
<testcase name="Contrast › large text is AAA at 4.5" classname="contrast.spec.ts" time="1.337">
</testcase>
<testcase name="Contrast › swapping keeps the ratio" classname="contrast.spec.ts" time="0.377">
</testcase>
<testcase name="Contrast › the ratio is rounded down" classname="contrast.spec.ts" time="1.869">
</testcase>
<testcase name="Contrast › see-through text is blended first" classname="contrast.spec.ts" time="0.872">
</testcase>
<testcase name="Contrast › make readable darkens text on white" classname="contrast.spec.ts" time="1.246">
</testcase>
<testcase name="Contrast › make readable lightens text on navy" classname="contrast.spec.ts" time="1.252">
</testcase>
<testcase name="Contrast › make readable leaves a passing colour alone" classname="contrast.spec.ts" time="1.509">
</testcase>
</testsuite>
<testsuite name="harmony.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="22.238" errors="0">
<testcase name="Harmonies › complementary has two swatches" classname="harmony.spec.ts" time="2.319">
</testcase>
<testcase name="Harmonies › complementary has the right hues" classname="harmony.spec.ts" time="2.003">
</testcase>
<testcase name="Harmonies › analogous has three swatches" classname="harmony.spec.ts" time="1.947">
</testcase>
<testcase name="Harmonies › analogous has the right hues" classname="harmony.spec.ts" time="1.349">
</testcase>
<testcase name="Harmonies › triadic has three swatches" classname="harmony.spec.ts" time="1.455">
</testcase>
<testcase name="Harmonies › triadic has the right hues" classname="harmony.spec.ts" time="1.348">
</testcase>
<testcase name="Harmonies › split has three swatches" classname="harmony.spec.ts" time="1.643">
</testcase>
<testcase name="Harmonies › split has the right hues" classname="harmony.spec.ts" time="1.888">
</testcase>
<testcase name="Harmonies › square has four swatches" classname="harmony.spec.ts" time="0.906">
</testcase>
<testcase name="Harmonies › square has the right hues" classname="harmony.spec.ts" time="2.122">
</testcase>
<testcase name="Harmonies › analogous puts the base in the middle" classname="harmony.spec.ts" time="1.561">
</testcase>
<testcase name="Harmonies › hues wrap past 360" classname="harmony.spec.ts" time="0.394">
</testcase>
<testcase name="Harmonies › saturation and brightness are kept" classname="harmony.spec.ts" time="2.367">
</testcase>
<testcase name="Harmonies › swatches follow the hue slider" classname="harmony.spec.ts" time="0.936">
</testcase>
</testsuite>
<testsuite name="recent.spec.ts" hostname="chromium" tests="12" failures="0" skipped="0" time="16.543" errors="0">
<testcase name="Recent colours › starts empty" classname="recent.spec.ts" time="1.130">
</testcase>
<testcase name="Recent colours › Apply adds the colour" classname="recent.spec.ts" time="2.284">
</testcase>
<testcase name="Recent colours › the newest comes first" classname="recent.spec.ts" time="1.441">
</testcase>
<testcase name="Recent colours › a repeat moves to the front" classname="recent.spec.ts" time="1.763">
</testcase>
<testcase name="Recent colours › keeps six at most" classname="recent.spec.ts" time="2.315">
</testcase>
<testcase name="Recent colours › the oldest is dropped" classname="recent.spec.ts" time="0.692">
</testcase>
<testcase name="Recent colours › a pinned colour comes first" classname="recent.spec.ts" time="1.249">
</testcase>
<testcase name="Recent colours › a pinned colour is never dropped" classname="recent.spec.ts" time="1.491">
</testcase>
<testcase name="Recent colours › unpinning lets it be dropped" classname="recent.spec.ts" time="0.944">
</testcase>
<testcase name="Recent colours › clear keeps pinned colours" classname="recent.spec.ts" time="0.867">
</testcase>
<testcase name="Recent colours › survives a reload" classname="recent.spec.ts" time="1.149">
</testcase>
<testcase name="Recent colours › damaged storage is ignored" classname="recent.spec.ts" time="1.218">
</testcase>
</testsuite>
</testsuites>
