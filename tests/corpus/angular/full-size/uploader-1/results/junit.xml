<testsuites id="" name="" tests="72" failures="0" skipped="0" errors="0">
<testsuite name="validation.spec.ts" hostname="chromium" tests="18" failures="0" skipped="0" time="24.069" errors="0">
<testcase name="Restrictions › accepts a JPEG" classname="validation.spec.ts" time="1.521">
</testcase>
<testcase name="Restrictions › accepts a PNG" classname="validation.spec.ts" time="1.276">
</testcase>
<testcase name="Restrictions › accepts a PDF by its extension" classname="validation.spec.ts" time="1.743">
</testcase>
<testcase name="Restrictions › accepts an upper-case extension" classname="validation.spec.ts" time="1.236">
</testcase>
<testcase name="Restrictions › accepts a file of exactly 500 kB" classname="validation.spec.ts" time="1.905">
</testcase>
<testcase name="Restrictions › refuses a ZIP as the wrong type" classname="validation.spec.ts" time="2.259">
</testcase>
<testcase name="Restrictions › refuses a text file as the wrong type" classname="validation.spec.ts" time="1.202">
</testcase>
<testcase name="Restrictions › refuses a file with no extension as the wrong type" classname="validation.spec.ts" time="0.433">
</testcase>
<testcase name="Restrictions › refuses a file one byte over the limit" classname="validation.spec.ts" time="0.949">
</testcase>
<testcase name="Restrictions › refuses an empty file" classname="validation.spec.ts" time="1.414">
</testcase>
<testcase name="Restrictions › keeps the good files of a mixed batch" classname="validation.spec.ts" time="0.623">
</testcase>
<testcase name="Restrictions › refuses a file that is already listed" classname="validation.spec.ts" time="1.569">
</testcase>
<testcase name="Restrictions › refuses a repeat within one batch" classname="validation.spec.ts" time="2.318">
</testcase>
<testcase name="Restrictions › allows the same name with another size" classname="validation.spec.ts" time="1.231">
</testcase>
<testcase name="Restrictions › refuses a fifth file" classname="validation.spec.ts" time="1.901">
</testcase>
<testcase name="Restrictions › counts the limit across batches" classname="validation.spec.ts" time="1.445">
</testcase>
<testcase name="Restrictions › a cancelled file frees its place" classname="validation.spec.ts" time="0.337">
</testcase>
<testcase name="Restrictions › a refused file takes no place" classname="validation.spec.ts" time="0.707">
</testcase>
</testsuite>
<testsuite name="dropzone.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="16.724" errors="0">
<testcase name="Drop zone › highlights when files are dragged in" classname="dropzone.spec.ts" time="1.891">
</testcase>
<testcase name="Drop zone › changes its prompt during a drag" classname="dropzone.spec.ts" time="0.338">
</testcase>
<testcase name="Drop zone › stays highlighted over a child element" classname="dropzone.spec.ts" time="2.319">
</testcase>
<testcase name="Drop zone › loses the highlight on leaving" classname="dropzone.spec.ts" time="0.391">
</testcase>
<testcase name="Drop zone › loses the highlight after a drop" classname="dropzone.spec.ts" time="0.612">
</testcase>
<testcase name="Drop zone › ignores dragged text" classname="dropzone.spec.ts" time="1.719">
</testcase>
<testcase name="Drop zone › a dropped file is listed" classname="dropzone.spec.ts" time="2.243">
</testcase>
<testcase name="Drop zone › several dropped files keep their order" classname="dropzone.spec.ts" time="0.927">
</testcase>
<testcase name="Drop zone › the browser does not open the dropped file" classname="dropzone.spec.ts" time="2.042">
</testcase>
<testcase name="Drop zone › a pasted image is listed" classname="dropzone.spec.ts" time="1.367">
</testcase>
<testcase name="Drop zone › pasted text is ignored" classname="dropzone.spec.ts" time="0.563">
</testcase>
<testcase name="Drop zone › does not highlight when disabled" classname="dropzone.spec.ts" time="1.022">
</testcase>
<testcase name="Drop zone › takes no drop when disabled" classname="dropzone.spec.ts" time="0.908">
</testcase>
<testcase name="Drop zone › works again once enabled" classname="dropzone.spec.ts" time="0.382">
</testcase>
</testsuite>
<testsuite name="queue.spec.ts" hostname="chromium" tests="15" failures="0" skipped="0" time="22.356" errors="0">
<testcase name="Queue › starts two uploads at once" classname="queue.spec.ts" time="1.776">
</testcase>
<testcase name="Queue › the rest are shown as queued" classname="queue.spec.ts" time="2.305">
</testcase>
<testcase name="Queue › a finished upload makes way for the next" classname="queue.spec.ts" time="1.695">
</testcase>
<testcase name="Queue › files start in the order added" classname="queue.spec.ts" time="1.085">
</testcase>
<testcase name="Queue › never has more than two running" classname="queue.spec.ts" time="0.379">
</testcase>
<testcase name="Queue › every file ends as uploaded" classname="queue.spec.ts" time="1.587">
</testcase>
<testcase name="Queue › cancelling a running upload starts the next" classname="queue.spec.ts" time="1.776">
</testcase>
<testcase name="Queue › a cancelled queued file never starts" classname="queue.spec.ts" time="2.101">
</testcase>
<testcase name="Queue › an uploaded file has no cancel button" classname="queue.spec.ts" time="1.564">
</testcase>
<testcase name="Queue › pause lets running uploads finish" classname="queue.spec.ts" time="1.467">
</testcase>
<testcase name="Queue › pause starts nothing new" classname="queue.spec.ts" time="0.510">
</testcase>
<testcase name="Queue › files added while paused wait" classname="queue.spec.ts" time="1.560">
</testcase>
<testcase name="Queue › resume fills both places" classname="queue.spec.ts" time="1.172">
</testcase>
<testcase name="Queue › clear finished removes uploaded and cancelled files" classname="queue.spec.ts" time="1.389">
</testcase>
<testcase name="Queue › clear finished keeps running files" classname="queue.spec.ts" time="1.990">
</testcase>
</testsuite>
<testsuite name="retry.spec.ts" hostname="chromium" tests="12" failures="0" skipped="0" time="16.054" errors="0">
<testcase name="Retry › a 503 is tried again" classname="retry.spec.ts" time="0.406">
</testcase>
<testcase name="Retry › a lost connection is tried again" classname="retry.spec.ts" time="0.608">
</testcase>
<testcase name="Retry › shows that it is waiting between attempts" classname="retry.spec.ts" time="1.581">
</testcase>
<testcase name="Retry › shows the attempt number" classname="retry.spec.ts" time="2.282">
</testcase>
<testcase name="Retry › waits a second before the second attempt" classname="retry.spec.ts" time="1.976">
</testcase>
<testcase name="Retry › waits two seconds before the third attempt" classname="retry.spec.ts" time="1.748">
</testcase>
<testcase name="Retry › succeeds on the third attempt" classname="retry.spec.ts" time="1.735">
</testcase>
<testcase name="Retry › gives up after three attempts" classname="retry.spec.ts" time="1.326">
</testcase>
<testcase name="Retry › a 403 is not tried again" classname="retry.spec.ts" time="0.894">
</testcase>
<testcase name="Retry › cancelling during the wait stops further attempts" classname="retry.spec.ts" time="1.011">
</testcase>
<testcase name="Retry › the retry button sends a failed file again" classname="retry.spec.ts" time="0.889">
</testcase>
<testcase name="Retry › the retry button works after the attempts ran out" classname="retry.spec.ts" time="1.598">
</testcase>
</testsuite>
<testsuite name="progress.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="13.616" errors="0">
<testcase name="Overall progress › is zero with no files" classname="progress.spec.ts" time="1.849">
</testcase>
<testcase name="Overall progress › is weighted by size" classname="progress.spec.ts" time="0.434">
</testcase>
<testcase name="Overall progress › is about a tenth after the small file" classname="progress.spec.ts" time="1.073">
</testcase>
<testcase name="Overall progress › reaches 100 at the end" classname="progress.spec.ts" time="0.806">
</testcase>
<testcase name="Overall progress › never goes backwards" classname="progress.spec.ts" time="0.615">
</testcase>
<testcase name="Overall progress › counts finished files" classname="progress.spec.ts" time="0.355">
</testcase>
<testcase name="Overall progress › shows bytes sent out of the total" classname="progress.spec.ts" time="0.815">
</testcase>
<testcase name="Overall progress › a cancelled file leaves the total" classname="progress.spec.ts" time="1.741">
</testcase>
<testcase name="Overall progress › a cancelled file leaves the file count" classname="progress.spec.ts" time="0.390">
</testcase>
<testcase name="Overall progress › shows a speed close to the real one" classname="progress.spec.ts" time="0.780">
</testcase>
<testcase name="Overall progress › estimates the time left" classname="progress.spec.ts" time="1.320">
</testcase>
<testcase name="Overall progress › the estimate falls as the upload goes on" classname="progress.spec.ts" time="1.723">
</testcase>
<testcase name="Overall progress › the estimate disappears when done" classname="progress.spec.ts" time="1.715">
</testcase>
</testsuite>
</testsuites>
