"""Reads the JSON course file."""

import json
from dataclasses import dataclass
from datetime import datetime

from markbook import (
    Assignment,
    Category,
    Course,
    LatePolicy,
    MarkbookError,
    Quiz,
    Submission,
    make_question,
)


@dataclass
class Book:
    course: Course
    quizzes: dict
    labels: dict

    def quiz(self, name):
        if name not in self.quizzes:
            known = ", ".join(sorted(self.quizzes)) or "none"
            raise MarkbookError(f"no quiz called {name} (there are: {known})")
        return self.quizzes[name]


def _moment(text):
    if not text:
        return None
    if "T" not in text:
        text += "T23:59"
    return datetime.fromisoformat(text)


def _course(data):
    course = Course(
        title=data.get("title", "Untitled course"),
        students=[student["id"] for student in data["students"]],
        categories=[Category(name, **spec) for name, spec in data.get("categories", {}).items()],
        policy=LatePolicy(**data.get("late", {})),
    )
    for row in data.get("assignments", []):
        course.set_work(Assignment(row["id"], row["category"], row["points"], _moment(row.get("due"))))
    for row in data.get("submissions", []):
        course.receive(Submission(**{**row, "at": _moment(row.get("at"))}))
    for row in data.get("extensions", []):
        course.extend(row["student"], row["assignment"], row["hours"])
    return course


def open_course(path):
    try:
        data = json.loads(path.read_text(encoding="utf-8"))
        quizzes = {
            name: Quiz([make_question(**q) for q in spec["questions"]], spec.get("responses", {}))
            for name, spec in data.get("quizzes", {}).items()
        }
        labels = {student["id"]: student.get("name", student["id"]) for student in data["students"]}
        return Book(_course(data), quizzes, labels)
    except (KeyError, TypeError, ValueError) as problem:
        raise MarkbookError(f"{path.name} is not a course file: {problem}") from problem
