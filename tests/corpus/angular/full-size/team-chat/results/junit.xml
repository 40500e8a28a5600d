<testsuites id="" name="" tests="54" failures="0" skipped="0" errors="0">
<testsuite name="grouping.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="7.816" errors="0">
<testcase name="Message groups › a quick follow-up has no second header" classname="grouping.spec.ts" time="0.950">
</testcase>
<testcase name="Message groups › a new sender starts a group" classname="grouping.spec.ts" time="0.550">
</testcase>
<testcase name="Message groups › a pause of over five minutes starts a group" classname="grouping.spec.ts" time="0.896">
</testcase>
<testcase name="Message groups › Longer groups joins messages 21 minutes apart" classname="grouping.spec.ts" time="0.597">
</testcase>
<testcase name="Message groups › a notice breaks a group" classname="grouping.spec.ts" time="0.813">
</testcase>
<testcase name="Message groups › a notice has no header" classname="grouping.spec.ts" time="0.998">
</testcase>
<testcase name="Message groups › midnight breaks a group" classname="grouping.spec.ts" time="0.551">
</testcase>
<testcase name="Message groups › each day has one heading" classname="grouping.spec.ts" time="0.913">
</testcase>
<testcase name="Message groups › a late message lands in time order" classname="grouping.spec.ts" time="0.387">
</testcase>
<testcase name="Message groups › a late message divides the group around it" classname="grouping.spec.ts" time="0.793">
</testcase>
<testcase name="Message groups › a message delivered twice appears once" classname="grouping.spec.ts" time="0.369">
</testcase>
</testsuite>
<testsuite name="unread.spec.ts" hostname="chromium" tests="10" failures="0" skipped="0" time="9.910" errors="0">
<testcase name="Unread › opens with three unread" classname="unread.spec.ts" time="1.300">
</testcase>
<testcase name="Unread › the divider is above the first unread message" classname="unread.spec.ts" time="0.843">
</testcase>
<testcase name="Unread › my own message is not counted" classname="unread.spec.ts" time="1.004">
</testcase>
<testcase name="Unread › a notice is not counted" classname="unread.spec.ts" time="0.962">
</testcase>
<testcase name="Unread › an incoming message raises the count" classname="unread.spec.ts" time="0.973">
</testcase>
<testcase name="Unread › the divider stays put as more arrive" classname="unread.spec.ts" time="1.442">
</testcase>
<testcase name="Unread › mentions of me are counted apart" classname="unread.spec.ts" time="1.460">
</testcase>
<testcase name="Unread › Mark as read removes the divider" classname="unread.spec.ts" time="0.560">
</testcase>
<testcase name="Unread › Escape marks everything read" classname="unread.spec.ts" time="0.606">
</testcase>
<testcase name="Unread › Alt-click marks unread from that message" classname="unread.spec.ts" time="0.761">
</testcase>
</testsuite>
<testsuite name="reactions.spec.ts" hostname="chromium" tests="10" failures="0" skipped="0" time="10.434" errors="0">
<testcase name="Reactions › each emoji has one chip with its count" classname="reactions.spec.ts" time="0.518">
</testcase>
<testcase name="Reactions › the most used comes first" classname="reactions.spec.ts" time="1.427">
</testcase>
<testcase name="Reactions › ties keep first-used order" classname="reactions.spec.ts" time="0.963">
</testcase>
<testcase name="Reactions › mine is pressed" classname="reactions.spec.ts" time="0.280">
</testcase>
<testcase name="Reactions › clicking a chip adds me" classname="reactions.spec.ts" time="1.303">
</testcase>
<testcase name="Reactions › clicking again takes me off" classname="reactions.spec.ts" time="1.168">
</testcase>
<testcase name="Reactions › a chip with nobody left disappears" classname="reactions.spec.ts" time="0.943">
</testcase>
<testcase name="Reactions › the picker adds a new emoji" classname="reactions.spec.ts" time="1.467">
</testcase>
<testcase name="Reactions › the picker closes after a choice" classname="reactions.spec.ts" time="1.155">
</testcase>
<testcase name="Reactions › a colleague's reaction raises the count" classname="reactions.spec.ts" time="1.209">
</testcase>
</testsuite>
<testsuite name="mentions.spec.ts" hostname="chromium" tests="12" failures="0" skipped="0" time="10.940" errors="0">
<testcase name="Mentions › @ offers five people" classname="mentions.spec.ts" time="0.992">
</testcase>
<testcase name="Mentions › typing narrows by handle" classname="mentions.spec.ts" time="0.302">
</testcase>
<testcase name="Mentions › a later word of the name matches" classname="mentions.spec.ts" time="0.780">
</testcase>
<testcase name="Mentions › matching ignores case" classname="mentions.spec.ts" time="1.224">
</testcase>
<testcase name="Mentions › handle matches come before name matches" classname="mentions.spec.ts" time="0.393">
</testcase>
<testcase name="Mentions › equal matches are alphabetical" classname="mentions.spec.ts" time="1.349">
</testcase>
<testcase name="Mentions › an email address offers nobody" classname="mentions.spec.ts" time="1.232">
</testcase>
<testcase name="Mentions › a space ends the search" classname="mentions.spec.ts" time="1.168">
</testcase>
<testcase name="Mentions › no match shows no list" classname="mentions.spec.ts" time="1.051">
</testcase>
<testcase name="Mentions › choosing inserts the handle and a space" classname="mentions.spec.ts" time="0.575">
</testcase>
<testcase name="Mentions › text after the caret is kept" classname="mentions.spec.ts" time="1.113">
</testcase>
<testcase name="Mentions › the caret lands after the mention" classname="mentions.spec.ts" time="0.762">
</testcase>
</testsuite>
<testsuite name="sending.spec.ts" hostname="chromium" tests="11" failures="0" skipped="0" time="7.158" errors="0">
<testcase name="Sending › a message appears before the server answers" classname="sending.spec.ts" time="0.321">
</testcase>
<testcase name="Sending › it goes from Sending to Sent" classname="sending.spec.ts" time="1.075">
</testcase>
<testcase name="Sending › two messages reach the server in order" classname="sending.spec.ts" time="0.345">
</testcase>
<testcase name="Sending › offline messages wait" classname="sending.spec.ts" time="0.628">
</testcase>
<testcase name="Sending › going online sends what was waiting" classname="sending.spec.ts" time="1.136">
</testcase>
<testcase name="Sending › a refused message is retried after one second" classname="sending.spec.ts" time="0.292">
</testcase>
<testcase name="Sending › the pause doubles each time" classname="sending.spec.ts" time="1.146">
</testcase>
<testcase name="Sending › a retry that succeeds shows Sent" classname="sending.spec.ts" time="0.485">
</testcase>
<testcase name="Sending › it is Not sent after three retries" classname="sending.spec.ts" time="0.459">
</testcase>
<testcase name="Sending › Try again starts the retries afresh" classname="sending.spec.ts" time="0.488">
</testcase>
<testcase name="Sending › Delete removes a failed message" classname="sending.spec.ts" time="0.783">
</testcase>
</testsuite>
</testsuites>
