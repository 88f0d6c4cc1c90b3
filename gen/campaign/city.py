"""Founding a city, and what its factions do in it."""

from collections.abc import Sequence

from gen.campaign import rolling
from gen.campaign.events import Beginning, District, Faction, Figures, Goal, Haunt, Move, Person
from gen.campaign.ledger import Ledger
from gen.games.job.alarm import HOTTEST
from gen.games.job.premises import SPHERES
from gen.tables.roller import Roller

_FIXERS, _HAUNTS = 3, 5
_HOLDER = "[holder]"  # In a goal, for whoever has its district by the time that it is read.


def found(roller: Roller, seed: str, cash: int, monthly_spend: int) -> Beginning:
    names: list[str] = []

    def unlike_the_rest(name: str) -> str:
        names.append(f"{name} {len(names) + 1}" if name in names else name)
        return names[-1]

    districts = []
    for index in range(roller.roll("districts", "d4+5")):
        row = roller.draw(f"districts.{index}", "campaign/district")
        heat = roller.lookup("job/policing", row["policed"]).number("heat")
        districts.append(District(name=unlike_the_rest(row.text), about=row["about"], heat=heat))
    rows = [
        roller.draw(f"factions.{index}", "campaign/faction", prefer=[SPHERES[index % len(SPHERES)]])
        for index in range(roller.roll("factions", "d3+5"))
    ]
    called = [unlike_the_rest(row.text) for row in rows]
    for index, district in enumerate(districts):
        district.holder = called[index % len(called)]
    factions = []
    for index, (row, name) in enumerate(zip(rows, called, strict=True)):
        rivals = [called[index - 1], called[(index + 1) % len(called)]]
        goal = new_goal(roller.under(f"factions.{index}"), name, rivals, districts)
        faction = Faction(name=name, about=row["about"], secret=row["secret"], rivals=rivals, goal=goal)
        faction.kinds, faction.sphere = row.texts("kinds"), min(row.row.tags & {*SPHERES}, default="")
        faction.clock = roller.roll(f"factions.{index}.clock", "d4-1")
        factions.append(faction)
    haunts = [_haunt(roller.under(f"haunts.{index}"), districts) for index in range(_HAUNTS)]
    fixers = [somebody(roller.under(f"fixers.{index}"), "fixer") for index in range(_FIXERS)]
    for fixer, haunt in zip(fixers, haunts, strict=False):
        fixer.name, fixer.haunt = unlike_the_rest(fixer.name), haunt.name
    figures = Figures(**{name: rolling.figure(roller, name.replace("_", " ")) for name in Figures.__struct_fields__})
    city = roller.draw("city", "campaign/city")
    return Beginning(
        seed=seed,
        cash=cash,
        monthly_spend=monthly_spend,
        figures=figures,
        city=city.text,
        about=city["about"],
        districts=districts,
        factions=factions,
        fixers=fixers,
        haunts=haunts,
    )


def _haunt(roller: Roller, districts: Sequence[District]) -> Haunt:
    row = roller.draw("", "campaign/haunt")
    return Haunt(name=row.text, about=row["about"], district=roller.choose("district", [one.name for one in districts]))


def somebody(roller: Roller, part: str) -> Person:
    row = roller.draw("role", f"campaign/{part}")
    return Person(name=roller.text("name", "names/person"), role=row.text, manner=row["manner"], part=part)


def new_goal(roller: Roller, faction: str, rivals: Sequence[str], districts: Sequence[District]) -> Goal:
    """In a rival's district, if it can be."""
    others = [one for one in districts if one.holder != faction] or districts
    where = roller.choose(
        "goal.district", [one.name for one in [one for one in others if one.holder in rivals] or others]
    )
    row = roller.given(faction=faction, district=where, rival=_HOLDER).draw("goal", "campaign/goal")
    return Goal(text=row.text, district=where, effect=row["effect"], headline=row["headline"], change=row["change"])


def worded(ledger: Ledger, goal: Goal, text: str) -> str:
    return text.replace(_HOLDER, ledger.district(goal.district).holder)


def newcomer(roller: Roller, ledger: Ledger, name: str) -> Faction:
    rivals = [roller.choose("rival", [one.name for one in ledger.factions.values()])]
    return Faction(name=name, rivals=rivals, goal=new_goal(roller, name, rivals, [*ledger.districts.values()]))


def make_moves(roller: Roller, ledger: Ledger) -> list[Move]:
    """One for each faction, made on this ledger as it is rolled."""
    moves = []
    for index, power in enumerate(ledger.factions.values()):
        faction, own = power.facts, roller.under(f"moves.{index}")
        goal, rival = faction.goal, own.choose("rival", faction.rivals or [faction.name])
        row = own.given(faction=faction.name, rival=rival, district=goal.district).draw("move", "campaign/move")
        move = Move(faction=faction.name, headline=row.text, ticks=row.number("ticks"))
        move.sets_back = rival if row.number("setback") else ""
        if faction.clock + move.ticks >= ledger.beginning.figures.clock:
            shift = rolling.figure(roller, "heat shift") * {"polices": -1, "neglects": 1}.get(goal.effect, 0)
            move = Move(faction=faction.name, headline=worded(ledger, goal, goal.headline))
            move.heat = max(1, min(HOTTEST, ledger.district(goal.district).heat + shift))
            elsewhere = [one for one in ledger.districts.values() if one.name != goal.district]
            move.next_goal = new_goal(own, faction.name, faction.rivals, elsewhere)
        ledger.make(move)
        moves.append(move)
    return moves
