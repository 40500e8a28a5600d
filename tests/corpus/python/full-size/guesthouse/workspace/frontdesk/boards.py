"""The clipboards that go up to the floors each morning."""

MINUTES = {"turnover": 40, "departure": 40, "linen": 25, "tidy": 15}
URGENCY = list(MINUTES)
LINEN_EVERY = 3


def _job_for(bookings, day):
    if any(booking.stay.depart == day for booking in bookings):
        incoming = any(booking.stay.arrive == day for booking in bookings)
        return "turnover" if incoming else "departure"
    for booking in bookings:
        if booking.stay.arrive < day < booking.stay.depart:
            if (day - booking.stay.arrive).days % LINEN_EVERY == 0:
                return "linen"
            return None if booking.no_service else "tidy"
    return None


def morning(house, day):
    jobs = []
    for room in house.rooms:
        job = _job_for(house.bookings_in(room.number), day)
        if job:
            jobs.append({"room": room.number, "floor": room.floor, "job": job, "minutes": MINUTES[job]})
    return sorted(jobs, key=lambda row: (URGENCY.index(row["job"]), row["room"]))


def share_out(jobs, staff):
    boards = [{"minutes": 0, "jobs": []} for _ in range(staff)]
    for job in jobs:
        lightest = min(boards, key=lambda board: board["minutes"])
        lightest["jobs"].append(job)
        lightest["minutes"] += job["minutes"]
    return boards
