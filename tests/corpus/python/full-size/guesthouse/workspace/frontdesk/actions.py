"""Each action answers with plain data, which is printed as JSON or as a screen."""

from dataclasses import asdict

import innkeeper
from innkeeper import HouseError, Stay

from . import boards, doorsigns, handover


def quote(house, tariff, args):
    """price a stay"""
    stay = Stay(args.arrive, args.depart)
    offer = tariff.quote(house.room_type(args.type), stay, args.adults, args.children)
    return {"type": args.type, **asdict(offer)}


def cancel(house, tariff, args):
    """what cancelling would cost"""
    booking = house.booking(args.ref)
    return {"ref": booking.ref, "plan": booking.plan, **asdict(innkeeper.settle(booking, args.on))}


def assign(house, tariff, args):
    """give every booking a room"""
    allocation = innkeeper.allocate(house)
    return {
        "rooms": dict(sorted(allocation.rooms.items())),
        "upgraded": sorted(allocation.upgraded),
        "unplaced": sorted(allocation.unplaced),
    }


def rounds(house, tariff, args):
    """the morning's lists for the room attendants"""
    if args.staff < 1:
        raise HouseError("somebody has to be on duty")
    return {"day": args.day, "attendants": boards.share_out(boards.morning(house, args.day), args.staff)}


def member(house, tariff, args):
    """a returning guest's account"""
    return asdict(innkeeper.account_for(house, args.number, args.on))


def letter(house, tariff, args):
    """a confirmation to send to the guest"""
    booking = house.booking(args.ref)
    return {
        "house": house.name,
        "ref": booking.ref,
        "guest": booking.guest or "guest",
        "type": booking.type.name,
        "arrive": booking.stay.arrive,
        "nights": booking.stay.length,
        "balance": booking.total - booking.paid,
        "needs": sorted(booking.needs),
    }


def figures(house, tariff, args):
    """occupancy and average rate"""
    result = asdict(innkeeper.figures(house, Stay(args.first, args.last)))
    result["sold"] = [{"date": night, "rooms": count} for night, count in result["sold"].items()]
    return {**result, "capacity": len(house.rooms)}


def shift(house, tariff, args):
    """the handover note"""
    return handover.note(house, args.day)


def signs(house, tariff, args):
    """cards for the bedroom doors"""
    return [doorsigns.sign(house, room) for room in house.rooms]
