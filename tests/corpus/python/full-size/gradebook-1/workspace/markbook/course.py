"""The course: who is on it, what was set and what came back."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from .deadlines import LatePolicy
from .errors import MarkbookError
from .weights import Score, standing


@dataclass(frozen=True)
class Assignment:
    id: str
    category: str
    points: float
    due: datetime | None = None


@dataclass(frozen=True)
class Submission:
    student: str
    assignment: str
    score: float = 0
    at: datetime | None = None
    excused: bool = False


@dataclass(frozen=True)
class Result:
    student: str
    days_late: int
    raw: float
    final: float


@dataclass
class Course:
    title: str
    students: list
    categories: list = field(default_factory=list)
    policy: LatePolicy = field(default_factory=LatePolicy)
    assignments: dict = field(default_factory=dict)
    submissions: dict = field(default_factory=dict)
    extensions: dict = field(default_factory=dict)

    def set_work(self, assignment):
        if assignment.category not in {category.name for category in self.categories}:
            raise MarkbookError(f"{assignment.id} is in unknown category {assignment.category}")
        self.assignments[assignment.id] = assignment

    def assignment(self, name):
        try:
            return self.assignments[name]
        except KeyError:
            raise MarkbookError(f"no assignment called {name}") from None

    def receive(self, submission):
        self.assignment(submission.assignment)
        self.submissions[submission.student, submission.assignment] = submission

    def extend(self, student, name, hours):
        self.extensions[student, name] = timedelta(hours=hours)

    def deadline(self, student, name):
        due = self.assignment(name).due
        return due and due + self.extensions.get((student, name), timedelta())

    def result(self, student, name):
        """The score after penalties, or None when there is nothing to score."""
        submission = self.submissions.get((student, name))
        if submission is None or submission.excused:
            return None
        days = self.policy.days_late(self.deadline(student, name), submission.at)
        final = self.policy.apply(submission.score, self.assignment(name).points, days)
        return Result(student, days, submission.score, final)

    def results(self, name):
        self.assignment(name)
        found = (self.result(student, name) for student in self.students)
        return [result for result in found if result]

    def percentages(self, name):
        points = self.assignment(name).points
        return {result.student: 100 * result.final / points for result in self.results(name)}

    def standing(self, student):
        scores = []
        for work in self.assignments.values():
            submission = self.submissions.get((student, work.id))
            if submission and submission.excused:
                continue
            result = self.result(student, work.id)
            scores.append(Score(work.id, work.category, result.final if result else 0, work.points))
        return standing(self.categories, scores)
