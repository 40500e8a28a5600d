<testsuites id="" name="" tests="72" failures="0" skipped="0" errors="0">
<testsuite name="validation.spec.ts" hostname="chromium" tests="18" failures="0" skipped="0" time="24.362" errors="0">
<testcase name="Restrictions › accepts a JPEG" classname="validation.spec.ts" time="1.349">
</testcase>
<testcase name="Restrictions › accepts a PNG" classname="validation.spec.ts" time="0.436">
</testcase>
<testcase name="Restrictions › accepts a PDF by its extension" classname="validation.spec.ts" time="2.355">
</testcase>
<testcase name="Restrictions › accepts an upper-case extension" classname="validation.spec.ts" time="1.067">
</testcase>
<testcase name="Restrictions › accepts a file of exactly 500 kB" classname="validation.spec.ts" time="1.580">
</testcase>
<testcase name="Restrictions › refuses a ZIP as the wrong type" classname="validation.spec.ts" time="1.780">
</testcase>
<testcase name="Restrictions › refuses a text file as the wrong type" classname="validation.spec.ts" time="1.959">
</testcase>
<testcase name="Restrictions › refuses a file with no extension as the wrong type" classname="validation.spec.ts" time="1.806">
</testcase>
<testcase name="Restrictions › refuses a file one byte over the limit" classname="validation.spec.ts" time="1.936">
</testcase>
<testcase name="Restrictions › refuses an empty file" classname="validation.spec.ts" time="1.381">
</testcase>
<testcase name="Restrictions › keeps the good files of a mixed batch" classname="validation.spec.ts" time="0.783">
</testcase>
<testcase name="Restrictions › refuses a file that is already listed" classname="validation.spec.ts" time="0.314">
</testcase>
<testcase name="Restrictions › refuses a repeat within one batch" classname="validation.spec.ts" time="1.107">
</testcase>
<testcase name="Restrictions › allows the same name with another size" classname="validation.spec.ts" time="2.339">
</testcase>
<testcase name="Restrictions › refuses a fifth file" classname="validation.spec.ts" time="0.815">
</testcase>
<testcase name="Restrictions › counts the limit across batches" classname="validation.spec.ts" time="2.202">
</testcase>
<testcase name="Restrictions › a cancelled file frees its place" classname="validation.spec.ts" time="0.484">
</testcase>
<testcase name="Restrictions › a refused file takes no place" classname="validation.spec.ts" time="0.669">
</testcase>
</testsuite>
<testsuite name="dropzone.spec.ts" hostname="chromium" tests="14" failures="0" skipped="0" time="18.574" errors="0">
<testcase name="Drop zone › highlights when files are dragged in" classname="dropzone.spec.ts" time="0.589">
</testcase>
<testcase name="Drop zone › changes its prompt during a drag" classname="dropzone.spec.ts" time="0.488">
</testcase>
<testcase name="Drop zone › stays highlighted over a child element" classname="dropzone.spec.ts" time="0.770">
</testcase>
<testcase name="Drop zone › loses the highlight on leaving" classname="dropzone.spec.ts" time="2.363">
</testcase>
<testcase name="Drop zone › loses the highlight after a drop" classname="dropzone.spec.ts" time="1.565">
</testcase>
<testcase name="Drop zone › ignores dragged text" classname="dropzone.spec.ts" time="0.326">
</testcase>
<testcase name="Drop zone › a dropped file is listed" classname="dropzone.spec.ts" time="1.950">
</testcase>
<testcase name="Drop zone › several dropped files keep their order" classname="dropzone.spec.ts" time="1.726">
</testcase>
<testcase name="Drop zone › the browser does not open the dropped file" classname="dropzone.spec.ts" time="1.718">
</testcase>
<testcase name="Drop zone › a pasted image is listed" classname="dropzone.spec.ts" time="2.279">
</testcase>
<testcase name="Drop zone › pasted text is ignored" classname="dropzone.spec.ts" time="1.574">
</testcase>
<testcase name="Drop zone › does not highlight when disabled" classname="dropzone.spec.ts" time="1.312">
</testcase>
<testcase name="Drop zone › takes no drop when disabled" classname="dropzone.spec.ts" time="1.534">
</testcase>
<testcase name="Drop zone › works again once enabled" classname="dropzone.spec.ts" time="0.380">
</testcase>
</testsuite>
<testsuite name="queue.spec.ts" hostname="chromium" tests="15" failures="0" skipped="0" time="19.633" errors="0">
<testcase name="Queue › starts two uploads at once" classname="queue.spec.ts" time="1.319">
</testcase>
<testcase name="Queue › the rest are shown as queued" classname="queue.spec.ts" time="1.286">
</testcase>
<testcase name="Queue › a finished upload makes way for the next" classname="queue.spec.ts" time="2.071">
</testcase>
<testcase name="Queue › files start in the order added" classname="queue.spec.ts" time="1.195">
</testcase>
<testcase name="Queue › never has more than two running" classname="queue.spec.ts" time="2.034">
</testcase>
<testcase name="Queue › every file ends as uploaded" classname="queue.spec.ts" time="1.077">
</testcase>
<testcase name="Queue › cancelling a running upload starts the next" classname="queue.spec.ts" time="0.573">
</testcase>
<testcase name="Queue › a cancelled queued file never starts" classname="queue.spec.ts" time="0.988">
</testcase>
<testcase name="Queue › an uploaded file has no cancel button" classname="queue.spec.ts" time="1.541">
</testcase>
<testcase name="Queue › pause lets running uploads finish" classname="queue.spec.ts" time="1.296">
</testcase>
<testcase name="Queue › pause starts nothing new" classname="queue.spec.ts" time="0.936">
</testcase>
<testcase name="Queue › files added while paused wait" classname="queue.spec.ts" time="2.119">
</testcase>
<testcase name="Queue › resume fills both places" classname="queue.spec.ts" time="0.830">
</testcase>
<testcase name="Queue › clear finished removes uploaded and cancelled files" classname="queue.spec.ts" time="1.040">
</testcase>
<testcase name="Queue › clear finished keeps running files" classname="queue.spec.ts" time="1.328">
</testcase>
</testsuite>
<testsuite name="retry.spec.ts" hostname="chromium" tests="12" failures="0" skipped="0" time="15.374" errors="0">
<testcase name="Retry › a 503 is tried again" classname="retry.spec.ts" time="2.136">
</testcase>
<testcase name="Retry › a lost connection is tried again" classname="retry.spec.ts" time="1.341">
</testcase>
<testcase name="Retry › shows that it is waiting between attempts" classname="retry.spec.ts" time="0.665">
</testcase>
<testcase name="Retry › shows the attempt number" classname="retry.spec.ts" time="1.102">
</testcase>
<testcase name="Retry › waits a second before the second attempt" classname="retry.spec.ts" time="0.517">
</testcase>
<testcase name="Retry › waits two seconds before the third attempt" classname="retry.spec.ts" time="1.942">
</testcase>
<testcase name="Retry › succeeds on the third attempt" classname="retry.spec.ts" time="2.000">
</testcase>
<testcase name="Retry › gives up after three attempts" classname="retry.spec.ts" time="0.782">
</testcase>
<testcase name="Retry › a 403 is not tried again" classname="retry.spec.ts" time="0.929">
</testcase>
<testcase name="Retry › cancelling during the wait stops further attempts" classname="retry.spec.ts" time="1.823">
</testcase>
<testcase name="Retry › the retry button sends a failed file again" classname="retry.spec.ts" time="0.424">
</testcase>
<testcase name="Retry › the retry button works after the attempts ran out" classname="retry.spec.ts" time="1.713">
</testcase>
</testsuite>
<testsuite name="progress.spec.ts" hostname="chromium" tests="13" failures="0" skipped="0" time="18.534" errors="0">
<testcase name="Overall progress › is zero with no files" classname="progress.spec.ts" time="2.245">
</testcase>
<testcase name="Overall progress › is weighted by size" classname="progress.spec.ts" time="1.037">
</testcase>
<testcase name="Overall progress › is about a tenth after the small file" classname="progress.spec.ts" time="2.270">
</testcase>
<testcase name="Overall progress › reaches 100 at the end" classname="progress.spec.ts" time="0.896">
</testcase>
<testcase name="Overall progress › never goes backwards" classname="progress.spec.ts" time="0.540">
</testcase>
<testcase name="Overall progress › counts finished files" classname="progress.spec.ts" time="1.345">
</testcase>
<testcase name="Overall progress › shows bytes sent out of the total" classname="progress.spec.ts" time="0.327">
</testcase>
<testcase name="Overall progress › a cancelled file leaves the total" classname="progress.spec.ts" time="0.860">
</testcase>
<testcase name="Overall progress › a cancelled file leaves the file count" classname="progress.spec.ts" time="1.603">
</testcase>
<testcase name="Overall progress › shows a speed close to the real one" classname="progress.spec.ts" time="2.264">
</testcase>
<testcase name="Overall progress › estimates the time left" classname="progress.spec.ts" time="2.106">
</testcase>
<testcase name="Overall progress › the estimate falls as the upload goes on" classname="progress.spec.ts" time="0.678">
</testcase>
<testcase name="Overall progress › the estimate disappears when done" classname="progress.spec.ts" time="2.363">
</testcase>
</testsuite>
</testsuites>
