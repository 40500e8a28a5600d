"""Turning up is most of it."""

import calendar
from collections import Counter
from datetime import timedelta


def monday_of(day):
    return day - timedelta(days=day.weekday())


def mondays(days):
    monday = monday_of(days[0])
    while monday <= days[-1]:
        yield monday
        monday += timedelta(days=7)


def streaks(days, goal):
    """The current and the longest run of weeks that met the goal."""
    visits = Counter(map(monday_of, days))
    current = longest = 0
    for monday in mondays(days):
        if visits[monday] >= goal:
            current += 1
            longest = max(longest, current)
        elif monday != monday_of(days[-1]):  # the latest week may not be over
            current = 0
    return current, longest


def favourite_day(days):
    weekday, _ = Counter(day.weekday() for day in days).most_common(1)[0]
    return calendar.day_name[weekday]


def attendance(days, most_weeks=26):
    trained = set(days)
    columns = list(mondays(days))[-most_weeks:]
    rows = []
    for weekday in range(7):
        marks = ("#" if monday + timedelta(days=weekday) in trained else "." for monday in columns)
        rows.append(f"{calendar.day_abbr[weekday]} {' '.join(marks)}")
    return "\n".join(rows)
