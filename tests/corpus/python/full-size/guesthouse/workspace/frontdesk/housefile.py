"""Turns the property's JSON file into innkeeper objects."""

import json
from datetime import date

from innkeeper import Booking, House, Room, RoomType, Season, Stay, Tariff, money


def _month_day(text):
    month, day = text.split("-")
    return int(month), int(day)


def _room_type(name, spec):
    weekend = money(spec["weekend"]) if "weekend" in spec else None
    return RoomType(name, money(spec["rate"]), weekend, spec.get("included", 2), spec.get("sleeps", 2))


def _booking(house, row):
    return Booking(
        ref=row["ref"],
        type=house.room_type(row["type"]),
        stay=Stay(date.fromisoformat(row["arrive"]), date.fromisoformat(row["depart"])),
        guest=row.get("guest", ""),
        plan=row.get("plan", "flexible"),
        total=money(row.get("total", 0)),
        paid=money(row.get("paid", 0)),
        booked=date.fromisoformat(row["booked"]) if "booked" in row else None,
        room=row.get("room"),
        member=row.get("member"),
        needs=frozenset(row.get("needs", ())),
        no_service=row.get("no_service", False),
    )


def _tariff(data):
    extras = data.get("extras", {})
    long_stay = data.get("long_stay", {})
    return Tariff(
        seasons=tuple(
            Season(row["name"], _month_day(row["from"]), _month_day(row["to"]), row["percent"])
            for row in data.get("seasons", ())
        ),
        extra_adult=money(extras.get("adult", 0)),
        extra_child=money(extras.get("child", 0)),
        long_stay_nights=long_stay.get("nights"),
        long_stay_percent=long_stay.get("percent", 0),
    )


def load(path):
    data = json.loads(path.read_text(encoding="utf-8"))
    types = {name: _room_type(name, spec) for name, spec in data["types"].items()}
    rooms = [Room(row["number"], types[row["type"]], frozenset(row.get("features", ()))) for row in data["rooms"]]
    house = House(data["name"], types, rooms)
    house.bookings.extend(_booking(house, row) for row in data.get("bookings", ()))
    return house, _tariff(data)
