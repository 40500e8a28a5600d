"""Getting the bar ready."""

from itertools import product

from barbell import Loading, LogError

MOST_COMBINATIONS = 50_000


def _choices(rack):
    sizes = sorted(rack.pairs, reverse=True)
    for counts in product(*(range(rack.pairs[size] + 1) for size in sizes)):
        yield tuple(size for size, count in zip(sizes, counts) for _ in range(count))


def _is_small(rack):
    combinations = 1
    for count in rack.pairs.values():
        combinations *= count + 1
    return combinations <= MOST_COMBINATIONS


def set_up(rack, target):
    if not _is_small(rack):
        return rack.load(target)
    allowance = (target - rack.bar) / 2
    if allowance < 0:
        raise LogError(f"the bar alone is {rack.bar:g} kg")
    fitting = (side for side in _choices(rack) if sum(side) <= allowance)
    side = max(fitting, key=lambda plates: (sum(plates), -len(plates), plates))
    total = rack.bar + 2 * sum(side)
    return Loading(total, side, target - total)


def changeover(before, after):
    """Plates to take off (outermost first) and to put on."""
    shared = 0
    while shared < min(len(before), len(after)) and before[shared] == after[shared]:
        shared += 1
    return before[shared:][::-1], after[shared:]
