CUES = [(1, 2, "one"), (10, 12, "two"), (21, 22, "three")]


def test_retime_later(subfix):
    assert subfix("retime", CUES, "--by", "1.5s").times == [(2.5, 3.5), (11.5, 13.5), (22.5, 23.5)]


def test_retime_clips_at_zero(subfix):
    assert subfix("retime", CUES, "--by=-1500ms").times[0] == (0, 0.5)


def test_retime_drops_cues_before_zero(subfix):
    assert subfix("retime", CUES, "--by=-3s").texts == [["two"], ["three"]]


def test_retime_only_the_tail(subfix):
    assert subfix("retime", CUES, "--by", "1m", "--since", "00:10").times == [(1, 2), (70, 72), (81, 82)]


def test_retime_frame_rate(subfix):
    assert subfix("retime", CUES, "--fps", "24", "25").times[1] == (9.6, 11.52)


def test_retime_between_two_pins(subfix):
    assert subfix("retime", CUES, "--pin", "1=00:02", "--pin", "3=00:42").times == [(2, 4), (20, 24), (42, 44)]


def test_retime_pin_must_exist(subfix):
    assert "no cue 9" in subfix("retime", CUES, "--pin", "1=00:02", "--pin", "9=00:42").err
