"""Putting bookings into rooms."""

from collections import defaultdict
from dataclasses import dataclass, field


@dataclass
class Allocation:
    rooms: dict = field(default_factory=dict)
    upgraded: list = field(default_factory=list)
    unplaced: list = field(default_factory=list)


def _suits(room, booking):
    if not booking.needs <= room.features:
        return False
    if room.type == booking.type:
        return True
    return room.type.rate > booking.type.rate and room.type.sleeps >= booking.type.sleeps


def _preference(room):
    """Give away as little as possible: the cheapest, plainest room that will do."""
    return room.type.rate, len(room.features), room.number


def allocate(house):
    """Bookings that already have a room keep it. Guests with needs choose next."""
    result = Allocation()
    taken = defaultdict(list)
    waiting = []
    for booking in house.bookings:
        if booking.room:
            result.rooms[booking.ref] = booking.room
            taken[booking.room].append(booking.stay)
        else:
            waiting.append(booking)

    waiting.sort(key=lambda b: (-len(b.needs), -b.type.rate, b.stay.arrive))
    for booking in waiting:
        free = [
            room
            for room in house.rooms
            if _suits(room, booking) and not any(booking.stay.overlaps(stay) for stay in taken[room.number])
        ]
        if not free:
            result.unplaced.append(booking.ref)
            continue
        room = min(free, key=_preference)
        taken[room.number].append(booking.stay)
        result.rooms[booking.ref] = room.number
        if room.type != booking.type:
            result.upgraded.append(booking.ref)
    return result
