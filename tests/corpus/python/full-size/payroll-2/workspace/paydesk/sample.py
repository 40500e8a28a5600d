"""A week at the bistro, for trying the commands without a file."""

STAFF = [
    {"id": "e1", "name": "Ines", "role": "server", "rate": "16.50"},
    {"id": "e2", "name": "Tomo", "role": "cook", "rate": "22.00"},
    {"id": "e3", "name": "Wren", "role": "bar", "rate": "18.25"},
    {"id": "e4", "name": "Kofi", "role": "manager", "rate": "29.00"},
]

WORKED = {
    "e1": [(2, "10:56", "19:04"), (3, "11:02", "19:31"), (6, "15:58", "23:40"), (7, "09:00", "15:10")],
    "e2": [(2, "07:00", "17:12"), (3, "07:03", "16:00"), (4, "06:55", "20:20"), (5, "07:00", "15:00")],
    "e3": [(5, "17:00", "23:55"), (6, "16:49", "23:58"), (7, "17:05", "23:30")],
    "e4": [(2, "09:00", "17:00"), (4, "09:00", "17:00"), (8, "10:00", "16:00")],
}

ROTA = [
    ["e3", "2025-06-04 17:00", "2025-06-04 23:00"],
    ["e3", "2025-06-05 16:30", "2025-06-05 23:45"],
    ["e3", "2025-06-06 17:00", "2025-06-06 23:45"],
]


def week():
    punches = []
    for who, rows in WORKED.items():
        for day, came, went in rows:
            punches.append([who, f"2025-06-{day:02d} {came}", "in"])
            punches.append([who, f"2025-06-{day:02d} {went}", "out"])
    return {
        "staff": STAFF,
        "punches": punches,
        "rota": ROTA,
        "leave": [["e1", "2025-06-04", 4]],
        "leave_brought_forward": {"e1": 12.5, "e2": 47},
        "settings": {"meal_after": 360},
    }
