<testsuites id="" name="" tests="76" failures="0" skipped="0" errors="0">
<testsuite name="layout.spec.ts" hostname="chromium" tests="17" failures="0" skipped="0" time="12.813" errors="0">
<testcase name="Justified layout › every row but the last fills the width at 480px" classname="layout.spec.ts" time="0.400">
</testcase>
<testcase name="Justified layout › tiles in a row share one height at 480px" classname="layout.spec.ts" time="0.646">
</testcase>
<testcase name="Justified layout › tiles keep the shape of their photo at 480px" classname="layout.spec.ts" time="0.928">
</testcase>
<testcase name="Justified layout › no two tiles overlap at 480px" classname="layout.spec.ts" time="0.734">
</testcase>
<testcase name="Justified layout › every row but the last fills the width at 800px" classname="layout.spec.ts" time="0.485">
</testcase>
<testcase name="Justified layout › tiles in a row share one height at 800px" classname="layout.spec.ts" time="0.301">
</testcase>
<testcase name="Justified layout › tiles keep the shape of their photo at 800px" classname="layout.spec.ts" time="0.749">
</testcase>
<testcase name="Justified layout › no two tiles overlap at 800px" classname="layout.spec.ts" time="0.494">
</testcase>
<testcase name="Justified layout › every row but the last fills the width at 1280px" classname="layout.spec.ts" time="0.937">
</testcase>
<testcase name="Justified layout › tiles in a row share one height at 1280px" classname="layout.spec.ts" time="0.507">
</testcase>
<testcase name="Justified layout › tiles keep the shape of their photo at 1280px" classname="layout.spec.ts" time="1.195">
</testcase>
<testcase name="Justified layout › no two tiles overlap at 1280px" classname="layout.spec.ts" time="1.268">
</testcase>
<testcase name="Justified layout › photos stay in album order" classname="layout.spec.ts" time="0.459">
</testcase>
<testcase name="Justified layout › the last row is no taller than the row height" classname="layout.spec.ts" time="0.426">
</testcase>
<testcase name="Justified layout › a larger row height gives more rows" classname="layout.spec.ts" time="0.844">
</testcase>
<testcase name="Justified layout › the gap slider spaces the tiles" classname="layout.spec.ts" time="1.065">
</testcase>
<testcase name="Justified layout › rows reflow when the window narrows" classname="layout.spec.ts" time="1.375">
</testcase>
</testsuite>
<testsuite name="navigation.spec.ts" hostname="chromium" tests="16" failures="0" skipped="0" time="13.858" errors="0">
<testcase name="Lightbox › a thumbnail opens its photo" classname="navigation.spec.ts" time="1.077">
</testcase>
<testcase name="Lightbox › the counter shows the position" classname="navigation.spec.ts" time="0.899">
</testcase>
<testcase name="Lightbox › Next shows the following photo" classname="navigation.spec.ts" time="0.954">
</testcase>
<testcase name="Lightbox › Previous shows the one before" classname="navigation.spec.ts" time="0.719">
</testcase>
<testcase name="Lightbox › ArrowRight moves on" classname="navigation.spec.ts" time="0.876">
</testcase>
<testcase name="Lightbox › ArrowLeft moves back" classname="navigation.spec.ts" time="0.569">
</testcase>
<testcase name="Lightbox › Home goes to the first photo" classname="navigation.spec.ts" time="1.164">
</testcase>
<testcase name="Lightbox › End goes to the last photo" classname="navigation.spec.ts" time="1.270">
</testcase>
<testcase name="Lightbox › Previous is disabled on the first photo" classname="navigation.spec.ts" time="0.536">
</testcase>
<testcase name="Lightbox › Next is disabled on the last photo" classname="navigation.spec.ts" time="0.473">
</testcase>
<testcase name="Lightbox › Escape closes the viewer" classname="navigation.spec.ts" time="0.920">
</testcase>
<testcase name="Lightbox › the Close button closes the viewer" classname="navigation.spec.ts" time="1.042">
</testcase>
<testcase name="Lightbox › focus returns to the thumbnail" classname="navigation.spec.ts" time="0.887">
</testcase>
<testcase name="Lightbox › looping › Next on the last photo shows the first" classname="navigation.spec.ts" time="0.834">
</testcase>
<testcase name="Lightbox › looping › Previous on the first photo shows the last" classname="navigation.spec.ts" time="1.070">
</testcase>
<testcase name="Lightbox › looping › neither arrow is ever disabled" classname="navigation.spec.ts" time="0.568">
</testcase>
</testsuite>
<testsuite name="swipe.spec.ts" hostname="chromium" tests="16" failures="0" skipped="0" time="13.713" errors="0">
<testcase name="Swipe › touch › a long swipe left shows the next photo" classname="swipe.spec.ts" time="1.222">
</testcase>
<testcase name="Swipe › touch › a long swipe right shows the previous photo" classname="swipe.spec.ts" time="0.326">
</testcase>
<testcase name="Swipe › touch › a short slow drag springs back" classname="swipe.spec.ts" time="0.410">
</testcase>
<testcase name="Swipe › touch › a short flick is enough" classname="swipe.spec.ts" time="1.054">
</testcase>
<testcase name="Swipe › touch › the photo follows the pointer" classname="swipe.spec.ts" time="0.882">
</testcase>
<testcase name="Swipe › touch › swiping down closes the viewer" classname="swipe.spec.ts" time="1.135">
</testcase>
<testcase name="Swipe › touch › swiping up does nothing" classname="swipe.spec.ts" time="0.846">
</testcase>
<testcase name="Swipe › touch › swiping right on the first photo stays put" classname="swipe.spec.ts" time="0.485">
</testcase>
<testcase name="Swipe › mouse › a long swipe left shows the next photo" classname="swipe.spec.ts" time="1.011">
</testcase>
<testcase name="Swipe › mouse › a long swipe right shows the previous photo" classname="swipe.spec.ts" time="0.587">
</testcase>
<testcase name="Swipe › mouse › a short slow drag springs back" classname="swipe.spec.ts" time="0.540">
</testcase>
<testcase name="Swipe › mouse › a short flick is enough" classname="swipe.spec.ts" time="0.852">
</testcase>
<testcase name="Swipe › mouse › the photo follows the pointer" classname="swipe.spec.ts" time="1.116">
</testcase>
<testcase name="Swipe › mouse › swiping down closes the viewer" classname="swipe.spec.ts" time="1.307">
</testcase>
<testcase name="Swipe › mouse › swiping up does nothing" classname="swipe.spec.ts" time="1.087">
</testcase>
<testcase name="Swipe › mouse › swiping right on the first photo stays put" classname="swipe.spec.ts" time="0.853">
</testcase>
</testsuite>
<testsuite name="zoom.spec.ts" hostname="chromium" tests="16" failures="0" skipped="0" time="15.514" errors="0">
<testcase name="Zoom › starts at 100%" classname="zoom.spec.ts" time="0.668">
</testcase>
<testcase name="Zoom › Zoom in goes to 150%" classname="zoom.spec.ts" time="0.818">
</testcase>
<testcase name="Zoom › Zoom out steps back" classname="zoom.spec.ts" time="1.035">
</testcase>
<testcase name="Zoom › Zoom out is disabled at 100%" classname="zoom.spec.ts" time="0.460">
</testcase>
<testcase name="Zoom › zoom stops at 400%" classname="zoom.spec.ts" time="1.317">
</testcase>
<testcase name="Zoom › the wheel zooms in and out" classname="zoom.spec.ts" time="1.374">
</testcase>
<testcase name="Zoom › double click goes to 200%" classname="zoom.spec.ts" time="1.293">
</testcase>
<testcase name="Zoom › a second double click fits the photo" classname="zoom.spec.ts" time="1.371">
</testcase>
<testcase name="Zoom › Fit returns to 100%" classname="zoom.spec.ts" time="0.562">
</testcase>
<testcase name="Zoom › dragging pans a zoomed photo" classname="zoom.spec.ts" time="1.284">
</testcase>
<testcase name="Zoom › dragging does nothing at 100%" classname="zoom.spec.ts" time="0.580">
</testcase>
<testcase name="Zoom › panning stops at the left edge" classname="zoom.spec.ts" time="1.107">
</testcase>
<testcase name="Zoom › panning stops at the right edge" classname="zoom.spec.ts" time="0.776">
</testcase>
<testcase name="Zoom › panning stops at the top edge" classname="zoom.spec.ts" time="0.874">
</testcase>
<testcase name="Zoom › panning stops at the bottom edge" classname="zoom.spec.ts" time="1.006">
</testcase>
<testcase name="Zoom › zooming out after a pan leaves no gap in the frame" classname="zoom.spec.ts" time="0.989">
</testcase>
</testsuite>
<testsuite name="slideshow.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="10.275" errors="0">
<testcase name="Slideshow › advances after three seconds" classname="slideshow.spec.ts" time="0.328">
</testcase>
<testcase name="Slideshow › does not advance early" classname="slideshow.spec.ts" time="1.263">
</testcase>
<testcase name="Slideshow › keeps advancing while playing" classname="slideshow.spec.ts" time="0.783">
</testcase>
<testcase name="Slideshow › Pause holds the current photo" classname="slideshow.spec.ts" time="1.291">
</testcase>
<testcase name="Slideshow › Start carries on after a pause" classname="slideshow.spec.ts" time="0.378">
</testcase>
<testcase name="Slideshow › hovering the photo holds it" classname="slideshow.spec.ts" time="1.190">
</testcase>
<testcase name="Slideshow › moving the pointer away lets it go on" classname="slideshow.spec.ts" time="1.386">
</testcase>
<testcase name="Slideshow › stepping by hand restarts the wait" classname="slideshow.spec.ts" time="0.587">
</testcase>
<testcase name="Slideshow › stops on the last photo" classname="slideshow.spec.ts" time="0.455">
</testcase>
<testcase name="Slideshow › starts over when Repeat is ticked" classname="slideshow.spec.ts" time="1.396">
</testcase>
<testcase name="Slideshow › closing the viewer stops it" classname="slideshow.spec.ts" time="1.218">
</testcase>
</testsuite>
</testsuites>
