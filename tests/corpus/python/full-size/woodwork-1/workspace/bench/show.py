"""Printing."""

from joinery import format_length

RULER = 60


def money(cents):
    return f"${cents / 100:,.2f}"


def plural(number, word):
    return f"{number} {word}" + ("" if number == 1 else "s")


def millimetres(inches):
    tenths = round(inches * 254)
    return f"{tenths // 10} mm" if tenths % 10 == 0 else f"{tenths / 10} mm"


def heading(title):
    return f"\n{title}\n{'=' * len(title)}"


def board_line(number, board):
    cuts = ", ".join(format_length(part) for part in board.parts)
    return f"Board {number}: {cuts} | offcut {format_length(board.offcut)}"


def board_picture(board, stock):
    picture = ""
    for part in board.parts:
        cells = max(2, round(part / stock * RULER))
        picture += "#" * (cells - 1) + "|"
    return "  [" + picture[:RULER].ljust(RULER, ".") + "]"


def plan(cut_plan, draw=False):
    lines = []
    for number, board in enumerate(cut_plan.boards, start=1):
        lines.append(board_line(number, board))
        if draw:
            lines.append(board_picture(board, cut_plan.stock))
    lines.append(f"{plural(len(cut_plan.boards), 'board')}, {float(cut_plan.waste):.1%} waste")
    return lines


def order(lumber_order):
    lines = [
        f"{line.quarters}/4: {float(line.net):.2f} bf net, buy {line.buy} bf, {money(line.cents)}"
        for line in lumber_order.lines
    ]
    return [*lines, f"Total {money(lumber_order.cents)}"]


def joint_picture(layout, width):
    row = []
    for cell in range(RULER):
        position = width * (2 * cell + 1) / (2 * RULER)
        row.append("V" if any(left <= position <= right for left, right in layout.tails) else "_")
    return "".join(row)
