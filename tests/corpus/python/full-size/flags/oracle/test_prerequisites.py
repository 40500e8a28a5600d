def after(key, variant="on"):
    return {"default": "on", "requires": {key: variant}}


def test_prerequisites_met(board):
    assert board({"a": {"default": "on"}, "b": after("a")}).decide("b", id="u")["value"] is True


def test_prerequisites_unmet(board):
    answer = board({"a": {}, "b": after("a")}).decide("b", id="u")
    assert (answer["value"], answer["because"]) == (False, "needs a")


def test_prerequisites_reach_through_a_chain(board):
    assert board({"a": {}, "b": after("a"), "c": after("b")}).decide("c", id="u")["because"] == "needs b"


def test_prerequisites_are_never_met_by_a_disabled_flag(board):
    assert board({"a": {"enabled": False}, "b": after("a", "off")}).decide("b", id="u")["value"] is False


def test_prerequisites_in_a_circle(board):
    client = board({"a": after("b"), "b": after("a")})
    assert client.decide("a", id="u")["error"].endswith("a > b > a")
    assert client.status == 422
