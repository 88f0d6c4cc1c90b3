"""The shootout sheet."""

from fractions import Fraction

from gen.data import Data
from gen.document.identities import Home
from gen.games.drafting import Draft, fields

HOMES = [Home("scenes.*", "place"), Home("heroes.*", "person", "text")]
LADDER = (6, 8, 10, 12)
NUMBERS = range(1, max(LADDER))
_STARTING_DIE, _COINS, _BREATHERS = 10, 3, 4


def p_click(sides: int, number: int) -> Fraction:
    """The chance that a Slaughter rolls over the Number, and the die steps down."""
    return Fraction(max(0, sides - number), sides)


def build(draft: Draft, players: int, scenes: int) -> None:
    if target := draft.row("target", "shootout/target"):
        draft["title"], draft["target"] = target["title"], fields(target, "text", "crime", "lair", "last_words")
    draft.text("guards", "shootout/goons")
    for _, hero in draft.each("heroes", players):
        hero.fill("", "shootout/hero", ("text", "style"))
    for _, scene in draft.each("scenes", scenes):
        scene.fill("", "shootout/scene", ("name", "text", "props"))
        scene.text("goons", "shootout/goons")
    draft.texts("breathers", _BREATHERS, "shootout/recover")
    draft.fixed("odds", [{"die": sides, "p_click": [str(p_click(sides, n)) for n in NUMBERS]} for sides in LADDER])
    draft.rules("rules", "shootout/rule")


def names(data: Data) -> dict[str, str]:
    printed = {f"scene {index + 1}": f"scenes.{index}" for index in range(len(data["scenes"]))}
    return (
        printed | {hero["text"]: f"heroes.{index}" for index, hero in enumerate(data["heroes"])} | {"title": "target"}
    )


def template_names() -> Data:
    return {
        "die_ladder": LADDER,
        "starting_die": _STARTING_DIE,
        "starting_coins": _COINS,
        "odds_numbers": list(NUMBERS),
        "click_rows": _click_rows,
    }


def _click_rows(odds: list[Data]) -> list[tuple[str, list[str]]]:
    return [(f"d{one['die']} clicks", one["p_click"]) for one in odds]
