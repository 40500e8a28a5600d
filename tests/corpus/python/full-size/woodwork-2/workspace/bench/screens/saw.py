from string import ascii_uppercase

from sawdust import Length, Optimiser, ShopError

from bench import settings

from .base import Screen, counted, whole_number


class SawScreen(Screen):
    options = {
        "stock": {},
        "parts": {"nargs": "+", "metavar": "[COUNTx]LENGTH"},
        "--kerf": {"default": settings.KERF},
        "--trim": {"default": "0"},
    }

    def job(self):
        job = Optimiser(self.length("stock"), self.length("kerf"), self.length("trim"))
        for word in self.args.parts:
            quantity, size = word.split("x", 1) if "x" in word else ("1", word)
            job.need(Length.parse(size), whole_number(quantity))
        return job


class CutScreen(SawScreen):
    """the order of work at the mitre saw"""

    name = "cut"

    def passes(self, job):
        """Finish with one board before picking up the next."""
        pile = sorted(job.demand, reverse=True)
        fresh = job.stock - job.end_trim - job.end_trim
        if pile and pile[0] > fresh:
            raise ShopError(f"{pile[0]} is longer than the stock")
        while pile:
            remaining, taken, later = fresh, [], []
            for part in pile:
                if part <= remaining:
                    taken.append(part)
                    remaining = remaining - part - job.kerf
                else:
                    later.append(part)
            pile = later
            yield taken, max(remaining, Length())

    def lines(self):
        job = self.job()
        boards = list(self.passes(job))
        for number, (taken, remaining) in enumerate(boards, 1):
            yield f"Board {number}: {', '.join(map(str, taken))} | offcut {remaining}"
        bought = float(job.stock) * len(boards)
        lost = bought - sum(map(float, job.demand))
        yield f"{counted(len(boards), 'board')}, {lost / bought if bought else 0:.1%} waste"


class LabelsScreen(SawScreen):
    """strips to print and stick on each part"""

    name = "labels"

    def lines(self):
        solution = self.job().solve()
        for index, stick in enumerate(solution.sticks):
            letter = ascii_uppercase[index % 26] * (index // 26 + 1)
            for number, cut in enumerate(stick.cuts, 1):
                yield f"[ {letter}{number:<3}{cut!s:>10} {cut.metric():>10} ]"
            yield "- " * 14
        yield f"Yield {float(solution.efficiency):.0%}"
