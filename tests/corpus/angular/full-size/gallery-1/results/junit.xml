<testsuites id="" name="" tests="76" failures="0" skipped="0" errors="0">
<testsuite name="layout.spec.ts" hostname="chromium" tests="17" failures="0" skipped="0" time="16.094" errors="0">
<testcase name="Justified layout › every row but the last fills the width at 480px" classname="layout.spec.ts" time="0.956">
</testcase>
<testcase name="Justified layout › tiles in a row share one height at 480px" classname="layout.spec.ts" time="1.272">
</testcase>
<testcase name="Justified layout › tiles keep the shape of their photo at 480px" classname="layout.spec.ts" time="0.637">
</testcase>
<testcase name="Justified layout › no two tiles overlap at 480px" classname="layout.spec.ts" time="0.961">
</testcase>
<testcase name="Justified layout › every row but the last fills the width at 800px" classname="layout.spec.ts" time="1.167">
</testcase>
<testcase name="Justified layout › tiles in a row share one height at 800px" classname="layout.spec.ts" time="0.668">
</testcase>
<testcase name="Justified layout › tiles keep the shape of their photo at 800px" classname="layout.spec.ts" time="0.961">
</testcase>
<testcase name="Justified layout › no two tiles overlap at 800px" classname="layout.spec.ts" time="0.923">
</testcase>
<testcase name="Justified layout › every row but the last fills the width at 1280px" classname="layout.spec.ts" time="1.380">
</testcase>
<testcase name="Justified layout › tiles in a row share one height at 1280px" classname="layout.spec.ts" time="0.803">
</testcase>
<testcase name="Justified layout › tiles keep the shape of their photo at 1280px" classname="layout.spec.ts" time="0.942">
</testcase>
<testcase name="Justified layout › no two tiles overlap at 1280px" classname="layout.spec.ts" time="0.862">
</testcase>
<testcase name="Justified layout › photos stay in album order" classname="layout.spec.ts" time="1.057">
</testcase>
<testcase name="Justified layout › the last row is no taller than the row height" classname="layout.spec.ts" time="0.503">
</testcase>
<testcase name="Justified layout › a larger row height gives more rows" classname="layout.spec.ts" time="0.581">
</testcase>
<testcase name="Justified layout › the gap slider spaces the tiles" classname="layout.spec.ts" time="1.130">
</testcase>
<testcase name="Justified layout › rows reflow when the window narrows" classname="layout.spec.ts" time="1.291">
</testcase>
</testsuite>
<testsuite name="navigation.spec.ts" hostname="chromium" tests="16" failures="0" skipped="0" time="11.176" errors="0">
<testcase name="Lightbox › a thumbnail opens its photo" classname="navigation.spec.ts" time="0.402">
</testcase>
<testcase name="Lightbox › the counter shows the position" classname="navigation.spec.ts" time="0.972">
</testcase>
<testcase name="Lightbox › Next shows the following photo" classname="navigation.spec.ts" time="1.049">
</testcase>
<testcase name="Lightbox › Previous shows the one before" classname="navigation.spec.ts" time="0.623">
</testcase>
<testcase name="Lightbox › ArrowRight moves on" classname="navigation.spec.ts" time="0.893">
</testcase>
<testcase name="Lightbox › ArrowLeft moves back" classname="navigation.spec.ts" time="0.621">
</testcase>
<testcase name="Lightbox › Home goes to the first photo" classname="navigation.spec.ts" time="1.197">
</testcase>
<testcase name="Lightbox › End goes to the last photo" classname="navigation.spec.ts" time="0.547">
</testcase>
<testcase name="Lightbox › Previous is disabled on the first photo" classname="navigation.spec.ts" time="0.463">
</testcase>
<testcase name="Lightbox › Next is disabled on the last photo" classname="navigation.spec.ts" time="0.644">
</testcase>
<testcase name="Lightbox › Escape closes the viewer" classname="navigation.spec.ts" time="0.825">
</testcase>
<testcase name="Lightbox › the Close button closes the viewer" classname="navigation.spec.ts" time="0.326">
</testcase>
<testcase name="Lightbox › focus returns to the thumbnail" classname="navigation.spec.ts" time="1.173">
</testcase>
<testcase name="Lightbox › looping › Next on the last photo shows the first" classname="navigation.spec.ts" time="0.380">
</testcase>
<testcase name="Lightbox › looping › Previous on the first photo shows the last" classname="navigation.spec.ts" time="0.496">
</testcase>
<testcase name="Lightbox › looping › neither arrow is ever disabled" classname="navigation.spec.ts" time="0.565">
</testcase>
</testsuite>
<testsuite name="swipe.spec.ts" hostname="chromium" tests="16" failures="0" skipped="0" time="13.381" errors="0">
<testcase name="Swipe › touch › a long swipe left shows the next photo" classname="swipe.spec.ts" time="0.345">
</testcase>
<testcase name="Swipe › touch › a long swipe right shows the previous photo" classname="swipe.spec.ts" time="1.198">
</testcase>
<testcase name="Swipe › touch › a short slow drag springs back" classname="swipe.spec.ts" time="1.050">
</testcase>
<testcase name="Swipe › touch › a short flick is enough" classname="swipe.spec.ts" time="0.927">
</testcase>
<testcase name="Swipe › touch › the photo follows the pointer" classname="swipe.spec.ts" time="0.581">
</testcase>
<testcase name="Swipe › touch › swiping down closes the viewer" classname="swipe.spec.ts" time="1.275">
</testcase>
<testcase name="Swipe › touch › swiping up does nothing" classname="swipe.spec.ts" time="0.737">
</testcase>
<testcase name="Swipe › touch › swiping right on the first photo stays put" classname="swipe.spec.ts" time="0.610">
</testcase>
<testcase name="Swipe › mouse › a long swipe left shows the next photo" classname="swipe.spec.ts" time="0.482">
</testcase>
<testcase name="Swipe › mouse › a long swipe right shows the previous photo" classname="swipe.spec.ts" time="1.184">
</testcase>
<testcase name="Swipe › mouse › a short slow drag springs back" classname="swipe.spec.ts" time="0.880">
</testcase>
<testcase name="Swipe › mouse › a short flick is enough" classname="swipe.spec.ts" time="0.464">
</testcase>
<testcase name="Swipe › mouse › the photo follows the pointer" classname="swipe.spec.ts" time="0.955">
</testcase>
<testcase name="Swipe › mouse › swiping down closes the viewer" classname="swipe.spec.ts" time="0.735">
</testcase>
<testcase name="Swipe › mouse › swiping up does nothing" classname="swipe.spec.ts" time="0.791">
</testcase>
<testcase name="Swipe › mouse › swiping right on the first photo stays put" classname="swipe.spec.ts" time="1.167">
</testcase>
</testsuite>
<testsuite name="zoom.spec.ts" hostname="chromium" tests="16" failures="0" skipped="0" time="14.769" errors="0">
<testcase name="Zoom › starts at 100%" classname="zoom.spec.ts" time="1.126">
</testcase>
<testcase name="Zoom › Zoom in goes to 150%" classname="zoom.spec.ts" time="1.399">
</testcase>
<testcase name="Zoom › Zoom out steps back" classname="zoom.spec.ts" time="0.421">
</testcase>
<testcase name="Zoom › Zoom out is disabled at 100%" classname="zoom.spec.ts" time="1.355">
</testcase>
<testcase name="Zoom › zoom stops at 400%" classname="zoom.spec.ts" time="1.255">
</testcase>
<testcase name="Zoom › the wheel zooms in and out" classname="zoom.spec.ts" time="1.213">
</testcase>
<testcase name="Zoom › double click goes to 200%" classname="zoom.spec.ts" time="0.392">
</testcase>
<testcase name="Zoom › a second double click fits the photo" classname="zoom.spec.ts" time="0.672">
</testcase>
<testcase name="Zoom › Fit returns to 100%" classname="zoom.spec.ts" time="1.142">
</testcase>
<testcase name="Zoom › dragging pans a zoomed photo" classname="zoom.spec.ts" time="1.038">
</testcase>
<testcase name="Zoom › dragging does nothing at 100%" classname="zoom.spec.ts" time="0.376">
</testcase>
<testcase name="Zoom › panning stops at the left edge" classname="zoom.spec.ts" time="0.943">
</testcase>
<testcase name="Zoom › panning stops at the right edge" classname="zoom.spec.ts" time="1.120">
</testcase>
<testcase name="Zoom › panning stops at the top edge" classname="zoom.spec.ts" time="0.516">
</testcase>
<testcase name="Zoom › panning stops at the bottom edge" classname="zoom.spec.ts" time="1.217">
</testcase>
<testcase name="Zoom › zooming out after a pan leaves no gap in the frame" classname="zoom.spec.ts" time="0.584">
</testcase>
</testsuite>
<testsuite name="slideshow.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="7.734" errors="0">
<testcase name="Slideshow › advances after three seconds" classname="slideshow.spec.ts" time="1.050">
</testcase>
<testcase name="Slideshow › does not advance early" classname="slideshow.spec.ts" time="0.791">
</testcase>
<testcase name="Slideshow › keeps advancing while playing" classname="slideshow.spec.ts" time="0.412">
</testcase>
<testcase name="Slideshow › Pause holds the current photo" classname="slideshow.spec.ts" time="0.360">
</testcase>
<testcase name="Slideshow › Start carries on after a pause" classname="slideshow.spec.ts" time="0.857">
</testcase>
<testcase name="Slideshow › hovering the photo holds it" classname="slideshow.spec.ts" time="0.314">
</testcase>
<testcase name="Slideshow › moving the pointer away lets it go on" classname="slideshow.spec.ts" time="0.702">
</testcase>
<testcase name="Slideshow › stepping by hand restarts the wait" classname="slideshow.spec.ts" time="0.869">
</testcase>
<testcase name="Slideshow › stops on the last photo" classname="slideshow.spec.ts" time="1.258">
</testcase>
<testcase name="Slideshow › starts over when Repeat is ticked" classname="slideshow.spec.ts" time="0.488">
</testcase>
<testcase name="Slideshow › closing the viewer stops it" classname="slideshow.spec.ts" time="0.633">
</testcase>
</testsuite>
</testsuites>
