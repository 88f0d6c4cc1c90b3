"""A campaign as one Obsidian vault: its book, its jobs, and a note for each person and faction."""

from gen.campaign import city
from gen.campaign.book import view_of_book
from gen.campaign.folder import Campaign
from gen.campaign.ledger import Known, Party
from gen.campaign.telling import Teller
from gen.document.model import load
from gen.exchange.dice_roller import escaped
from gen.exchange.vault import Note, Vault
from gen.publish.exports import outline_for
from gen.publish.generating import blaming_hand_edits, view_of
from gen.publish.outlining import outline_of
from gen.render.style import Style
from gen.tables.library import Library


def vault_of(campaign: Campaign, library: Library, style: Style, *, gm: bool) -> dict[str, bytes]:
    """The players' has their book and their briefings."""
    ledger, vault = campaign.ledger, Vault()
    book = vault.add(outline_of(view_of_book(ledger, library, gm=gm), style))
    book.properties |= {"week": ledger.week, "cash": ledger.cash, "wanted": ledger.wanted}
    parties = [*ledger.factions.values(), *ledger.people.values()] if gm else []
    known = [_party(vault, one, campaign, Teller(ledger, library)) for one in parties]
    jobs = []
    for played in ledger.jobs:
        with blaming_hand_edits(document := load(campaign.path(played.brief.file))):
            if view := view_of(document, gm=gm):
                outline = outline_for(document, view, style)
                outline.articles = [one._replace(title=ledger.as_now_called(one.title)) for one in outline.articles]
                jobs.append(note := vault.add(outline, "Jobs"))
                outcome = played.report.outcome if played.report else "open"
                note.properties |= {"campaign": book.link, "week": played.week, "outcome": outcome}
    for title, notes in (("Jobs", jobs), ("Factions and people", known)):
        book.sections += [f"## {title}", "\n".join(f"- {note.link}" for note in notes)] if notes else []
    return vault.files()


def _party(vault: Vault, party: Party, campaign: Campaign, teller: Teller) -> Note:
    note = vault.party(party.name, "person" if isinstance(party, Known) else "faction")
    note.properties["standing"] = party.standing
    if isinstance(party, Known):
        note.properties["alive"] = party.alive
        note.sections.append(escaped(party.facts.role))
        if faction := campaign.ledger.factions.get(party.facts.faction.casefold()):
            note.properties["faction"] = vault.party(faction.name, "faction").link
    elif power := campaign.ledger.factions.get(party.name.casefold()):
        boxes = range(1, campaign.ledger.beginning.figures.clock + 1)
        goal = city.worded(campaign.ledger, power.facts.goal, power.facts.goal.text)
        ticks = "\n".join(f"- [{'x' if box <= power.facts.clock else ' '}] {box}" for box in boxes)
        note.sections += [escaped(power.facts.about), f"> [!warning]- Goal\n> {escaped(goal)}", "## Clock", ticks]
    if party.causes:
        note.sections += ["## Why they feel so", "\n".join(f"- {escaped(teller.cause(one))}" for one in party.causes)]
    return note
