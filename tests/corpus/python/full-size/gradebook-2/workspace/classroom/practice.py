"""A made-up class to try the commands on."""

import random
from datetime import datetime, timedelta

ASSIGNMENTS = [
    {"id": "maps", "category": "coursework", "points": 20, "due": "2025-09-12T15:00"},
    {"id": "rivers", "category": "coursework", "points": 30, "due": "2025-09-26T15:00"},
    {"id": "coasts", "category": "coursework", "points": 30, "due": "2025-10-10T15:00"},
    {"id": "paper1", "category": "exams", "points": 90},
]

QUESTIONS = [
    {"id": "q1", "type": "choice", "points": 1, "answer": "D"},
    {"id": "q2", "type": "multi", "points": 2, "answer": ["B", "C"]},
    {"id": "q3", "type": "number", "points": 2, "answer": 2.5, "tolerance": 0.1},
    {"id": "q4", "type": "text", "points": 1, "answer": ["oxbow lake", "oxbow"]},
]

RIGHT = {"q1": "D", "q2": ["B", "C"], "q3": "5/2", "q4": "Oxbow lake"}
WRONG = {"q1": "A", "q2": ["B"], "q3": "25", "q4": "delta"}


def _submission(rng, student, ability, work):
    share = min(1, max(0, rng.gauss(ability, 0.1)))
    row = {"student": student, "assignment": work["id"], "score": round(share * work["points"])}
    if "due" in work:
        drift = timedelta(hours=rng.choice([-30, -6, -1, -1, 5, 70]))
        row["at"] = (datetime.fromisoformat(work["due"]) + drift).isoformat(timespec="minutes")
    return row


def practice_class(size=12, seed=4):
    rng = random.Random(seed)
    abilities = {f"s{number}": rng.uniform(0.4, 0.95) for number in range(1, size + 1)}
    responses = {
        student: {key: (RIGHT if rng.random() < ability else WRONG)[key] for key in RIGHT}
        for student, ability in abilities.items()
    }
    return {
        "title": "Geography, year 10",
        "students": [{"id": student} for student in abilities],
        "categories": {"coursework": {"weight": 35, "drop": 1}, "exams": {"weight": 65}},
        "late": {"grace_minutes": 30, "percent_per_day": 10, "cap": 30, "skip_weekends": True},
        "assignments": ASSIGNMENTS,
        "submissions": [
            _submission(rng, student, ability, work)
            for student, ability in abilities.items()
            for work in ASSIGNMENTS
            if rng.random() > 0.06
        ],
        "attendance": {student: "".join(rng.choices("PLAE", [16, 2, 1, 1], k=24)) for student in abilities},
        "quizzes": {"landforms": {"questions": QUESTIONS, "responses": responses}},
    }
