"""Rules systems: the words that fill a row's slots for checks, harm, stat lines and money."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gen.errors import Place, Problem, UserError, nearest, quoted, raise_errors
from gen.files import read_text
from gen.games.job.model import System
from gen.tables.built_in import built_in
from gen.tables.model import name_key
from gen.tables.nodes import Node, read_yaml
from gen.tables.roller import Roller

USUAL, _SYSTEMS, _NEUTRAL = "2d6", "job/system", "neutral"
_SUFFIXES = {"harm": "harm", "health": "health", "foes": "stats"}


def adopt(roller: Roller, system: System) -> System:
    """From now on, rows are filled with its words."""
    roller.journal.words = system.words
    if system.name == USUAL:
        lines = {
            f"{name_key(row.text)}-stats": _stat_line(row["hp"], row["armour"], row["damage"])
            for row in roller.rows("job/stats")
        }
        roller.journal.words = lines
    return system


def system_named(roller: Roller, name: str | None) -> System:
    """By its name in job/system, or from a file."""
    if not name or name_key(name) == USUAL:
        return System()
    table = roller.library[_SYSTEMS]
    if row := table.by_text.get(name_key(name)):
        return _system(row.text, row.fields, row.place)
    if not (path := Path(name)).is_file():
        known = [USUAL, *table.by_text]
        fix = f"{nearest(name_key(name), known)} Use {', '.join(known)}, or the path of a YAML file."
        raise UserError(f"There is no system or file called {quoted(name)}.", fix=fix.strip())
    problems: list[Problem] = []
    root = read_yaml(read_text(path), path.as_posix(), problems)
    raise_errors(problems)
    if not isinstance(root.value, dict) or not root.value:
        raise UserError("A system is named lines, such as 'currency: eddies'.", Place(path.as_posix()))
    fields = _lower_case(root)
    title = fields.pop("name", "") or path.stem
    return _system(f"{title} (own)" if name_key(str(title)) == USUAL else str(title), fields, Place(path.as_posix()))


def _lower_case(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {name.lower(): _lower_case(inner) for name, inner in node.value.items()}
    return node.value if isinstance(node.value, str) else ", ".join(str(inner.unwrapped()) for inner in node.value)


def _system(name: str, given: Mapping[str, Any], place: Place) -> System:
    """What it leaves out is as in the system that it is `like`, or else the neutral one."""
    ours = built_in(_SYSTEMS).by_text  # type: ignore[union-attr]
    like = name_key(str(given.get("like", _NEUTRAL)))
    if like not in ours:
        raise UserError(f"A system can be like {', '.join(ours)}, not {quoted(like)}.", place)
    fields = ours[_NEUTRAL].fields | ours[like].fields
    for field, value in ((field, value) for field, value in given.items() if field != "like"):
        if field not in fields:
            raise UserError(
                f"A system has no {quoted(field)}.", place, nearest(field, fields, f"It has: {', '.join(fields)}.")
            )
        fields[field] = _checked(field, value, fields[field], place)
    words = {f"{key}-{suffix}": text for field, suffix in _SUFFIXES.items() for key, text in fields[field].items()}
    words |= {"currency": fields["currency"], "light-armour": fields["armour"], "intelligence": fields["intelligence"]}
    for stat, called in fields["stats"].items():
        words[f"{stat}-stat"] = called
        for difficulty, pattern in fields["checks"].items():
            words[f"{difficulty}-{stat}-check".removeprefix("standard-")] = pattern.replace("{stat}", called)
    return System(name=name, rule=fields["rule"], words=words)


def _checked(field: str, value: Any, usual: Any, place: Place) -> Any:
    if not isinstance(usual, dict):
        if not isinstance(value, str):
            raise UserError(f"A system's '{field}' is one line of text.", place, "Put it in double quotes.")
        return value
    if not isinstance(value, dict) or not all(isinstance(text, str) for text in value.values()):
        fix = f"Write a line of text for any of {', '.join(usual)}, in double quotes if it has a colon or braces."
        raise UserError(f"A system's '{field}' takes named lines.", place, fix)
    for key in value.keys() - usual.keys() if field != "foes" else ():
        raise UserError(f"'{field}' has no {quoted(key)}.", place, nearest(key, usual, f"It has: {', '.join(usual)}."))
    return usual | value


def _stat_line(hp: str, armour: str, damage: str) -> str:
    return ", ".join([f"{hp} HP", *([f"{armour} armour"] if armour not in ("", "0") else ()), f"{damage} damage"])
