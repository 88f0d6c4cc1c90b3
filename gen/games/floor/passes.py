"""Making a floor: the dice, then the story, then its locks, and only then whatever fills the rest."""

from msgspec import convert

from gen.dice.faces import format_faces
from gen.document.identities import Ids
from gen.errors import UserError
from gen.games.floor import denizens, premise, rumours, stocking, weaving
from gen.games.floor.architect import Fitting, Gate, draw_up
from gen.games.floor.clock import clock_odds
from gen.games.floor.layout import CELLS, Die, Layout, lay_out
from gen.games.floor.listing import floor_world
from gen.games.floor.model import Clock, Door, Faces, Floor, Kind, Method, Premise, Reference
from gen.games.floor.older_methods import cube_layout, rogue_layout
from gen.games.floor.work import DENIZENS, Work
from gen.games.reference import Rule, printed_rules
from gen.maps.furniture import PIECES
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.worlds.continuity import faults

_TRIES = 3
_CENTRE = "B2"  # It has no outer wall.
_LONGEST_TRACK = 60


def new_floor(
    roller: Roller, ids: Ids, theme: Entry, rolled: dict[str, Die] | None, method: Method, clock: Clock
) -> Floor:
    roller.journal.banned = ()
    layout = rolled_layout(roller, theme, rolled, method)
    floor = Floor(
        theme=theme.text,
        look=theme["look"],
        way_in=theme["way_in"],
        way_out=theme["way_out"],
        theme_rule=theme_rule(roller, theme),
        method=method,
        entrance=layout.entrance,
        exit=layout.exit,
        declared=True,
        premise=Premise(),
        cells={},
        doors=[],
        clock=clock,
        reference=_reference(roller),
        map={},
    )
    work = Work(roller, ids, floor)
    lay_cells(work, layout, CELLS)
    floor.id = ids.new("place")
    _settle_the_story(work)
    work.ban_what_is_lacking()
    stocking.dress_cells(work, CELLS)
    finish_encounters(work)
    denizens.deal_cards(work)
    weaving.hint_at_passages(work)
    weaving.find_ways_out(work)
    rumours.spread(work)
    draw_map(work)
    return floor


def lay_cells(work: Work, layout: Layout, labels: list[str]) -> None:
    floor = work.floor
    floor.entrance, floor.exit = layout.entrance, layout.exit
    for way, label in (("way_in", floor.entrance), ("way_out", floor.exit)):
        if not work.is_own(getattr(floor, way)):
            setattr(floor, way, "a hatch" if label == _CENTRE else work.theme[way])
    doors = layout.doors + layout.secret_doors
    floor.doors = [Door(between=list(door), hidden=door in layout.secret_doors) for door in doors]
    for label in labels:
        stocking.lay_cell(work, layout, label)
    for label in labels:
        stocking.give_type_and_denizen(work, label)
    stocking.tell_rooms_apart(work, labels[::-1])


def _settle_the_story(work: Work) -> None:
    """A premise that fails the check makes way for another, unless it was asked for."""
    picks = work.roller.journal.unused_picks
    for _ in range(_TRIES):
        unused = len(picks)
        premise.withdraw(work)
        work.floor.encounters = []
        premise.cast_premise(work)
        picked = len(picks) < unused
        put_locks(work)
        if picked or not faults(floor_world(work.floor)):
            return


def put_locks(work: Work) -> None:
    weaving.put_card_checks(work)
    weaving.bar_near_exit(work)
    weaving.offer_detour(work)


def finish_encounters(work: Work) -> None:
    for index, met in enumerate(work.floor.encounters):
        denizens.give_business(work, met, f"encounters.{index}")
        denizens.give_omen(work, met, f"encounters.{index}")
    denizens.find_the_boss(work)


def draw_map(work: Work) -> None:
    floor, theme = work.floor, work.theme
    gates = [
        Gate(cell, label, theme[f"{way}_symbol"] if theme[f"{way}_symbol"] in PIECES else "doorway")
        for cell, label, way in ((floor.entrance, "IN", "way_in"), (floor.exit, "OUT", "way_out"))
    ]
    fittings = {}
    for label in work.cells("room"):
        kind, cell = work.room_type(label), floor.cells[label]
        is_refitted = cell.used_as and not cell.rule and not work.is_tagged(label, "keep")
        usual = (theme.texts("furniture") if is_refitted else []) or kind.texts("furniture")
        furniture = ["stacks"] if cell.feature == "maze" else usual
        fittings[label] = Fitting(furniture, kind.texts("shapes"))
    checks = [label for label, cell in floor.cells.items() if cell.check]
    floor.map = draw_up(work.layout, fittings, gates, checks, lambda path: work.roller.stream(f"map.{path}"))


def theme_rule(roller: Roller, theme: Entry) -> str:
    applies = theme["sometimes"] and roller.roll("sometimes", "d6") <= theme.number("in_6")
    return f"{theme['rule']} {theme['sometimes'] if applies else ''}".strip()


def rolled_layout(roller: Roller, theme: Entry, rolled: dict[str, Die] | None, method: Method) -> Layout:
    """A cube's twists are noted in `method`."""
    faces = {} if rolled else {cell: roller.roll(f"dice.{cell}", "d6") for cell in CELLS}
    if method.name == "rogue":
        return rogue_layout(faces, method.depth, roller.stream("dice.passages"))
    if method.name == "cube":
        layout, method.twists, method.face = cube_layout(faces, roller.stream("dice.cube"))
        return layout
    if not 0 <= theme.number("dark") <= 6:
        raise UserError("A theme has from 0 to 6 dark dice.", theme.row.place)
    if not rolled:
        dark = roller.stream("dice.dark").shuffled(CELLS)[: theme.number("dark")]
        rolled = {cell: Die(face, cell in dark) for cell, face in faces.items()}
    try:
        return lay_out(rolled, theme["entrance"], theme["exit"])
    except UserError as error:
        raise error.at(theme.row.place) from None


def named_clock(roller: Roller, name: str) -> Clock:
    clock = roller.lookup("floor/clock", name)
    try:
        odds = clock_odds(clock.number("start"), clock["dice"], clock.number("omen"))
    except UserError as error:
        raise error.at(clock.row.place) from None
    return Clock(
        name=clock["name"],
        rule=clock["rule"],
        start=clock.number("start"),
        omen=clock.number("omen"),
        dice=clock["dice"],
        deadline=min(clock.number("deadline" if clock["deadline"] else "start"), _LONGEST_TRACK),
        mean_ticks=round(float(odds.ticks), 4),
        foreshadowed=round(float(odds.foreshadowed), 4),
    )


def rows_with_faces(roller: Roller, table: str) -> list[Faces]:
    return [Faces(faces=format_faces(row.row.faces, "–"), text=row.text) for row in roller.rows(table)]


def _reference(roller: Roller) -> Reference:
    kinds = [
        Kind(
            faces=format_faces(kind.row.faces, "–"),
            name=f"{kind['number']} {kind['plural']}" if kind["number"] else kind.text,
            **{name: kind[name] for name in ("hp", "damage", "armour", "notes")},
        )
        for kind in roller.rows(DENIZENS)
    ]
    return Reference(
        denizen_dice=roller.dice_table(DENIZENS).dice or "",
        denizens=kinds,
        reaction_dice=roller.dice_table("floor/reaction").dice or "",
        reactions=rows_with_faces(roller, "floor/reaction"),
        hostility=roller.lookup("floor/wording", "hostility")["rule"],
        rules=convert(printed_rules(roller, "floor/rule"), list[Rule]),
    )
