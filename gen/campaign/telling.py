"""The ledger in words, all of which come from campaign/wording."""

from collections.abc import Iterator

from gen.campaign import events, rolling
from gen.campaign.events import AnyEvent, Brief
from gen.campaign.ledger import Cause, Ledger, LooseEnd, Party
from gen.tables.library import Library
from gen.text import capitalised, listed, sentence


class Teller:
    def __init__(self, ledger: Ledger, library: Library) -> None:
        self.ledger = ledger
        self._roller = rolling.roller_for("", "", library).given(currency=ledger.beginning.currency)

    def say(self, what: str, **slots: object) -> str:
        words = {name: f"{value:,}" if name == "amount" else str(value) for name, value in slots.items()}
        return self._roller.given(**words).lookup("campaign/wording", what)["says"]

    def standing(self, number: int) -> str:
        return (
            f"{self._roller.at_face('standing', 'campaign/standing', number).text} ({f'{number:+}' if number else 0})"
        )

    def cause(self, cause: Cause) -> str:
        said = self.say(cause.what, week=cause.week, title=cause.title, name=self.ledger.as_now_called(cause.name))
        if not cause.note:
            return said
        if cause.note.endswith((".", "!", "?")):
            return self.say("with note", cause=said, text=cause.note)
        return self.say("with note", cause=said.removesuffix("."), text=cause.note) + "."

    def chief_cause(self, party: Party) -> str:
        """The strongest that agrees with how they feel now, and of those the latest."""
        sign = 1 if party.standing > 0 else -1 if party.standing < 0 else 0
        fitting = [one for one in party.causes if one.what in ("killed", "died")] or party.causes
        best = max(reversed(fitting), key=lambda one: one.change * sign if sign else abs(one.change), default=None)
        return self.cause(best) if best else ""

    def loose_end(self, end: LooseEnd) -> str:
        return self.ledger.as_now_called(end.text or self.say("cheat open", name=end.cheat, title=end.title))

    def weeks(self, count: int) -> str:
        return self.say("week" if count == 1 else "weeks", weeks=count)

    def log(self, last: int = 0) -> Iterator[tuple[int, AnyEvent, str]]:
        """Each event, or only the `last` few, with its week and its sentence."""
        brief, history = Brief(file="", title=""), self.ledger.history
        for index, (week, event) in enumerate(history):
            brief = event.offer if isinstance(event, events.Looked) else getattr(event, "job", brief)
            if not last or index >= len(history) - last:
                yield week, event, " ".join(self._sentences(week, event, brief))

    def _sentences(self, week: int, event: AnyEvent, brief: Brief) -> Iterator[str]:
        match event:
            case events.Looked(weeks=weeks) | events.Rested(weeks=weeks):
                what = (
                    "rested" if isinstance(event, events.Rested) else "marked" if brief.kind == "marked" else "looked"
                )
                cost = self.ledger.cost_of(weeks, week)
                yield capitalised(self.say(what, weeks=self.weeks(weeks), amount=cost, title=brief.title))
            case events.Accepted():
                yield self.say("accepted", title=brief.title)
            case events.Declined():
                yield f"{self.say('declined', title=brief.title)} {event.headline}".strip()
            case events.Reported():
                yield from self.debrief(brief, event)
                yield from [self.say("left open", text=event.aftermath)] if event.aftermath else ()
            case events.Spent():
                why = f": {event.why.rstrip('.')}" if event.why else ""
                yield self.say("spent" if event.amount >= 0 else "gained", amount=abs(event.amount), text=why)
            case events.Noted():
                yield event.text
            case events.Added():
                added = {"person": event.person, "faction": event.faction, "crew": event.crew}
                yield from (self.say(f"added {kind}", name=one.name) for kind, one in added.items() if one)
            case events.Amended():
                if event.standing is not None:
                    yield self.say("set standing", name=event.name, text=self.standing(event.standing))
                if event.alive is not None:
                    yield self.say("set alive" if event.alive else "set dead", name=event.name)
                yield from filter(None, [event.why])
            case events.Renamed():
                yield self.say("renamed", who=event.old, name=event.new)

    def debrief(self, brief: Brief, report: events.Reported) -> Iterator[str]:
        yield self.say(f"{'escape' if brief.kind == 'marked' else 'outcome'} {report.outcome}", title=brief.title)
        facts = {"paid": report.paid, "was cheated": report.cheated, "was identified": report.identified}
        yield from (self.say(what, amount=report.paid, name=report.patron) for what, so in facts.items() if so)
        deeds = {"did help": report.helped, "did harm": report.harmed, "did kill": report.killed}
        deeds["noticed"] = [report.noticed_by] if report.noticed_by else []
        yield from (self.say(what, name=listed(names)) for what, names in deeds.items() if names)
        yield from dict.fromkeys(filter(None, map(sentence, [report.note, *report.remarks.values()])))
