def report(board, **flag):
    return board({"f": {"default": "on", **flag}}).get("/problems")


def test_lint_clean(board):
    assert report(board) == {"ok": True, "problems": []}


def test_lint_unknown_variant(board):
    assert report(board, rules=[{"serve": "blue"}])["problems"] == ["error: f serves blue, which is not one of its variants"]


def test_lint_unused_variant_is_only_a_warning(board):
    assert report(board, default="off") == {"ok": True, "problems": ["warning: f never serves on"]}


def test_lint_shares(board):
    assert report(board, default={"on": 30, "off": 60}) == {"ok": False, "problems": ["error: f has shares that add up to 90"]}


def test_lint_rule_behind_a_wider_one(board):
    wide = [{"attribute": "plan", "values": ["team"]}]
    rules = [{"when": wide, "serve": "on"}, {"when": wide + [{"attribute": "age", "values": [3]}], "serve": "off"}]
    assert report(board, rules=rules)["problems"] == ["warning: f can never reach rule 2"]


def test_lint_prerequisite_that_is_gone(board):
    assert report(board, requires={"g": "on"})["problems"] == ["error: f requires g, which does not exist"]
