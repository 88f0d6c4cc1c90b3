"""The shootout sheet."""

from fractions import Fraction

from gen.document.identities import Home
from gen.games.reference import printed_rules
from gen.games.sheet import Data
from gen.tables.roller import Roller

HOMES = [Home("scenes.*", "place"), Home("heroes.*", "person", "text")]
LADDER = (6, 8, 10, 12)


def p_click(sides: int, number: int) -> Fraction:
    """The chance that a Slaughter rolls over the Number, and the die steps down."""
    return Fraction(max(0, sides - number), sides)


def generate(roller: Roller, players: int, scenes: int) -> Data:
    target = roller.draw("target", "shootout/target")
    heroes = [roller.draw(f"heroes.{index}", "shootout/hero") for index in range(players)]
    return {
        "title": target["title"],
        "target": {name: target[name] for name in ("text", "crime", "lair", "last_words")},
        "guards": roller.text("guards", "shootout/goons"),
        "heroes": [{"text": hero.text, "style": hero["style"]} for hero in heroes],
        "scenes": [_scene(roller, f"scenes.{index}") for index in range(scenes)],
        "breathers": [roller.text(f"breathers.{index}", "shootout/recover") for index in range(4)],
        "odds": [
            {"die": sides, "p_click": [str(p_click(sides, n)) for n in range(1, max(LADDER))]} for sides in LADDER
        ],
        "rules": printed_rules(roller, "shootout/rule"),
    }


def _scene(roller: Roller, path: str) -> Data:
    row = roller.draw(path, "shootout/scene")
    return {name: row[name] for name in ("name", "text", "props")} | {
        "goons": roller.text(f"{path}.goons", "shootout/goons")
    }


def names(data: Data) -> dict[str, str]:
    printed = {f"scene {index + 1}": f"scenes.{index}" for index in range(len(data["scenes"]))}
    return (
        printed | {hero["text"]: f"heroes.{index}" for index, hero in enumerate(data["heroes"])} | {"title": "target"}
    )
