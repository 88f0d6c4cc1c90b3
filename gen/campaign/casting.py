"""Choosing who and what from the ledger comes into a job."""

import re
from dataclasses import dataclass, field
from unicodedata import combining, normalize

from gen.campaign import city, rolling
from gen.campaign.events import Brief, District, Person
from gen.campaign.ledger import Known, KnownFaction, Ledger, Played
from gen.campaign.telling import Teller
from gen.data import Data
from gen.errors import UserError, nearest, quoted
from gen.games.job import past
from gen.games.job.model import Job, Recollection, Search, Site
from gen.games.job.past import Past, Visit
from gen.tables.roller import Roller

_IN_MIND = 12  # How many of those who have waited longest are chosen among.
_ENMITY = -2
_FRESH = 4  # How many of the latest loose ends may be taken up.
_REST = 3  # Jobs before somebody comes back again, unless something new has passed between them.


def meant(typed: str, names: list[str]) -> str:
    """A whole name, or words that only one has."""
    wanted = _words(typed)
    found = [name for name in names if name.casefold() == typed.strip().casefold()][:1]
    found = found or [*dict.fromkeys(name for name in names if wanted and {*wanted} <= {*_words(name)})]
    found = [name for name in found if _words(name) == wanted] or found
    if len(found) == 1:
        return found[0]
    if found:
        raise UserError(f"{quoted(typed)} could be {' or '.join(found[:8])}.", fix="Give the whole name.")
    raise UserError(
        f"Nobody here is called {quoted(typed)}.", fix=nearest(typed, names, "'campaign add' brings in your own.")
    )


def _words(name: str) -> list[str]:
    """Without case or accents."""
    return re.findall(r"[^\W_]+", "".join(one for one in normalize("NFKD", name.casefold()) if not combining(one)))


def is_named_in(text: str, name: str) -> bool:
    return not {*_words(text)}.isdisjoint(word for word in _words(name) if word[2:] and word != "the")


def in_crew(ledger: Ledger, typed: str) -> str:
    return next((one.name for one in ledger.crew if _words(one.name) == _words(typed)), "")


def all_names(ledger: Ledger) -> list[str]:
    return [one.name for one in (*ledger.people.values(), *ledger.factions.values())]


def named(ledger: Ledger, typed: str) -> Known | KnownFaction:
    former = [old for old, _ in ledger.renames]
    name = meant(typed, [*all_names(ledger), *former])
    return ledger.party(name if name in all_names(ledger) else ledger.as_now_called(name))


@dataclass
class Casting:
    ledger: Ledger
    roller: Roller
    teller: Teller
    search: Search
    target: Known | KnownFaction | None
    patron: Person | None = None
    is_loan: bool = False
    noted: Brief = field(default_factory=lambda: Brief(file="", title=""))

    @property
    def patrons_faction(self) -> str:
        return self.patron.faction if self.patron else ""

    def _living(self, *parts: str) -> list[Known]:
        people = self.ledger.people.values()
        return [one for one in people if one.alive and one is not self.target and one.facts.part in parts]

    def _one_of(self, path: str, people: list[Known]) -> Known | None:
        return self.ledger.people[self.roller.choose(path, [one.name.casefold() for one in people])] if people else None

    def hire_by_name(self, name: str) -> None:
        if known := self.ledger.people.get(" ".join(name.split()).casefold()):
            if not known.alive:
                raise UserError(f"{known.name} is dead.")
            self.patron = known.facts
        elif name.strip():
            self.patron = Person(name=" ".join(name.split()))

    def call_in_debts(self) -> None:
        lender = self._one_of("lender", self._living("lender"))
        self.is_loan, self.patron = True, lender.facts if lender else self._stranger("lender")

    def hire_a_fixer(self) -> None:
        fixer = self._one_of("fixer", [one for one in self._living("fixer") if one.standing >= 0])
        self.patron = fixer.facts if fixer else None

    def hire_again(self) -> int:
        """Returns their dice, if anyone does."""
        pleased = [one for one in self._living("patron") if one.standing > 0 and one.facts.dice]
        pleased = [one for one in pleased if one.last_met < len(self.ledger.jobs) and not self._works_for_target(one)]
        patron = self._one_of("patron", pleased) if rolling.one_in(self.roller, "patron returns") else None
        self.patron = patron.facts if patron else None
        return patron.facts.dice if patron else 0

    def _works_for_target(self, who: Known) -> bool:
        theirs = (
            self.target.facts.faction if isinstance(self.target, Known) else self.target.name if self.target else ""
        )
        return bool(theirs) and who.facts.faction == theirs

    def _stranger(self, part: str) -> Person:
        person = city.somebody(self.roller.under(part), part)
        while person.name.casefold() in self.ledger.people:
            person.name += " Jr"
        return person

    def _as_known(self, who: Known) -> past.Known:
        role = who.facts.role or self.teller.say("somebody")
        return past.Known(
            who.name,
            role,
            who.standing,
            self.teller.chief_cause(who),
            who.facts.manner,
            who.is_wronged,
            who.facts.alignment,
            who.facts.numbers,
        )

    def past_for(self, job: Job, options: Data, visited: Played | None) -> Past:
        names = {*self.ledger.people, *(one.name.casefold() for one in self.ledger.crew)}
        if not job.site:
            return Past(self.search, names, [], hunter=self._hunter())
        say, noted = self.teller.say, self.noted
        noted.owner = (
            visited.brief.owner if visited else " ".join((options["owner"] or "").split()) or self._owner(job.site).name
        )
        district = self._district(visited)
        noted.sponsor = self._sponsor(options, has_patron=bool(job.pay or visited))
        owner = self.ledger.factions.get(noted.owner.casefold())
        is_expected = bool(owner and owner.standing <= _ENMITY)
        lines = self._told_to_all(visited, options)
        if owner and is_expected and not visited:
            lines.append(Recollection(text=say("expected", faction=owner.name, cause=self.teller.chief_cause(owner))))
        returning = self._returning(job.site if visited else None)
        known = self.ledger.people.get(self.patron.name.casefold()) if self.patron else None
        noted.returning = [
            one.name for one in (known, self.target, *returning) if isinstance(one, Known) and one.causes
        ]
        patron = self._as_known(known) if known else None
        if self.patron and not patron:
            patron = past.Known(self.patron.name, self.patron.role, 0, "", self.patron.manner)
        return Past(
            self.search,
            names,
            lines,
            owner=noted.owner,
            heat=district.heat,
            wanted=self.ledger.wanted,
            meet=self._meet(),
            patron=patron,
            returning=tuple(map(self._as_known, returning)),
            target=self._as_known(self.target) if isinstance(self.target, Known) else None,
            hideaway=say("hideaway") if self.target else "",
            is_expected=is_expected,
            loose_end=self._loose_end(is_needed=not noted.returning),
            visit=self._visit(visited) if visited else None,
        )

    def brief(self, brief: Brief) -> Brief:
        for name in ("fixer", "district", "sponsor", "returning", "loose_end"):
            setattr(brief, name, getattr(self.noted, name))
        brief.kind = "loan" if self.is_loan else brief.kind
        return brief

    def _owner(self, site: Site) -> KnownFaction:
        factions = [*self.ledger.factions.values()]
        theirs = (
            self.target.facts.faction if isinstance(self.target, Known) else self.target.name if self.target else ""
        )
        free = [one for one in factions if one.name != self.patrons_faction] or factions
        fitting = [one for one in factions if one.name == theirs] or [
            one for one in free if site.kind in one.facts.kinds
        ]
        # Failing those, a firm might own anything.
        fitting = fitting or [one for one in free if one.facts.sphere == "corp"] or free
        return self.ledger.factions[self.roller.choose("owner", [one.name.casefold() for one in fitting])]

    def _district(self, visited: Played | None) -> District:
        districts = self.ledger.districts
        held = [name for name, one in districts.items() if one.holder == self.noted.owner]
        self.noted.district = (visited.brief.district if visited else "") or self.roller.choose(
            "district", held or [*districts]
        )
        return self.ledger.district(self.noted.district)

    def _sponsor(self, options: Data, *, has_patron: bool) -> str:
        """A rival of the owner that is of the patron's own sort."""
        owner = self.ledger.factions.get(self.noted.owner.casefold())
        if self.patron or not owner or not has_patron or not str(options["patron"]).isdecimal():
            return self.patrons_faction if owner and self.patrons_faction in owner.facts.rivals else ""
        tags = self.roller.dice_table("job/patron").row_at(int(options["patron"])).tags
        rivals = (one for one in self.ledger.factions.values() if one.name in owner.facts.rivals)
        return next((one.name for one in rivals if one.facts.sphere in tags and one.standing > _ENMITY), "")

    def _told_to_all(self, visited: Played | None, options: Data) -> list[Recollection]:
        ledger, say = self.ledger, self.teller.say
        said = [say("located", district=self.noted.district, faction=self.noted.owner)]
        if self.noted.sponsor:
            said.append(say("sponsored", faction=self.noted.sponsor, owner=self.noted.owner))
        if visited:
            said.append(say("visited", week=visited.week, title=visited.brief.title))
        if ledger.wanted and not options["heat"]:
            said.append(say("wanted", wanted=ledger.wanted))
        if self.is_loan and self.patron:
            self.search.through_fixer = False
            said.append(say("lender", name=self.patron.name, amount=-ledger.cash))
        is_fixers_own = self.patron and self.patron.part == "fixer"
        if (
            self.search.through_fixer
            and not is_fixers_own
            and (fixer := self._one_of("through", ledger.trusted_fixers))
        ):
            self.noted.fixer = fixer.name
            said.append(say("through fixer", name=fixer.name))
        if self.target:
            said.append(say("against", name=self.target.name))
        return [Recollection(text=" ".join(said), public=True)]

    def _meet(self) -> str:
        fixer = self.ledger.people.get(self.noted.fixer.casefold())
        usual = fixer.facts.haunt if fixer else self.patron.haunt if self.patron else ""
        haunts = (one for one in self.ledger.beginning.haunts if one.name == usual)
        return next((self.teller.say("at haunt", haunt=one.name, district=one.district) for one in haunts), "")

    def _returning(self, revisited: Site | None) -> list[Known]:
        """Staff who know the crew, where there are any; and otherwise whoever feels most and has waited longest."""
        busy = {self.patron.name if self.patron else "", self.noted.fixer}
        people = [one for one in self._living("", "patron", "hunter") if one.causes and one.name not in busy]
        posts = {who.name for who in (*revisited.staff, revisited.chief)} if revisited else set()
        if staff := [one for one in people if one.name in posts]:
            return staff[:2]
        if isinstance(self.target, Known):
            return []
        # A patron who is merely pleased comes back as a patron.
        people = [one for one in people if one.facts.part != "patron" or one.standing != 1] or people
        now = len(self.ledger.jobs)
        people = [one for one in people if now - one.last_met >= _REST or one.causes[-1].change] or people
        waiting = sorted(people, key=lambda one: -(1 + 3 * abs(one.standing)) * min(4, 1 + now - one.last_met))
        strongest = [one for one in waiting[:_IN_MIND] if one.standing][:3] or waiting[:_IN_MIND]
        return [*filter(None, [self._one_of("returning", strongest)])]

    def _loose_end(self, *, is_needed: bool) -> str:
        dead = [one.name for one in self.ledger.people.values() if not one.alive]
        latest = [*self.ledger.loose_ends.items()][-_FRESH:]
        ends = {line: end for line, end in latest if not any(name in self.teller.loose_end(end) for name in dead)}
        if not ends or not (is_needed or rolling.one_in(self.roller, "loose end")):
            return ""
        self.noted.loose_end = line = self.roller.choose("loose_end", [*ends])
        return self.teller.say("loose end", week=ends[line].week, text=self.teller.loose_end(ends[line]))

    def _visit(self, visited: Played) -> Visit:
        report = visited.report
        tags = ["done" if report and report.outcome == "done" else "failed"]
        if report and report.identified:
            tags.append("identified")
        if report and (report.killed or report.harmed):
            tags.append("bloody")
        return Visit(visited.week, tags, {key for key, one in self.ledger.people.items() if not one.alive})

    def _hunter(self) -> past.Known | None:
        """Whoever was most wronged; or the family of someone who was killed; or the agent of a faction."""
        ledger, say = self.ledger, self.teller.say
        wronged = [one for one in ledger.people.values() if one.alive and one.is_wronged]
        if worst := min(reversed(wronged), key=lambda one: one.standing, default=None):
            self.noted.returning = [worst.name]
            return self._as_known(worst)
        name = self._stranger("fixer").name
        for victim in reversed(ledger.people.values()):
            for cause in (one for one in victim.causes if one.what == "killed"):
                why = say("mourning", name=victim.name, week=cause.week, title=cause.title)
                return past.Known(name, say("mourner", name=victim.name), -3, why)
        if power := min(
            (one for one in ledger.factions.values() if one.is_wronged), key=lambda one: one.standing, default=None
        ):
            return past.Known(name, power.name, power.standing, f"{power.name}: {self.teller.chief_cause(power)}")
        return None
