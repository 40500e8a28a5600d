"""Classical test statistics."""

from dataclasses import dataclass
from statistics import fmean, pvariance

from .errors import MarkbookError


@dataclass(frozen=True)
class ItemStats:
    question: str
    facility: float
    discrimination: float

    @property
    def advice(self):
        if self.discrimination < 0:
            return "check-key"
        if self.facility > 0.9:
            return "easy"
        if self.facility < 0.2:
            return "hard"
        return "ok"


def analyse(quiz):
    """Statistics for each question, comparing the best and the weakest third."""
    papers = sorted(quiz.papers(), key=lambda paper: paper.total)
    if len(papers) < 3:
        raise MarkbookError("item analysis needs at least three papers")
    third = len(papers) // 3

    def share(group, question):
        return fmean(paper.marks[question.id] for paper in group) / question.points

    return [
        ItemStats(q.id, share(papers, q), share(papers[-third:], q) - share(papers[:third], q))
        for q in quiz.questions
    ]


def reliability(quiz):
    """Cronbach's alpha, or None when it is undefined."""
    papers = quiz.papers()
    count = len(quiz.questions)
    spread = pvariance([paper.total for paper in papers])
    if count < 2 or not spread:
        return None
    within = sum(pvariance([paper.marks[q.id] for paper in papers]) for q in quiz.questions)
    return count / (count - 1) * (1 - within / spread)
