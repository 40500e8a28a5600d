"""Slips that are easy to make when editing a course file by hand."""

from collections import Counter


def problems(term):
    yield from _roster(term)
    yield from _submissions(term)
    yield from _quizzes(term)


def _roster(term):
    for student, times in Counter(term.students).items():
        if times > 1:
            yield f"{student} is enrolled {times} times"
    used = {task.category for task in term.tasks.values()}
    for name in term.data.get("categories", {}):
        if name not in used:
            yield f"nothing has been set in {name}"


def _submissions(term):
    seen = set()
    for row in term.data.get("submissions", []):
        key = row["student"], row["assignment"]
        if key in seen:
            yield f"{key[0]} has two entries for {key[1]}"
        seen.add(key)
        if row["student"] not in term.students:
            yield f"{row['student']} handed in work but is not enrolled"
        task = term.tasks.get(row["assignment"])
        if task is None:
            yield f"{row['assignment']} was never set"
        elif not 0 <= row.get("score", 0) <= task.points:
            yield f"{row['student']} has {row['score']} out of {task.points} on {task.name}"


def _quizzes(term):
    for name, quiz in term.data.get("quizzes", {}).items():
        asked = {question["id"] for question in quiz["questions"]}
        for student, answers in quiz["responses"].items():
            for stray in sorted(set(answers) - asked):
                yield f"{student} answered {stray}, which is not in {name}"
