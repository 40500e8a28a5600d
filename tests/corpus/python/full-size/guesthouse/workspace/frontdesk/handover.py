"""The note that one shift leaves for the next."""

from innkeeper.breakfast import DiningRoom

COVERS = 8


def _reminders(booking):
    if booking.room is None:
        yield "no room yet"
    if booking.member:
        yield "returning guest"
    yield from sorted(booking.needs)


def _entry(booking):
    return {
        "ref": booking.ref,
        "room": booking.room or "--",
        "nights": booking.stay.length,
        "balance": booking.total - booking.paid,
        "reminders": list(_reminders(booking)),
    }


def _breakfasts(bookings, day):
    dining = DiningRoom(COVERS)
    overnight = [booking for booking in bookings if booking.stay.arrive < day <= booking.stay.depart]
    for booking in sorted(overnight, key=lambda b: b.stay.depart):
        dining.seat(booking.room or booking.ref, booking.type.included, early=booking.stay.depart == day)
    return [
        {"time": f"{sitting.start:%H:%M}", "parties": sitting.parties}
        for sitting in dining.sittings
        if sitting.parties
    ]


def note(house, day):
    bookings = sorted(house.bookings, key=lambda booking: (booking.room is None, booking.room or ""))
    tonight = sum(1 for booking in bookings if day in booking.stay.nights())
    return {
        "day": day,
        "arriving": [_entry(booking) for booking in bookings if booking.stay.arrive == day],
        "leaving": [_entry(booking) for booking in bookings if booking.stay.depart == day],
        "breakfast": _breakfasts(bookings, day),
        "vacant": len(house.rooms) - tonight,
    }
