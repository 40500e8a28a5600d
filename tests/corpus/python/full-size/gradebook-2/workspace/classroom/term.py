"""A course file, opened."""

from dataclasses import replace
from datetime import datetime, timedelta

from gradecore import Entry, PenaltyRule, Task, UnknownName, grade_script

from .sheet import MarkSheet


def _closed_between(start, end):
    closed = timedelta(0)
    monday = (start - timedelta(days=start.weekday())).replace(hour=0, minute=0, second=0)
    while monday < end:
        overlap = min(end, monday + timedelta(days=7)) - max(start, monday + timedelta(days=5))
        closed += max(overlap, timedelta(0))
        monday += timedelta(days=7)
    return closed


class Term:
    def __init__(self, data):
        self.data = data
        self.title = data.get("title", "Course")
        self.students = [student["id"] for student in data.get("students", [])]
        self.tasks = {
            row["id"]: Task(row["id"], row["category"], row["points"], row.get("due"))
            for row in data.get("assignments", [])
        }
        self.late = data.get("late", {})
        self.rule = PenaltyRule(
            percent_per_day=self.late.get("percent_per_day", 0),
            cap=self.late.get("cap", 100),
            grace=timedelta(minutes=self.late.get("grace_minutes", 0)),
        )

    def task(self, name):
        if name not in self.tasks:
            raise UnknownName("assignment", name, self.tasks)
        return self.tasks[name]

    def quiz(self, name):
        quizzes = self.data.get("quizzes", {})
        if name not in quizzes:
            raise UnknownName("quiz", name, quizzes)
        return quizzes[name]

    def script(self, name, student):
        quiz = self.quiz(name)
        if student not in quiz["responses"]:
            raise UnknownName("student", student, quiz["responses"])
        return grade_script(quiz["questions"], quiz["responses"][student])

    def scripts(self, name):
        return [self.script(name, student) for student in self.quiz(name)["responses"]]

    def handed_in(self, name):
        task = self.task(name)
        rows = self.data.get("submissions", [])
        return [row for row in rows if row["assignment"] == task.name and "score" in row]

    def overdue(self, row):
        due = self.task(row["assignment"]).due
        if due is None or "at" not in row:
            return timedelta(0)
        for granted in self.data.get("extensions", []):
            if (granted["student"], granted["assignment"]) == (row["student"], row["assignment"]):
                due += timedelta(hours=granted["hours"])
        received = datetime.fromisoformat(row["at"])
        gap = received - due
        if self.late.get("skip_weekends"):
            gap -= _closed_between(due, received)
        return gap

    def penalty(self, row):
        return self.rule.assess(row["score"], self.task(row["assignment"]).points, self.overdue(row))

    def gradebook(self):
        categories = self.data.get("categories", {})
        book = MarkSheet(
            {name: spec["weight"] for name, spec in categories.items()},
            {name: spec.get("drop", 0) for name, spec in categories.items()},
            self.tasks.values(),
        )
        for row in self.data.get("submissions", []):
            task = self.task(row["assignment"])
            earned = self.penalty(row).score if "score" in row else 0
            entry = Entry(task.name, task.category, earned, task.points, row.get("excused", False))
            book.record(row["student"], entry)
        return book

    def score_needed(self, student, task, goal):
        book = self.gradebook()
        trial = Entry(task.name, task.category, 0, task.points)
        for halves in range(int(task.points * 2) + 1):
            book.record(student, replace(trial, earned=halves / 2))
            if book.summary(student).overall >= goal:
                return halves / 2
        return None
