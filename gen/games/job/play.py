"""A night at a site, by its printed rules: the hazard die, the alert, Heat, the clock and hacks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gen.games.job import grids, odds, sections
from gen.games.job.alarm import CITY_SHIFTS, call_step, tightening_steps
from gen.games.job.approaches import TIMETABLED
from gen.games.job.key import named, patrol_line
from gen.games.job.model import Device, Job, Site, Step, read
from gen.games.job.people import stats
from gen.games.playing import Action, Dice, Game, Gauge, RollTable, Said, nudges, one_of
from gen.games.stored import Data
from gen.text import capitalised, counted

_MINUTES_A_TURN = 10
_FACES = (
    "An encounter.",
    "Things expire, and each hack loses a Duration.",
    "The building changes.",
    "Security tightens, if the site is alerted.",
    "Heat falls by 1d6, if help has been called.",
    "Nothing.",
)


@dataclass
class _Hack:
    durations: int
    waiting: int  # Turns until the hacker is in.

    def __str__(self) -> str:
        if self.waiting:
            return f"in after {counted(self.waiting, 'more turn')}"
        return counted(self.durations, "Duration") if self.durations else "expired"


class Night(Game):
    panel_title = "Devices"
    keeps_tracks = True

    def __init__(self, site: Site, timetable: Sequence[Step] = ()) -> None:
        super().__init__()
        self.site, self.timetable, self.heat = site, timetable, site.heat
        self.tightened = self.encounters = self.changes = 0
        self.steps_done = self.times_passed = 0  # Hurrying takes a step of the clock and leaves its time for the next.
        self.hacks: dict[str, _Hack] = {}
        self.entered: list[str] = []

    @property
    def is_called(self) -> bool:
        return self.tightened >= call_step(self.site.heat)

    def actions(self) -> list[Action]:
        return [Action("turn", "Roll the turn", "d6"), Action("noise", "A noise or a fight")]

    def gauges(self) -> list[Gauge]:
        site, (hours, minutes) = self.site, divmod(self.turn * _MINUTES_A_TURN, 60)
        alert = "help called" if self.is_called else "alerted" if self.tightened else "quiet"
        gauges = [
            Gauge("Turn", str(self.turn), note=f"{hours % 24:02}:{minutes:02}"),
            Gauge("Alert", alert, urgent=bool(self.tightened)),
            Gauge("Heat", str(self.heat), nudges("heat"), urgent=self.is_called),
        ]
        if self.steps_done < len(site.clock):
            gauges.append(Gauge("Next step", f"turn {site.clock[self.times_passed].turn}"))
        if circuit := site.patrol[:-1]:
            gauges.append(Gauge("Patrol", named(site, circuit[self.turn % len(circuit)])))
        return gauges

    def panel(self) -> list[Gauge]:
        return [self._device(letter, device) for letter, device in self.site.devices.items()]

    def reached(self) -> dict[str, str]:
        return {self.site.devices[letter].id: str(self.hacks[letter]) for letter in self.entered}

    def tables(self) -> list[RollTable]:
        hazard = self.site.hazard
        return [
            *one_of("Hazard die", _FACES),
            *one_of("Encounters", [*hazard.encounters, patrol_line(self.site).text]),
            *one_of("The building changes", hazard.changes),
        ]

    def move(self, what: str, on: str, dice: Dice) -> Iterator[Said]:
        if what == "turn":
            yield from self._next_turn(dice)
        elif what == "noise":
            yield from self._tighten()
        elif what == "heat":
            yield from self._cool(-int(on))
        elif what == "exploit":
            self.hacks[on] = _Hack(1, 0)
            yield self._enter(on)
        else:
            yield from self._hack(on, dice)

    def _device(self, letter: str, device: Device) -> Gauge:
        hack, exploit = self.hacks.get(letter), Action("exploit", "Exploit", on=letter)
        is_shut = device.role == "edge"
        actions = [exploit] if is_shut else [Action("hack", "Hack", "2d6", letter), exploit]
        odds = "exploit only" if is_shut else f"under {device.security + self.site.skill}"
        is_live = bool(hack and hack.durations)
        return Gauge(f"{letter} {device.name}", str(hack or ""), actions, urgent=is_live, note=odds)

    def _next_turn(self, dice: Dice) -> Iterator[Said]:
        site, face = self.site, dice.roll("d6")
        self.turn += 1
        yield from self._hazard(face, dice)
        for letter, hack in self.hacks.items():
            if hack.waiting:
                hack.waiting -= 1
                yield from () if hack.waiting else self._get_in(letter, dice)
        while self.steps_done < len(site.clock) and site.clock[self.times_passed].turn <= self.turn:
            self.times_passed += 1
            yield self._step()
        yield from (Said("On time:", one.text) for one in self.timetable if one.turn == self.turn)
        if self.turn == CITY_SHIFTS and site.city.text:
            self.heat = self.heat if self.is_called else site.city.heat
            yield Said("The city:", site.city.text)

    def _hazard(self, face: int, dice: Dice) -> Iterator[Said]:
        hazard = self.site.hazard
        if face == 1:
            self.encounters += 1
            met = hazard.encounters[self.encounters - 1 :] or [patrol_line(self.site).text]
            yield Said("1, an encounter:", met[0])
        elif face == 2:
            yield Said("2, things expire.", self._expire())
        elif face == 3:
            self.changes += 1
            yield Said("3, the building changes:", next(iter(hazard.changes[self.changes - 1 :]), "It has settled."))
        elif face == 4 and self.tightened:
            yield Said("4.")
            yield from self._tighten()
        elif face == 5 and self.is_called:
            yield Said("5.")
            yield from self._cool(dice.roll("d6"))
        else:
            yield Said(f"{face}, nothing.", {4: "Nobody is alerted.", 5: "Nobody has called for help."}.get(face, ""))

    def _expire(self) -> str:
        live = {letter: hack for letter, hack in self.hacks.items() if hack.durations and not hack.waiting}
        for hack in live.values():
            hack.durations -= 1
        return " ".join(f"**{letter}**: {hack}." for letter, hack in live.items()) or "No hack is running."

    def _tighten(self) -> Iterator[Said]:
        site, steps = self.site, tightening_steps(self.site)
        self.tightened += 1
        label = "The site is alerted:" if self.tightened == 1 else "Security tightens:"
        yield Said(label, next(iter(steps[self.tightened - 1 :]), "It can get no tighter."))
        is_hurried = self.tightened in (1, call_step(site.heat)) and site.shape not in TIMETABLED
        if is_hurried and self.steps_done < len(site.clock):
            yield self._step()

    def _step(self) -> Said:
        self.steps_done += 1
        is_last = self.steps_done == len(self.site.clock)
        return Said("The clock runs out:" if is_last else "The clock:", self.site.clock[self.steps_done - 1].text)

    def _cool(self, loss: int) -> Iterator[Said]:
        self.heat = max(0, self.heat - loss)
        yield Said(f"Heat {'falls' if loss > 0 else 'rises'} by {abs(loss)}, to {self.heat}.")
        if not self.heat:
            force, self.heat = self.site.response, self.site.heat
            who = f"**{force.count} {force.text}** ({stats(force)}), with {force.gear}. {force.tactic}"
            yield Said("The response is here:", who)

    def _hack(self, letter: str, dice: Dice) -> Iterator[Said]:
        total, target = dice.roll("2d6"), self.site.devices[letter].security + self.site.skill
        turns, durations = odds.hack(total, target)
        self.hacks[letter] = hack = _Hack(durations, turns - 1)
        if hack.waiting:
            yield Said(f"{total} is not under {target}.", f"**{letter}**: {hack}.")
        else:
            yield Said(f"{total} is under {target}.")
            yield from self._get_in(letter, dice)

    def _get_in(self, letter: str, dice: Dice) -> Iterator[Said]:
        yield self._enter(letter)
        if ice := self.site.devices[letter].ice:
            face = dice.roll("d6")
            effect = f"Unless it was disabled, **{ice.name}**: {ice.effect}" if face <= ice.rating else "It sleeps."
            yield Said(f"{capitalised(ice.kind)} ice {ice.rating}, rolled {face}:", effect)

    def _enter(self, letter: str) -> Said:
        device = self.site.devices[letter]
        self.entered = [*dict.fromkeys([*self.entered, letter])]
        return Said(f"In {letter}, for {self.hacks[letter]}:", f"**{device.name}** {device.does.rstrip('.')}.")


def game(data: Data) -> Game:
    """A crew that is marked has no site."""
    if "patron" not in data:
        return Night(read(data, Site))
    job = read(data, Job)
    if not job.site:
        return Game()
    twist = [Step(turn=turn, text=f"**The twist:** {job.twist.text}") for turn in sections.twist_turns(job.twist.text)]
    return Night(job.site, [*twist, *grids.timetable(job, job.site, in_full=True), *sections.handover(job.site)])
