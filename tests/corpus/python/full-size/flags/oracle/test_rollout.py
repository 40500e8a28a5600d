CROWD = [{"id": f"u{n}", "org": f"o{n % 20}"} for n in range(1000)]


def share(percent, **more):
    return {"default": {"on": percent, "off": 100 - percent}, **more}


def lucky(board, flag, key="f"):
    return {n for n, variant in enumerate(board({key: flag}).served(key, CROWD)) if variant == "on"}


def test_rollout_is_near_its_share(board):
    assert 200 < len(lucky(board, share(25))) < 300


def test_rollout_at_the_extremes(board):
    assert (len(lucky(board, share(0))), len(lucky(board, share(100)))) == (0, 1000)


def test_rollout_only_adds_users_as_it_grows(board):
    assert set() < lucky(board, share(10)) < lucky(board, share(40))


def test_rollout_differs_between_flags(board):
    assert 190 < len(lucky(board, share(50), "f") & lucky(board, share(50), "g")) < 310


def test_rollout_keeps_an_organisation_together(board):
    chosen = lucky(board, share(50, bucket_by="org"))
    assert 0 < len(chosen) < 1000 and len(chosen) == 50 * len({n % 20 for n in chosen})


def test_rollout_leaves_out_anonymous_users(board):
    assert board({"f": share(100)}).decide("f", country="NZ")["because"] == "the user has no bucket"
