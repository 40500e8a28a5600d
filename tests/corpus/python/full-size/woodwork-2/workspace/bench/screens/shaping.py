from sawdust import timber
from sawdust.curves import Arc, taper_angle
from sawdust.fasteners import pick_screw

from .base import FLAG, Screen

LONGEST_TRAMMEL = 48


class ArcScreen(Screen):
    """draw a curved rail"""

    name = "arc"
    options = {
        "chord": {},
        "rise": {},
        "--stations": {"type": int, "default": 8},
    }

    def lines(self):
        arc = Arc(self.length("chord"), self.length("rise"))
        yield f"Radius {arc.radius.imperial(16, with_feet=True)}"
        if float(arc.radius) <= LONGEST_TRAMMEL:
            yield "Swing it with the trammel."
            return
        yield "Too long for the trammel; spring a batten through these:"
        for along, height in arc.offsets(self.args.stations):
            yield f"  {along!s:>10} along, {height!s:>8} up"


class TaperScreen(Screen):
    """set the tapering jig"""

    name = "taper"
    options = {"top": {}, "foot": {}, "run": {}, "--four-sided": FLAG}

    def lines(self):
        angle = taper_angle(self.length("top"), self.length("foot"), self.length("run"), self.args.four_sided)
        yield f"Jig at {angle:.1f} degrees"
        if self.args.four_sided:
            yield f"Open it to {2 * angle:.1f} for the opposite faces"


class ScrewScreen(Screen):
    """which screw and which drill"""

    name = "screw"
    options = {"wood": {}, "through": {}, "into": {}}

    def lines(self):
        screw = pick_screw(self.length("through"), self.length("into"))
        pilot = screw.pilot(timber(self.args.wood))
        yield f"No. {screw.gauge} x {screw.length}"
        yield f"Clearance {screw.shank.imperial(64)} ({screw.shank.metric()})"
        yield f"Pilot     {pilot.imperial(64)} ({pilot.metric()})"
