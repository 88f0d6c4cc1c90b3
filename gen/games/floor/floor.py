"""The floor sheet."""

from gen.document.identities import Ids
from gen.document.parts import only
from gen.errors import UserError
from gen.games.floor import passes, rerolling
from gen.games.floor.key import known_as
from gen.games.floor.layout import CELLS, WALKABLE, Die, parse_dice
from gen.games.floor.listing import floor_world
from gen.games.floor.model import FLOOR_HOMES, Floor, Method, read
from gen.games.floor.work import THEMES, Work
from gen.games.reference import public_rules
from gen.games.sheet import Data, Reroll
from gen.games.stored import saved
from gen.maps.plan import without_secrets
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug
from gen.worlds.model import World

HOMES = FLOOR_HOMES
MODEL = Floor


def generate(
    roller: Roller, ids: Ids, theme: str | None, dice: str | None, method: str, depth: int, clock: str
) -> Data:
    if dice and method != "dice":
        raise UserError(f"--dice is for the dice method, not for --method {method}.")
    if depth != 1 and method != "rogue":
        raise UserError("--depth is for Rogue's floors.", fix="Add --method rogue.")
    rolled = parse_dice(dice) if dice else None
    how = Method(name=method, depth=depth if method == "rogue" else 0)
    floor = passes.new_floor(roller, ids, _theme(roller, theme, rolled), rolled, how, passes.named_clock(roller, clock))
    floor.trail = roller.draw("trail", "floor/trail").text
    return saved(floor)


def reroll(data: Data, asked: Reroll) -> tuple[Data, Data] | None:
    floor, steps = read(data, Floor), asked.path.split(".")
    before = saved(floor)
    if steps[0] in ("theme", "look", "way_in", "way_out"):
        if asked.options.get("theme"):
            return before, before
        asked.roller.forget()
        after = generate(asked.roller, asked.ids, **asked.options)
        return before, before if after["theme"] == floor.theme else after
    if asked.options.get("dice") and {"dice", "doors", "entrance", "exit", "die", "rolled"}.intersection(steps):
        return before, before
    work = Work(asked.roller, asked.ids, floor, asked.own, asked.successors)
    return (before, saved(floor)) if rerolling.reroll(work, steps) else None


def world(data: Data) -> World:
    return floor_world(read(data, Floor))


def template_names() -> Data:
    from gen.games.floor import page

    helpers = (page.floor_page, page.reference_page, page.thread_cast, page.handout_legend)
    return {helper.__name__: helper for helper in helpers} | {"crew_tracks": page.CREW_TRACKS}


def players(data: Data) -> Data:
    floor = read(data, Floor)
    brief, rooms = floor.premise.brief, {label: cell for label, cell in floor.cells.items() if cell.kind in WALKABLE}
    return {
        **only(data, "title", "theme", "theme_rule", "look", "way_in", "way_out", "entrance", "exit"),
        "brief": brief,
        "contacts": [{"name": who.name, "room": who.room} for who in floor.premise.people[:1] if who.name in brief],
        "rooms": {label: cell.seen_as or cell.name for label, cell in rooms.items()},
        "known_as": {label: known_as(cell, cell.seen_as or cell.name) for label, cell in rooms.items()},
        "rumours": floor.rumours,
        "reference": {"rules": public_rules([*map(saved, floor.reference.rules)])},
        "map": without_secrets(floor.map),
    }


def names(data: Data) -> dict[str, str]:
    printed = {cell: f"cells.{cell}" for cell in CELLS} | {"title": "premise", "boss": "encounters.2"}
    printed |= {f"cells.{cell}.{key}": f"dice.{cell}" for cell in CELLS for key in ("die", "rolled")}
    return printed | {f"encounter {index + 1}": f"encounters.{index}" for index in range(len(data["encounters"]))}


def _theme(roller: Roller, name: str | None, rolled: dict[str, Die] | None) -> Entry:
    """A row that is picked from a theme's own table settles the theme."""
    picked = {step for table, _ in roller.journal.unused_picks for step in table.split("/")[2:3]}
    name = name or next((theme.text for theme in roller.rows(THEMES) if slug(theme.text) in picked), None)
    if not rolled:
        return roller.lookup(THEMES, name or roller.draw("theme", THEMES).text)
    dark = sum(die.dark for die in rolled.values())
    themes = [roller.lookup(THEMES, name)] if name else roller.rows(THEMES)
    fitting = [theme.text for theme in themes if theme.number("dark") == dark]
    if not fitting:
        needs = ", ".join(f"{theme.text} {theme['dark']}" for theme in themes)
        raise UserError(
            f"{dark} of those dice are marked dark. The number should be: {needs}.", fix="Put x after each dark die."
        )
    return roller.lookup(THEMES, roller.choose("theme", fitting))
