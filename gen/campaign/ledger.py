"""Where things stand, worked out from the log. Applying an event that is out of order is an error."""

from copy import copy, deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from gen.campaign import events
from gen.campaign.events import AnyEvent, Beginning, Brief, District, Faction, Move, Person, Reported
from gen.errors import UserError, nearest, quoted

MOST_STANDING = 3
_WEEKS_A_MONTH = 4
_AMENDED = ("amended", "lives", "died")


class Cause(NamedTuple):
    """One reason for a standing. `what` is a row of campaign/wording."""

    what: str
    week: int
    change: int = 0
    title: str = ""
    name: str = ""
    note: str = ""
    secret: bool = False
    sets: int | None = None  # The standing that it leaves, whatever went before.

    def after(self, standing: int) -> int:
        return max(-MOST_STANDING, min(MOST_STANDING, standing + self.change)) if self.sets is None else self.sets


@dataclass(eq=False)
class Party:
    """A person or a faction."""

    name: str
    standing: int = 0
    causes: list[Cause] = field(default_factory=list)
    believed_standing: int | None = None  # By the crew, once a secret has made it differ.

    def feels(self, cause: Cause) -> None:
        if cause.secret and self.believed_standing is None:
            self.believed_standing = self.standing
        elif not cause.secret and self.believed_standing is not None:
            self.believed_standing = cause.after(self.believed_standing)
        self.standing = cause.after(self.standing)
        self.causes.append(cause)

    @property
    def is_wronged(self) -> bool:
        return self.standing < 0 and any(one.change < 0 and one.what != "cheated" for one in self.causes)


@dataclass(eq=False, kw_only=True)
class Known(Party):
    facts: Person
    alive: bool = True
    believed_alive: bool = True  # By the crew.
    last_met: int = 0  # How many jobs there had been.


@dataclass(eq=False, kw_only=True)
class KnownFaction(Party):
    facts: Faction
    letter: str


@dataclass(eq=False)
class Played:
    brief: Brief
    week: int
    report: Reported | None = None


class Change(NamedTuple):
    week: int
    district: str
    faction: str
    ousted: str
    text: str


class LooseEnd(NamedTuple):
    week: int
    text: str
    cheat: str = ""
    title: str = ""


class Ledger:
    def __init__(self, beginning: Beginning) -> None:
        self.beginning, self.week, self.cash, self.wanted = beginning, 0, beginning.cash, 0
        self.districts = {one.name: copy(one) for one in beginning.districts}
        self.factions: dict[str, KnownFaction] = {}
        self.people = {one.name.casefold(): Known(one.name, one.standing, facts=copy(one)) for one in beginning.fixers}
        self.crew: list[Person] = []
        self.fallen: set[str] = set()  # Names from the crew.
        self.offer: Brief | None = None
        self.jobs: list[Played] = []
        self.loose_ends: dict[int, LooseEnd] = {}  # By the line that left each.
        self.headlines: list[tuple[int, str]] = []
        self.changes: list[Change] = []
        self.dealt = {table: [*rows] for table, rows in beginning.dealt.items()}
        self.renames: list[tuple[str, str]] = []
        self.history: list[tuple[int, AnyEvent]] = []  # With the week that each ended in.
        self.looks, self.refused_a_loan = 0, False
        for faction in beginning.factions:
            self._add_faction(faction)

    @property
    def job(self) -> Played | None:
        return self.jobs[-1] if self.jobs and not self.jobs[-1].report else None

    @property
    def trusted_fixers(self) -> list[Known]:
        trust = self.beginning.figures.trust
        return [
            one for one in self.people.values() if one.facts.part == "fixer" and one.alive and one.standing >= trust
        ]

    def cost_of(self, weeks: int, ending: int) -> int:
        """A quarter of a month each, with no fraction lost."""
        spend = self.beginning.monthly_spend
        return spend * ending // _WEEKS_A_MONTH - spend * (ending - weeks) // _WEEKS_A_MONTH

    def party(self, name: str) -> Known | KnownFaction:
        if found := self.people.get(name.casefold()) or self.factions.get(name.casefold()):
            return found
        known = [one.name for one in (*self.people.values(), *self.factions.values())]
        raise UserError(f"Nobody in this campaign is called {quoted(name)}.", fix=nearest(name, known))

    def district(self, name: str) -> District:
        if name not in self.districts:
            raise UserError(f"There is no district called {quoted(name)}.", fix=nearest(name, self.districts))
        return self.districts[name]

    def must_be_free(self, *, offered: bool = False) -> None:
        if self.job:
            raise UserError(f"“{self.job.brief.title}” is still open.", fix="Debrief it with 'campaign report'.")
        if self.offer and not offered:
            choice = "'campaign accept'" + ("" if self.offer.kind == "marked" else " or 'campaign decline'")
            raise UserError(f"“{self.offer.title}” is waiting for an answer.", fix=f"Run {choice}.")

    def waiting_offer(self) -> Brief:
        self.must_be_free(offered=True)
        if not self.offer:
            raise UserError("There is no offer to answer.", fix="Run 'campaign look'.")
        return self.offer

    def open_job(self) -> Played:
        if not self.job:
            raise UserError("No job is open.", fix=f"Run 'campaign {'accept' if self.offer else 'look'}' first.")
        return self.job

    def apply(self, event: AnyEvent) -> None:
        match event:
            case events.Looked():
                self.must_be_free()
                self.pass_weeks(event.weeks, event.moves)
                self.offer, self.looks, self.refused_a_loan = event.offer, self.looks + 1, False
            case events.Accepted():
                self._accept(event)
            case events.Declined():
                self._decline(event)
            case events.Reported():
                self._report(event)
            case events.Rested():
                self.must_be_free()
                self.pass_weeks(event.weeks, [])
                self.wanted = max(0, self.wanted - event.weeks)
            case events.Spent():
                self.cash -= event.amount
            case events.Added():
                self._add(event)
            case events.Amended():
                self._amend(event)
            case events.Renamed():
                self._rename(event.old, event.new)
        for table, rows in getattr(event, "dealt", {}).items():
            self.dealt.setdefault(table, []).extend(rows)
        self.history.append((self.week, event))

    def pass_weeks(self, weeks: int, moves: list[Move]) -> None:
        self.week += weeks
        self.cash -= self.cost_of(weeks, self.week)
        for move in moves:
            self.make(move)

    def make(self, move: Move) -> None:
        faction = self._faction(move.faction).facts
        self.headlines.append((self.week, move.headline))
        self._tick(move.faction, move.ticks)
        self._tick(move.sets_back, -1)
        if move.next_goal:
            goal, district = faction.goal, self.district(faction.goal.district)
            ousted = district.holder if goal.effect == "takes" else ""
            self.changes.append(Change(self.week, district.name, faction.name, ousted, goal.change))
            district.heat, district.holder = move.heat, faction.name if ousted else district.holder
            faction.goal, faction.clock = move.next_goal, 0

    def _faction(self, name: str) -> KnownFaction:
        if isinstance(found := self.party(name), KnownFaction):
            return found
        raise UserError(f"{quoted(name)} is not a faction.")

    def _tick(self, name: str, by: int) -> None:
        """Only a faction's own move can fill its clock."""
        if power := self.factions.get(name.casefold()):
            power.facts.clock = max(0, min(self.beginning.figures.clock - 1, power.facts.clock + by))

    def _add_faction(self, faction: Faction) -> None:
        letter = chr(ord("A") + len(self.factions) % 26)
        self.factions[faction.name.casefold()] = KnownFaction(
            faction.name, faction.standing, facts=copy(faction), letter=letter
        )

    def _meet(self, person: Person) -> Known:
        key = person.name.casefold()
        known = self.people.setdefault(key, Known(person.name, person.standing, facts=copy(person)))
        known.last_met = len(self.jobs)
        known.facts.alignment, known.facts.numbers = (
            known.facts.alignment or person.alignment,
            known.facts.numbers or person.numbers,
        )
        return known

    def _accept(self, event: events.Accepted) -> None:
        self.must_be_free(offered=True)
        self.offer = None
        self.jobs.append(Played(event.job, self.week))
        self.loose_ends.pop(event.job.loose_end, None)
        if event.faction:
            self._add_faction(event.faction)

    def _decline(self, event: events.Declined) -> None:
        offer = self.waiting_offer()
        if offer.kind == "marked":
            raise UserError("The crew is marked, and that cannot be declined.", fix="Run 'campaign accept'.")
        self.offer, self.refused_a_loan = None, offer.kind == "loan"
        if self.refused_a_loan:
            self._meet(Person(name=offer.patron, part="lender")).feels(Cause("refused", self.week, -1))
        if event.headline:
            self.headlines.append((self.week, event.headline))
            self._tick(offer.owner, -1)

    def _report(self, report: Reported) -> None:
        job, figures = self.open_job(), self.beginning.figures
        cause = Cause("met", self.week, title=job.brief.title)
        for person in report.met:
            if not (known := self._meet(person)).causes:
                known.feels(cause)
        for what, names, change in (("helped", report.helped, 2), ("harmed", report.harmed, -2)):
            for name in names:
                self.party(name).feels(cause._replace(what=what, change=change, note=report.remarks.get(name, "")))
        for name in report.killed:
            self._kill(name, cause._replace(note=report.remarks.get(name, "")))
        if job.brief.kind != "marked":
            self._settle(job.brief, report, cause)
        elif report.outcome == "done" and report.met and report.met[0].name not in (*report.harmed, *report.killed):
            hunter = self.party(report.met[0].name)
            hunter.feels(cause._replace(what="settled", change=max(0, -hunter.standing)))
        if report.identified:
            self.wanted = min(figures.most_wanted, self.wanted + figures.wanted_when_identified)
        if report.cheated and not report.aftermath:
            self.loose_ends[len(self.history) + 1] = LooseEnd(self.week, "", report.patron, cause.title)
        elif report.aftermath:
            self.loose_ends[len(self.history) + 1] = LooseEnd(self.week, report.aftermath)
        self.cash, job.report = self.cash + report.paid, report
        self.headlines += [(self.week, headline) for headline in report.headlines]

    def _kill(self, name: str, cause: Cause) -> None:
        victim = self.party(name)
        if not isinstance(victim, Known) or not victim.alive:
            raise UserError(f"{victim.name} is {'dead already' if isinstance(victim, Known) else 'a faction'}.")
        victim.alive = victim.believed_alive = False
        victim.causes.append(cause._replace(what="killed"))
        if theirs := self.factions.get(victim.facts.faction.casefold()):
            theirs.feels(cause._replace(what="killed theirs", change=-1, name=victim.name))

    def _settle(self, brief: Brief, report: Reported, cause: Cause) -> None:
        """With whoever had a stake in it."""
        done = report.outcome == "done"
        result = cause._replace(what="served" if done else report.outcome, change=1 if done else -1)
        stakes = {brief.fixer: result, brief.sponsor: result}
        if report.cheated:
            stakes[report.patron] = cause._replace(what="cheated", change=-2)
        elif done or brief.kind != "rumour":
            stakes[report.patron] = result
        if report.noticed_by:
            stakes[report.noticed_by] = cause._replace(what="impressed", change=1)
        if report.hostile and report.identified:
            stakes[brief.owner] = cause._replace(what="robbed", change=-1, name=brief.site)
        for name, felt in stakes.items():
            if name and getattr(party := self.party(name), "alive", True):
                party.feels(felt)
        if done:
            self._tick(brief.sponsor, 1)
            self._tick(brief.owner if report.hostile else "", -1)

    def _add(self, event: events.Added) -> None:
        for name in (new.name for new in (event.person, event.faction, event.crew) if new):
            self.must_be_new(name)
        if event.person:
            self._meet(event.person).feels(Cause("added", self.week))
        if event.faction:
            self._add_faction(event.faction)
        if event.crew:
            self.crew.append(event.crew)

    def must_be_new(self, name: str, but_for: str = "") -> None:
        if name.casefold() in {*self.people, *self.factions, *(one.name.casefold() for one in self.crew)} - {
            but_for.casefold()
        }:
            raise UserError(f"There is already somebody called {quoted(name)} in this campaign.")

    def _amend(self, event: events.Amended) -> None:
        if event.name in (one.name for one in self.crew):
            if event.standing is not None or event.secret:
                raise UserError(f"{event.name} is one of the crew, and takes only --dead, --alive and --why.")
            self.fallen = self.fallen - {event.name} if event.alive else self.fallen | {event.name}
            return
        party = self.party(event.name)
        if event.alive is not None:
            if not isinstance(party, Known):
                raise UserError(f"{party.name} is a faction, and neither alive nor dead.")
            party.believed_alive = party.believed_alive if event.secret else event.alive
            party.alive = event.alive
            party.causes = [one for one in party.causes if one.what not in ("killed", "died") or not event.alive]
            party.causes.append(
                Cause("lives" if event.alive else "died", self.week, note=event.why, secret=event.secret)
            )
        if event.standing is not None:
            change = event.standing - party.standing
            party.feels(Cause("amended", self.week, change, note=event.why, secret=event.secret, sets=event.standing))

    def _rename(self, old: str, new: str) -> None:
        self.must_be_new(new, old)
        self.renames.append((old, new))
        if person := self.people.pop(old.casefold(), None):
            person.name = person.facts.name = new
            self.people[new.casefold()] = person
        if job := self.job:
            job.brief = replace(job.brief, fixer=self.as_now_called(job.brief.fixer))

    def as_the_crew_knows_it(self) -> "Ledger":
        known = deepcopy(self)
        parties: list[Party] = [*known.people.values(), *known.factions.values()]
        for party in parties:
            if party.believed_standing is not None:
                party.standing = party.believed_standing
            party.causes = [
                one._replace(note="") if one.what in _AMENDED else one for one in party.causes if not one.secret
            ]
        for person in known.people.values():
            person.alive = person.believed_alive
        return known

    def as_now_called(self, text: str) -> str:
        """For words that were stored before a rename."""
        for old, new in self.renames:
            text = text.replace(old, new)
        return text
