def read(desk, *lines):
    path = desk.folder / "in.mrk"
    path.write_text("\n".join(lines))
    return desk("05-06", "catalogue", str(path))


def test_marc_title_loses_its_punctuation(desk):
    assert read(desk, "=245  00$aBees :$ba guide /")[0] == "Bees: a guide (n.d.)"


def test_marc_year_from_either_field(desk):
    assert read(desk, "=245  00$aBees.", "=260  00$cc1998.")[0] == "Bees (1998)"
    assert read(desk, "=245  00$aBees.", "=264  01$c[2019]")[0] == "Bees (2019)"


def test_marc_short_isbn_is_lengthened(desk):
    assert "  ISBN: 9780306406157" in read(desk, "=020  00$a0-306-40615-2 (pbk.)")


def test_marc_bad_isbn_is_passed_over(desk):
    assert "  ISBN: 9780804429573" in read(desk, "=020  00$a9780306406158", "=020  00$a080442957X")


def test_marc_subjects_are_not_repeated(desk):
    assert "  Subjects: Bees; Honey" in read(desk, "=650  00$aBees.", "=650  00$aHoney.", "=650  00$aBees$xHistory.")


def test_marc_dollar_escape(desk):
    assert read(desk, "=245  00$aLunch for {dollar}5")[0] == "Lunch for $5 (n.d.)"


def test_marc_blank_lines_separate_records(desk):
    assert read(desk, "=245  00$aOne", "", "", "=245  00$aTwo")[-1] == "2 records added"


def test_marc_stray_line_is_reported(desk):
    assert read(desk, "=245  00$aOne", "oops") == ["Refused: line 2 is not a MARC field"]
