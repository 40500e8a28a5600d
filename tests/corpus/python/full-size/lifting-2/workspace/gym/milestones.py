"""Small celebrations."""

from gym.app import command
from gym.views import plural

LANDMARKS = (60, 100, 140, 180, 220)
HEAVY_THINGS = (
    (150_000, "blue whale"),
    (12_000, "double-decker bus"),
    (6_000, "elephant"),
    (450, "grand piano"),
)


def firsts(sets):
    passed = set()
    for one in sets:
        reached = [kg for kg in LANDMARKS if one.reps and one.kg >= kg and (one.lift, kg) not in passed]
        passed.update((one.lift, kg) for kg in reached)
        if reached:
            yield f"{one.day}  first {reached[-1]} kg {one.lift}"


@command("milestones")
def milestones(app):
    """landmarks so far"""
    lines = list(firsts(app.sets))
    lifetime = sum(one.tonnage for one in app.sets)
    for kg, thing in HEAVY_THINGS:
        if lifetime >= kg:
            lines.append(f"{lifetime:,.0f} kg lifted in all: the weight of {plural(int(lifetime // kg), thing)}")
            break
    return "\n".join(lines) or "Keep going."
