<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="options / defaults cost nothing" time="0.006005" classname="test"/>
	<testcase name="options / size and milk add to the price" time="0.001184" classname="test"/>
	<testcase name="options / the first topping is included" time="0.000610" classname="test"/>
	<testcase name="options / the dearest topping is the free one" time="0.000790" classname="test"/>
	<testcase name="options / only one size" time="0.000748" classname="test"/>
	<testcase name="options / bread has to be chosen" time="0.000413" classname="test"/>
	<testcase name="options / an option from another item is refused" time="0.000584" classname="test"/>
	<testcase name="deals / a main, a drink and a cake make a lunch" time="0.001037" classname="test"/>
	<testcase name="deals / an incomplete set pays in full" time="0.000796" classname="test"/>
	<testcase name="deals / options are charged on top" time="0.001099" classname="test"/>
	<testcase name="deals / the dearest drink goes in the deal" time="0.001007" classname="test"/>
	<testcase name="deals / a deal can apply twice" time="0.002711" classname="test"/>
	<testcase name="deals / breakfast ends at eleven" time="0.001558" classname="test"/>
	<testcase name="allergens / come from the item" time="0.000612" classname="test"/>
	<testcase name="allergens / include a default option" time="0.000355" classname="test"/>
	<testcase name="allergens / follow a swap" time="0.000533" classname="test"/>
	<testcase name="allergens / none is said plainly" time="0.000374" classname="test"/>
	<testcase name="allergens / a declared allergy blocks that seat only" time="0.001155" classname="test"/>
	<testcase name="allergens / the safe list suggests a swap" time="0.001056" classname="test"/>
	<testcase name="sharing / two ways" time="0.005382" classname="test"/>
	<testcase name="sharing / odd pennies go to the first payers" time="0.000830" classname="test"/>
	<testcase name="sharing / a tip is shared too" time="0.000665" classname="test"/>
	<testcase name="sharing / nobody is not a party" time="0.000670" classname="test"/>
	<testcase name="sharing / each seat pays for its own" time="0.001059" classname="test"/>
	<testcase name="sharing / a dish for the table is divided" time="0.000559" classname="test"/>
	<testcase name="sharing / a deal benefits only the seats in it" time="0.001016" classname="test"/>
	<testcase name="sharing / seats tip in proportion" time="0.000617" classname="test"/>
	<testcase name="kitchen / each station gets its own ticket" time="0.017146" classname="test"/>
	<testcase name="kitchen / identical items are counted together" time="0.001039" classname="test"/>
	<testcase name="kitchen / different options stay apart" time="0.000853" classname="test"/>
	<testcase name="kitchen / a quick dish waits for a slow one" time="0.000698" classname="test"/>
	<testcase name="kitchen / mains are held behind starters" time="0.000938" classname="test"/>
	<testcase name="kitchen / drinks are never held or delayed" time="0.001972" classname="test"/>
	<testcase name="kitchen / nothing is sent twice" time="0.000506" classname="test"/>
	<!-- tests 34 -->
	<!-- suites 0 -->
	<!-- pass 34 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 608.740752 -->
</testsuites>
