def when(attribute, op, *values, **more):
    return {"attribute": attribute, "op": op, "values": values, **more}


def gate(board, *clauses, **rest):
    client = board({"f": {"rules": [{"when": clauses, "serve": "on"}]}}, **rest)
    return lambda **user: client.decide("f", **user)["value"]


def test_targeting_any_listed_value(board):
    on = gate(board, when("country", "is", "NZ", "FI"))
    assert on(country="FI") and not on(country="BR")


def test_targeting_needs_every_clause(board):
    on = gate(board, when("email", "ends_with", "@example.org"), when("company.seats", "at_least", 10))
    assert on(email="QA@Example.org", company={"seats": 10})
    assert not on(email="qa@example.org", company={"seats": 9})


def test_targeting_negation_skips_unknown_users(board):
    on = gate(board, when("plan", "is", "free", **{"not": True}))
    assert [on(plan="team"), on(plan="free"), on(id="u")] == [True, False, False]


def test_targeting_looks_inside_lists(board):
    assert gate(board, when("roles", "is", "editor"))(roles=["viewer", "editor"])


def test_targeting_first_rule_wins(board):
    rules = [{"when": [when("age", "below", 18)], "serve": "off"}, {"serve": "on"}]
    client = board({"f": {"rules": rules}})
    assert [client.decide("f", age=age)["because"] for age in (12, 30)] == ["rule 1 matched", "rule 2 matched"]


def test_targeting_by_app_release(board):
    on = gate(board, when("app", "release_from", "4.2.0"))
    assert [on(app=app) for app in ("4.10.1", "4.2", "4.1.9", "nightly")] == [True, True, False, False]


def test_targeting_segment_members(board):
    on = gate(board, when("segment", "is", "pilot"), segments={"pilot": {"include": ["u1"]}})
    assert on(id="u1") and not on(id="u2")


def test_targeting_segment_exclusion_beats_its_rule(board):
    segments = {"nordic": {"when": [when("country", "is", "FI")], "exclude": ["u2"]}}
    on = gate(board, when("segment", "is", "nordic"), segments=segments)
    assert on(id="u1", country="FI") and not on(id="u2", country="FI")
