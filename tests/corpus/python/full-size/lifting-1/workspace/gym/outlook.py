"""Commands that look further ahead than the next session."""

from barbell import LogError, best_estimate, canonical
from barbell.meet import STYLES, attempt_card, weight_class
from barbell.trend import trend

from .display import kg, number, paint

COMPETITION_LIFTS = ("squat", "bench", "deadlift")


def register(commands):
    meet = commands.add_parser("meet", help="attempts for a competition")
    meet.add_argument("bodyweight", type=float)
    meet.add_argument("category", choices=["f", "m"])
    meet.add_argument("--style", choices=list(STYLES), default="normal")

    goal = commands.add_parser("goal", help="when you might reach a weight")
    goal.add_argument("lift", type=canonical)
    goal.add_argument("weight", type=float)


def meet(book, args):
    cards = []
    for lift in COMPETITION_LIFTS:
        record = best_estimate(book.history(lift)[-6:])
        if record is None:
            raise LogError(f"no recent {lift} to choose attempts from")
        cards.append(attempt_card(lift, record.value, args.style))

    print(paint(f"{weight_class(args.bodyweight, args.category)} kg class, {args.style} attempts", 1))
    print(f"{'':<10}{'1st':>7}{'2nd':>7}{'3rd':>7}")
    for card in cards:
        print(f"{card.lift:<10}" + "".join(f"{number(weight):>7}" for weight in card.attempts))
    print(f"Openers alone: {kg(sum(card.attempts[0] for card in cards))}")
    print(f"Nine for nine: {kg(sum(card.best for card in cards))}")


def goal(book, args):
    line = trend(book.history(args.lift))
    if line is None:
        raise LogError(f"three sessions of {args.lift} are needed to see a trend")
    direction = "up" if line.per_week >= 0 else "down"
    print(f"About {kg(round(line.level))} now, going {direction} {abs(line.per_week):.1f} kg a week")

    day = line.reaches(args.weight)
    if day is None:
        print(f"{kg(args.weight)} is not in sight yet.")
    elif day == line.last_day:
        print(f"You could try {kg(args.weight)} now.")
    else:
        print(f"{kg(args.weight)} around {day:%d %B %Y}, if it keeps up.")
