def test_merge_fills_a_field(office):
    assert office.merge("Dear {{ title }},", {"title": "Treasurer"}) == "Dear Treasurer,"


def test_merge_follows_dots(office):
    assert office.merge("{{site.town}}", {"site": {"town": "Eastby"}}) == "Eastby"


def test_merge_chains_filters(office):
    assert office.merge("{{ref|trim|upper}}!", {"ref": " ab1 "}) == "AB1!"


def test_merge_formats_money(office):
    assert office.merge("{{rent|money}}", {"rent": 1250.5}) == "£1,250.50"


def test_merge_condition_with_else(office):
    source = "{{#if paid}}Thank you{{else}}Please pay{{/if}}."
    assert [office.merge(source, {"paid": paid}) for paid in (True, False)] == ["Thank you.", "Please pay."]


def test_merge_repeats_with_outer_fields(office):
    record = {"hall": "North", "rooms": [{"n": 1}, {"n": 2}]}
    assert office.merge("{{#each rooms}}{{hall}} {{n}};{{/each}}", record) == "North 1;North 2;"


def test_merge_nests_blocks(office):
    record = {"keys": [{"id": "A", "lost": True}, {"id": "B"}]}
    assert office.merge("{{#each keys}}{{id}}{{#if lost}}*{{/if}}{{/each}}", record) == "A*B"


def test_merge_names_a_missing_field(office):
    assert "postcode" in office.merge("{{postcode}}", {}, status=1)


def test_merge_rejects_an_open_block(office):
    assert "not closed" in office.merge("{{#if a}}x", {"a": 1}, status=1)
