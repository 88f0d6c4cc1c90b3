"""A campaign's book: the gazetteer, who is who, the web of loyalties, the story so far and the news."""

from collections.abc import Iterator
from itertools import groupby

from gen.campaign import city, events
from gen.campaign.ledger import Known, KnownFaction, Ledger
from gen.campaign.telling import Teller
from gen.document.view import View
from gen.games.pages import Band, Block, Figure, Line, Pages, Paper, as_large_as_fits, paragraphs
from gen.maps import boroughs, loyalties
from gen.tables.library import Library
from gen.text import capitalised, listed, sentence

_OPENING, _TITLE = 110, 22  # Points.
_FACTIONS_DRAWN, _PEOPLE_DRAWN, _CAUSES, _NEWS = 10, 14, 5, 36
_PRIVATE = (events.Noted, events.Amended)


def view_of_book(ledger: Ledger, library: Library, *, gm: bool) -> View:
    """The players' holds no goal, clock, secret, note or loose end."""
    ledger = ledger if gm else ledger.as_the_crew_knows_it()
    book = _Book(ledger, Teller(ledger, library), gm)
    data = {"title": ledger.beginning.city, "about": ledger.beginning.about, "week": ledger.week, **book.drawings()}
    command = "cyberprep campaign book" if gm else ""
    return View(
        "campaign",
        gm,
        "",
        data,
        credits=[*filter(None, [library["campaign/wording"].rows[0].credit])],
        command=command,
        helpers={"book_page": book.bands, "crew_line": book.crew()},
        template="campaign-book",
    )


class _Book:
    def __init__(self, ledger: Ledger, teller: Teller, gm: bool) -> None:
        self.ledger, self.teller, self.gm = ledger, teller, gm

    def drawings(self) -> dict[str, object]:
        ledger = self.ledger
        factions = sorted([*ledger.factions.values()], key=lambda one: not one.facts.about and not one.standing)[
            :_FACTIONS_DRAWN
        ]
        letters = {one.name: one.letter for one in factions}
        people = sorted(self._cared_about(), key=lambda one: (-abs(one.standing) if one.alive else -1.5, -one.last_met))
        return {
            "districts": [
                {
                    "name": one.name,
                    "heat": one.heat,
                    "holder": letters.get(one.holder, ""),
                    "haunts": min(3, sum(haunt.district == one.name for haunt in ledger.beginning.haunts)),
                    "jobs": [n for n, job in enumerate(ledger.jobs, 1) if job.brief.district == one.name],
                }
                for one in ledger.districts.values()
            ],
            "factions": [
                {
                    "letter": one.letter,
                    "name": one.name,
                    "standing": one.standing,
                    "rivals": [letters[name] for name in one.facts.rivals if name in letters],
                }
                for one in factions
            ],
            "people": [
                {
                    "name": one.name,
                    "standing": one.standing,
                    "alive": one.alive,
                    "faction": letters.get(one.facts.faction, ""),
                }
                for one in people[:_PEOPLE_DRAWN]
            ],
        }

    def bands(self, *where: object) -> list[Band]:
        paper = Paper._make(where)
        pages = Pages(paper.width, paper.room, used=_OPENING)
        plan = Figure("city", paper.width, paper.width * boroughs.HEIGHT / boroughs.WIDTH)
        pages.place([*self._districts()], "The gazetteer", [plan], _TITLE + plan.height)
        web = Figure("web", paper.width, paper.width * loyalties.HEIGHT / loyalties.WIDTH)
        factions = [self._faction(one) for one in self.ledger.factions.values()]
        if len(self._cared_about()) > _PEOPLE_DRAWN:
            factions.insert(0, Block([Line(self.teller.say("web"), style="note")]))
        pages.place(factions, "Loyalties", [web], _TITLE + web.height)
        sections = {"Who is who": self._people(), "The story so far": self._story()}
        sections |= {"Loose ends": iter(self._loose_ends())} if self.gm else {}
        for title, section in sections.items():
            if blocks := [*section]:
                pages.place(blocks, title, above=_TITLE)
        if not (news := [*self._news()]):
            return pages.bands
        pages.turn()
        return as_large_as_fits(
            pages, lambda page: page.place(news, f"The {self.ledger.beginning.city} Wire", above=_TITLE)
        )

    def crew(self) -> Line:
        ledger, money = self.ledger, self.ledger.beginning
        facts = {one.name: [one.role, "dead" if one.name in ledger.fallen else ""] for one in ledger.crew}
        about = {name: ", ".join(filter(None, some)) for name, some in facts.items()}
        names = listed(f"**{name}** ({words})" if words else f"**{name}**" for name, words in about.items())
        sums = f"**Cash** {ledger.cash:,} {money.currency}, and a month costs {money.monthly_spend:,}."
        return Line(f"{sentence(names)} {sums} **Wanted**\xa0{ledger.wanted}.".strip(), "The crew:", style="panel")

    def _districts(self) -> Iterator[Block]:
        ledger = self.ledger
        for district in ledger.districts.values():
            lines = [Line(f"{district.about} Held by {district.holder}.".strip())]
            for change in [one for one in ledger.changes if one.district == district.name][-2:]:
                taken = self.teller.say("changed hands", faction=change.faction, rival=change.ousted, week=change.week)
                said = taken if change.ousted not in ("", change.faction) else f"Week {change.week}, {change.faction}:"
                lines.append(Line(f"{said} {change.text}".strip(), style="bullet"))
            haunts = (one for one in ledger.beginning.haunts if one.district == district.name)
            lines += [Line(f"**{one.name}.** {one.about}", style="bullet") for one in haunts]
            sites: dict[str, list[str]] = {}
            for number, job in enumerate(ledger.jobs, 1):
                if job.brief.district == district.name:
                    sites.setdefault(job.brief.site, []).append(str(number))
            if sites:
                said = "; ".join(f"{site} ({', '.join(jobs)})" for site, jobs in [*sites.items()][-8:])
                lines.append(Line(f"{said}.", "Jobs:", style="bullet"))
            yield Block(lines, subheading=district.name, aside=f"Heat {district.heat}")

    def _faction(self, power: KnownFaction) -> Block:
        facts, size = power.facts, self.ledger.beginning.figures.clock
        lines = [
            Line(f"{facts.about} Rivals: {listed(facts.rivals)}.".strip()),
            Line(self.teller.chief_cause(power), style="note"),
        ]
        if self.gm:
            goal = city.worded(self.ledger, facts.goal, facts.goal.text)
            lines += [
                Line(f"{goal} ({facts.clock}\xa0of\xa0{size}).", "Wants to", style="bullet"),
                Line(facts.secret, "Secret:", style="bullet"),
            ]
        aside = self.teller.standing(power.standing).replace(" (", ", ").rstrip(")")
        return Block([one for one in lines if one.text], subheading=power.name, key=power.letter, aside=aside)

    def _cared_about(self) -> list[Known]:
        return [
            one for one in self.ledger.people.values() if one.standing or not one.alive or one.facts.part == "fixer"
        ]

    def _people(self) -> Iterator[Block]:
        cared = sorted(self._cared_about(), key=lambda one: one.name.casefold())
        for who in cared:
            facts = who.facts
            about = ", ".join(
                filter(
                    None,
                    (
                        facts.role,
                        f"of {facts.faction}" if facts.faction else "",
                        f"at {facts.haunt}" if facts.haunt else "",
                    ),
                )
            )
            feels = capitalised(self.teller.standing(who.standing)) if who.alive else "Dead"
            causes = [one for one in who.causes if one.what != "met"] or who.causes[:1]
            why = " ".join([*(["…"] if causes[_CAUSES:] else ()), *map(self.teller.cause, causes[-_CAUSES:])])
            feels = f"{capitalised(facts.part)}; {feels.lower()}" if facts.part in ("fixer", "lender") else feels
            yield Block([Line(f"**{who.name}**{', ' if about else ''}{about}. **{feels}.** {why}".strip())])
        known = {*cared} if self.gm else {*self.ledger.people.values()}  # The crew may have missed the rest.
        for title, some in groupby((one for one in self.ledger.people.values() if one not in known), _first_met):
            names = "; ".join(f"**{who.name}**" + (f", {who.facts.role}" if who.facts.role else "") for who in some)
            yield Block([Line(f"{names}.", f"Also in “{title}”:" if title else "Also known:")])

    def _story(self) -> Iterator[Block]:
        ledger, say, number = self.ledger, self.teller.say, 0
        for week, event, told in self.teller.log():
            told = told if isinstance(event, events.Renamed) else ledger.as_now_called(told)
            if isinstance(event, events.Accepted):
                job, number = ledger.jobs[number], number + 1
                brief = job.brief
                what = {"marked": "hunted", "rumour": "own score", "loan": "indebted"}.get(brief.kind, "hired")
                said = [say(what, name=brief.patron, text=brief.mission)]
                said += [say("located", district=brief.district, faction=brief.owner)] if brief.site else []
                again = [name for name in brief.returning if name != brief.patron]
                said += [say("came back", name=listed(again))] if again and self.gm else []
                lines = [" ".join(said), " ".join(self.teller.debrief(brief, job.report)) if job.report else ""]
                yield Block(
                    [Line(ledger.as_now_called(one)) for one in lines if one],
                    subheading=brief.title,
                    key=str(number),
                    aside=f"week {week}",
                )
            elif isinstance(event, events.Looked):
                yield from (
                    Block([Line(one.headline, f"Week {week}:", style="note")]) for one in event.moves if one.next_goal
                )
            elif not isinstance(event, events.Reported) and (self.gm or not isinstance(event, _PRIVATE)):
                yield Block(
                    [Line(told, f"Week {week}, in private:" if isinstance(event, _PRIVATE) else f"Week {week}:")]
                )

    def _loose_ends(self) -> list[Block]:
        dead = [one.name for one in self.ledger.people.values() if not one.alive]
        ends = ((end.week, self.teller.loose_end(end)) for end in self.ledger.loose_ends.values())
        return paragraphs(
            "",
            [
                Line(text, f"Week {week}:", style="tick")
                for week, text in ends
                if not any(name in text for name in dead)
            ],
        )

    def _news(self) -> Iterator[Block]:
        """Whole weeks, the latest first. What changed the map leads."""
        big = {one.headline for _, event in self.ledger.history for one in getattr(event, "moves", ()) if one.next_goal}
        room = _NEWS
        for week, some in groupby(self.ledger.headlines[::-1], lambda one: one[0]):
            texts = sorted((text for _, text in some), key=lambda text: text not in big)
            if room < min(_NEWS, len(texts)):
                return
            lines = [
                Line(self.ledger.as_now_called(text), style="panel" if text in big else "bullet")
                for text in texts[:room]
            ]
            room -= len(lines)
            yield Block(lines, subheading=f"Week {week}")


def _first_met(who: Known) -> str:
    return who.causes[0].title if who.causes else ""
