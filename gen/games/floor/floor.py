"""The floor sheet."""

from gen.dice.faces import format_faces
from gen.document.parts import only
from gen.errors import UserError
from gen.games.floor import denizens, weaving
from gen.games.floor.architect import Gate, draw_up
from gen.games.floor.clock import clock_odds
from gen.games.floor.layout import CELLS, WALKABLE, Die, Layout, lay_out, parse_dice
from gen.games.floor.older_methods import cube_layout, rogue_layout
from gen.games.floor.stocking import Stocker
from gen.games.reference import printed_rules, public_rules
from gen.games.sheet import Data
from gen.maps.furniture import PIECES
from gen.maps.plan import without_secrets
from gen.tables.drawing import Entry
from gen.tables.roller import Roller

THEMES = "floor/theme"


def generate(roller: Roller, theme: str | None, dice: str | None, method: str, depth: int, clock: str) -> Data:
    if dice and method != "dice":
        raise UserError(f"--dice is for the dice method, not for --method {method}.")
    if depth != 1 and method != "rogue":
        raise UserError("--depth is for Rogue's floors.", fix="Add --method rogue.")
    rolled = parse_dice(dice) if dice else None
    floor = stocked_floor(roller, _theme(roller, theme, rolled), rolled, method, depth, clock)
    return floor | {"trail": roller.text("trail", "floor/trail")}


def stocked_floor(
    roller: Roller, theme: Entry, rolled: dict[str, Die] | None, method: str, depth: int, clock: str
) -> Data:
    layout, method_facts = _layout(roller, theme, rolled, method, depth)
    stocker = Stocker(roller, layout, theme, method, depth)
    cells = stocker.cells()
    premise = weaving.add_premise(roller, layout, theme)
    weaving.hint_at_passages(roller, layout, cells)
    card = weaving.answer_card_checks(roller, layout, cells, stocker.checks, expected="cards" in theme.row.tags)
    exit_lock = weaving.bar_near_exit(roller, layout, cells)
    stocked = {cell["denizen"]["kind"]: name for name, cell in cells.items() if cell["denizen"]}
    wandering = roller.given(far_room=roller.choose("encounters.far_room", layout.cells("room")))
    gates = [
        Gate(cell, label, theme[f"{way}_symbol"] if theme[f"{way}_symbol"] in PIECES else "doorway")
        for cell, label, way in ((layout.entrance, "IN", "way_in"), (layout.exit, "OUT", "way_out"))
    ]
    sometimes = (
        theme["sometimes"] if theme["sometimes"] and roller.roll("sometimes", "d6") <= theme.number("in_6") else ""
    )
    return {
        "title": premise.pop("title"),
        "theme": theme.text,
        **{name: theme[name] for name in ("look", "way_in", "way_out")},
        "theme_rule": f"{theme['rule']} {sometimes}".strip(),
        "method": {"name": method, **method_facts},
        "entrance": layout.entrance,
        "exit": layout.exit,
        "encounters": denizens.encounters(wandering, premise.pop("clock"), stocked),
        "premise": premise,
        "cells": cells,
        "doors": [
            {"between": list(door), "hidden": door in layout.secret_doors}
            for door in layout.doors + layout.secret_doors
        ],
        "card_room": card,
        "exit_lock": exit_lock,
        "ways": weaving.ways_through(layout, cells),
        "detour": weaving.detour(roller, layout, exit_lock),
        "clock": _clock(roller.lookup("floor/clock", clock)),
        "reference": _reference(roller),
        "map": draw_up(layout, stocker.fittings, gates, stocker.checks, lambda path: roller.stream(f"map.{path}")),
    }


def players(data: Data) -> Data:
    brief = data["premise"]["brief"]
    return {
        **only(data, "title", "theme", "theme_rule", "look", "way_in", "way_out", "entrance", "exit"),
        "brief": brief,
        "contacts": [only(who, "name", "room") for who in data["premise"]["people"][:1] if who["name"] in brief],
        "rooms": {
            name: cell["seen_as"] or cell["name"] for name, cell in data["cells"].items() if cell["kind"] in WALKABLE
        },
        "reference": {"rules": public_rules(data["reference"]["rules"])},
        "map": without_secrets(data["map"]),
    }


def names(data: Data) -> dict[str, str]:
    printed = {cell: f"cells.{cell}" for cell in CELLS} | {"title": "premise", "boss": "encounters.2"}
    printed |= {f"cells.{cell}.{key}": f"dice.{cell}" for cell in CELLS for key in ("die", "rolled")}
    return printed | {f"encounter {index + 1}": f"encounters.{index}" for index in range(len(data["encounters"]))}


def _theme(roller: Roller, name: str | None, rolled: dict[str, Die] | None) -> Entry:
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


def _layout(
    roller: Roller, theme: Entry, rolled: dict[str, Die] | None, method: str, depth: int
) -> tuple[Layout, Data]:
    faces = {} if rolled else {cell: roller.roll(f"dice.{cell}", "d6") for cell in CELLS}
    if method == "rogue":
        return rogue_layout(faces, depth, roller.stream("dice.passages")), {"depth": depth}
    if method == "cube":
        layout, twists, side = cube_layout(faces, roller.stream("dice.cube"))
        return layout, {"twists": twists, "face": side}
    if not 0 <= theme.number("dark") <= 6:
        raise UserError("A theme has from 0 to 6 dark dice.", theme.row.place)
    if not rolled:
        dark = roller.stream("dice.dark").shuffled(CELLS)[: theme.number("dark")]
        rolled = {cell: Die(face, cell in dark) for cell, face in faces.items()}
    try:
        return lay_out(rolled, theme["entrance"], theme["exit"]), {}
    except UserError as error:
        raise error.at(theme.row.place) from None


def _clock(clock: Entry) -> Data:
    try:
        odds = clock_odds(clock.number("start"), clock["dice"], clock.number("omen"))
    except UserError as error:
        raise error.at(clock.row.place) from None
    return {
        "name": clock["name"],
        "rule": clock["rule"],
        "start": clock.number("start"),
        "omen": clock.number("omen"),
        "mean_ticks": round(float(odds.ticks), 4),
        "foreshadowed": round(float(odds.foreshadowed), 4),
    }


def _reference(roller: Roller) -> Data:
    def faces(entry: Entry) -> str:
        return format_faces(entry.row.faces, "–")

    return {
        "denizen_dice": roller.dice_table(denizens.TABLE).dice,
        "denizens": [
            {"faces": faces(kind), "name": f"{kind['number']} {kind['plural']}" if kind["number"] else kind.text}
            | denizens.stats(kind)
            | {"notes": kind["notes"]}
            for kind in roller.rows(denizens.TABLE)
        ],
        "reaction_dice": roller.dice_table("floor/reaction").dice,
        "reactions": [{"faces": faces(row), "text": row.text} for row in roller.rows("floor/reaction")],
        "rules": printed_rules(roller, "floor/rule"),
    }
