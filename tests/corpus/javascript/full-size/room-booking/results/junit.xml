<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="availability: the fullest night decides" time="0.004719" classname="test"/>
	<testcase name="availability: a room is free on the day it is left" time="0.000698" classname="test"/>
	<testcase name="availability: no overbooking" time="0.000642" classname="test"/>
	<testcase name="availability: cancelling frees the room" time="0.000904" classname="test"/>
	<testcase name="availability: closed for Christmas" time="0.000427" classname="test"/>
	<testcase name="availability: one room type can be closed" time="0.001119" classname="test"/>
	<testcase name="availability: minimum stay at the regatta" time="0.000588" classname="test"/>
	<testcase name="cancellation: free with a fortnight's notice" time="0.004151" classname="test"/>
	<testcase name="cancellation: half after that" time="0.000568" classname="test"/>
	<testcase name="cancellation: only the tax at the last minute" time="0.000503" classname="test"/>
	<testcase name="cancellation: not once the stay has begun" time="0.000483" classname="test"/>
	<testcase name="cancellation: free within a day of booking" time="0.000509" classname="test"/>
	<testcase name="cancellation: no cooling off just before arrival" time="0.000451" classname="test"/>
	<testcase name="cancellation: the charge is at most three nights" time="0.000419" classname="test"/>
	<testcase name="offers: a percentage comes off the room only" time="0.003399" classname="test"/>
	<testcase name="offers: case and spaces do not matter" time="0.000501" classname="test"/>
	<testcase name="offers: early booking needs notice" time="0.000416" classname="test"/>
	<testcase name="offers: the cheapest night is the free one" time="0.000480" classname="test"/>
	<testcase name="offers: a free night needs four" time="0.000358" classname="test"/>
	<testcase name="offers: a voucher leaves the tax to pay" time="0.000313" classname="test"/>
	<testcase name="offers: expired and unknown codes" time="0.001026" classname="test"/>
	<testcase name="party: a couple share a double" time="0.004613" classname="test"/>
	<testcase name="party: three adults take the cheapest mix" time="0.000764" classname="test"/>
	<testcase name="party: children are never alone" time="0.000642" classname="test"/>
	<testcase name="party: a baby needs no bed" time="0.000572" classname="test"/>
	<testcase name="party: one cot to a room" time="0.000440" classname="test"/>
	<testcase name="party: sixteen counts as an adult" time="0.000338" classname="test"/>
	<testcase name="party: a big family is spread out" time="0.001347" classname="test"/>
	<testcase name="party: too many for the house" time="0.000615" classname="test"/>
	<testcase name="pricing: midweek nights at the base rate" time="0.003675" classname="test"/>
	<testcase name="pricing: Friday and Saturday cost more" time="0.000477" classname="test"/>
	<testcase name="pricing: a stay that runs into summer" time="0.000378" classname="test"/>
	<testcase name="pricing: winter runs over the new year" time="0.000392" classname="test"/>
	<testcase name="pricing: a week earns a tenth off" time="0.000446" classname="test"/>
	<testcase name="pricing: tax is for each adult" time="0.000266" classname="test"/>
	<testcase name="pricing: tax stops after five nights" time="0.000284" classname="test"/>
	<!-- tests 36 -->
	<!-- suites 0 -->
	<!-- pass 36 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 991.955809 -->
</testsuites>
