import pytest


@pytest.fixture
def client(board):
    flags = {"f": {"variants": {"on": 5, "off": 0}, "default": {"on": 10, "off": 90}}, "old": {}}
    environments = {
        "live": {"flags": {"f": {"enabled": False, "variants": {"on": 8}}, "old": None}},
        "canary": {"extends": "live", "flags": {"f": {"enabled": True, "default": {"on": 100}}}},
        "loop": {"extends": "loop"},
    }
    return board(flags, environments=environments)


def test_environments_leave_the_base_alone(client):
    assert [client.get(f"/flags/f{query}")["enabled"] for query in ("?env=live", "")] == [False, True]


def test_environments_merge_variants_down_the_line(client):
    assert client.get("/flags/f?env=canary")["variants"] == {"on": 8, "off": 0}


def test_environments_replace_shares_whole(client):
    assert client.get("/flags/f?env=canary")["default"] == "100% on"


def test_environments_can_drop_a_flag(client):
    client.get("/flags/old?env=live")
    assert client.status == 404


def test_environments_must_exist(client):
    assert client.get("/flags/f?env=moon") == {"error": "no environment called moon"}


def test_environments_cannot_extend_themselves(client):
    assert client.get("/flags/f?env=loop") == {"error": "environment loop extends itself"}
