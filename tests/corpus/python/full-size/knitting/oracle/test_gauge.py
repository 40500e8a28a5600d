def size(needles, *argv):
    return needles("size", *argv, "--swatch", "22x30")


def test_gauge_plain_rectangle(needles):
    assert size(needles, "50cm", "60cm")[0] == "Cast on 110 and work 180 rows."


def test_gauge_in_inches(needles):
    assert size(needles, "20in", "8in", "--over", "4in")[0] == "Cast on 110 and work 60 rows."


def test_gauge_ends_on_an_even_row(needles):
    assert size(needles, "10cm", "10.4cm")[0] == "Cast on 22 and work 32 rows."


def test_gauge_fits_a_motif(needles):
    assert size(needles, "50cm", "10cm", "--motif", "8+3") == [
        "Cast on 107 and work 30 rows.",
        "Finished size: 48.6 x 10.0 cm",
    ]


def test_gauge_negative_ease(needles):
    assert size(needles, "55cm", "10cm", "--ease=-5cm")[0].startswith("Cast on 110 ")


def test_gauge_needs_a_unit(needles):
    assert size(needles, "50", "10cm") == ["needles: cannot read the length '50'"]
