OAK = ("shelf", "oak", "36", "12", "3/4", "--load", "60")


def test_sag_of_an_even_load(bench):
    assert bench(*OAK)[:2] == ["Sag 0.048 in (limit 0.060)", "OK"]


def test_sag_is_worse_at_the_centre(bench):
    assert bench(*OAK, "--centre")[:2] == ["Sag 0.077 in (limit 0.060)", "Too springy"]


def test_sag_is_less_with_fixed_ends(bench):
    assert bench(*OAK, "--fixed")[0].startswith("Sag 0.010")


def test_sag_fixed_and_centred(bench):
    assert bench(*OAK, "--fixed", "--centre")[0].startswith("Sag 0.019")


def test_sag_depends_on_the_wood(bench):
    assert bench("shelf", "pine", *OAK[2:])[0].startswith("Sag 0.072")


def test_sag_falls_with_thickness_cubed(bench):
    assert bench("shelf", "oak", "36", "12", "1 1/2", "--load", "60")[0].startswith("Sag 0.006")


def test_sag_longest_span(bench):
    assert bench(*OAK)[2] == "Longest span 40 in"
