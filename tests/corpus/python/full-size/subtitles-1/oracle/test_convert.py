def test_convert_srt_to_vtt(subfix):
    assert subfix("convert", [(1, 2.5, "Ahoy")], "--to", "vtt").out == "WEBVTT\n\n00:00:01.000 --> 00:00:02.500\nAhoy\n"


def test_convert_vtt_without_hours(subfix):
    assert subfix("convert", "WEBVTT\n\n01:02.5 --> 01:04.000\nAhoy\n").times == [(62.5, 64)]


def test_convert_skips_notes_and_settings(subfix):
    source = "WEBVTT\n\nNOTE draft\n\nintro\n00:01.000 --> 00:02.000 align:start\nAhoy\n"
    assert subfix("convert", source).texts == [["Ahoy"]]


def test_convert_orders_and_renumbers(subfix):
    result = subfix("convert", [(5, 6, "late"), (1, 2, "early")])
    assert [(block[0], block[2]) for block in result.blocks] == [("1", "early"), ("2", "late")]


def test_convert_windows_file(subfix):
    assert subfix("convert", "\ufeff1\r\n00:00:01,000 --> 00:00:02,000\r\nup\r\ndown\r\n").texts == [["up", "down"]]


def test_convert_cleans_text_for_vtt(subfix):
    result = subfix("convert", [(1, 2, '<font color="red">Salt & <i>rope</i></font>')], "--to", "vtt")
    assert result.out.endswith("\nSalt &amp; <i>rope</i>\n")


def test_convert_rejects_bad_timestamp(subfix):
    result = subfix("convert", "1\n00:00:71,000 --> 00:01:20,000\nx\n")
    assert result.status == 2 and "bad timestamp" in result.err


def test_convert_rejects_backwards_cue(subfix):
    assert subfix("convert", [(4, 3, "x")]).status == 2
