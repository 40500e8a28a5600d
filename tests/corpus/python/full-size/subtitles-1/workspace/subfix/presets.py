from cuecraft import Profile

PRESETS = {
    "adult": Profile(),
    "children": Profile(max_cps=12, max_width=37, min_duration=1200),
    "live": Profile(max_cps=25, min_duration=500, min_gap=0),
}
