"""Cards for the back of each door."""

CHECK_OUT = "10:30"

FEATURE_NOTES = {
    "step-free": "The red cord in the bathroom rings at reception.",
    "view": "Please close the window when you go out: the gulls come in.",
    "bath": "Hot water is slowest between seven and eight.",
}


def _way_out(room):
    if room.floor == "G":
        return "Leave by the garden door."
    side = "front" if int(room.number) % 2 else "back"
    return f"Take the {side} stairs down from floor {room.floor}."


def sign(house, room):
    return {
        "heading": f"{house.name}, room {room.number}",
        "lines": [
            f"Sleeps up to {room.type.sleeps}. Check-out is at {CHECK_OUT}.",
            f"In a fire: {_way_out(room)}",
            *(FEATURE_NOTES[feature] for feature in sorted(room.features) if feature in FEATURE_NOTES),
        ],
    }
