"""Two crews who play a job by its printed rules, with every check at +1."""

from math import inf

from gen.games.job.alarm import call_step

LEGWORK_BOUGHT = 3
FORCING_THE_OBJECTIVE = 3


class Night:
    def __init__(self, site, stream, hushes):
        self.site, self.stream, self.hushes = site, stream, hushes
        self.turn = self.steps = self.hurried = 0
        self.heat = inf

    def check(self):
        return self.stream.between(1, 6) + self.stream.between(1, 6) + 1

    def noise(self):
        if self.hushes:
            self.hushes -= 1
        else:
            self.tighten()

    def tighten(self):
        self.steps += 1
        self.hurried += self.steps in (1, call_step(self.site["heat"]))
        if self.steps == call_step(self.site["heat"]):
            self.heat = self.site["city"]["heat"] if self.turn > 12 else self.site["heat"]

    def spend(self, turns):
        while turns:
            turns, self.turn, face = turns - 1, self.turn + 1, self.stream.between(1, 6)
            if face == 1:
                turns += 1
                if self.check() <= 6:
                    self.noise()
            elif face == 4 and self.steps:
                self.tighten()
            elif face == 5:
                self.heat -= self.stream.between(1, 6)

    def rush(self):
        while True:
            self.spend(1)
            if (roll := self.check()) < 10:
                self.noise()
            if roll > 6:
                return

    @property
    def caught(self):
        """By the response at Heat 6 or less, and above that by the premise's clock."""
        return self.heat <= 0 if self.site["heat"] <= 6 else self.turn >= self.site["clock"][-1 - self.hurried]["turn"]


def is_caught(site, stream, *, careful):
    """Both take the quickest approach that is open."""
    approach = min((one for one in site["approaches"] if not one["closed"]), key=lambda one: one["turns"])
    night = Night(site, stream, LEGWORK_BOUGHT if careful else 0)
    for place in approach["path"]:
        for obstacle in (one for one in approach["obstacles"] if one["at"] == place):
            night.spend(obstacle["turns"]) if careful else night.rush()
        night.spend(place != approach["path"][0])
    if not careful:
        night.tighten()
    night.spend(approach["finish"] if careful else FORCING_THE_OBJECTIVE + site["goal"]["turns"])
    night.spend(approach["way_out"])
    return night.caught
