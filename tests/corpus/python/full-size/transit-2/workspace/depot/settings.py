from pathlib import Path

from stopwise import FareTable

FEED_FILE = Path(__file__).parent / "data" / "saltmere.json"

FARES = FareTable(
    prices={1: 180, 2: 270, 3: 350},
    percent_paid={"adult": 100, "student": 70, "child": 50},
    ticket_minutes=60,
)
DAY_RIDER = 650

NOTICES = {
    "STN": "Lift to platform 2 is out of order",
    "QUY": "Stop moves to the ferry steps during spring tides",
    "LHT": "No service until Easter",
}
