"""Plausible weather for a temperate lowland farm."""

import math
import random
from datetime import datetime, time, timedelta


class Sky:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.anomaly = 0.0
        self.wind = 9.0
        self.raining = False

    def advance(self):
        self.anomaly = 0.97 * self.anomaly + self.random.gauss(0, 0.45)
        self.wind = max(0.0, 0.9 * self.wind + 1 + self.random.gauss(0, 2))
        self.raining = self.random.random() < (0.7 if self.raining else 0.02)

    def sample(self, when):
        season = -math.cos(2 * math.pi * (when.timetuple().tm_yday - 20) / 365)
        clock = -math.cos(2 * math.pi * (when.hour - 3) / 24)
        temp = 10 + 7 * season + (4 + 1.5 * season) * clock + self.anomaly
        rh = 96 if self.raining else min(99, 74 - 18 * clock + self.random.gauss(0, 3))
        rain = self.random.expovariate(1.1) if self.raining else 0
        if self.random.random() < 0.002:
            temp = -99.9
        return f"{when:%Y-%m-%dT%H:%M},{temp:.1f},{rh:.0f},{self.wind:.0f},{rain:.1f}"


def write(args):
    sky = Sky(args.seed)
    start = datetime.combine(args.start, time())
    print("time,temp,rh,wind,rain")
    for hour in range(args.days * 24):
        sky.advance()
        print(sky.sample(start + timedelta(hours=hour)))
