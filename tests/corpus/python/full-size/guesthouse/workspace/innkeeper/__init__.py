from .cancellation import PLANS, Settlement, settle
from .loyalty import Account, account_for
from .model import Booking, House, HouseError, Room, RoomType, Stay
from .money import money
from .rates import Quote, Season, Tariff
from .rooming import Allocation, allocate
from .statistics import Figures, figures

__all__ = [
    "PLANS",
    "Account",
    "Allocation",
    "Booking",
    "Figures",
    "House",
    "HouseError",
    "Quote",
    "Room",
    "RoomType",
    "Season",
    "Settlement",
    "Stay",
    "Tariff",
    "account_for",
    "allocate",
    "figures",
    "money",
    "settle",
]
