"""The mechs sheet."""

from fractions import Fraction

from gen.dice.address import Stream
from gen.dice.faces import format_faces
from gen.document.identities import Home
from gen.games.cube import COLOURS, faces_after, matches, scramble
from gen.games.reference import printed_rules
from gen.games.sheet import Data
from gen.tables.roller import Roller
from gen.text import slug

HOMES = [Home("rivals.*", "person", "pilot")]
_FIT_TO_FIGHT = 3


def built_cube(stream: Stream) -> list[str]:
    """Each side twisted once, then a little wear. No face is whole, and one is fit to fight."""
    while True:
        twists = [face + stream.choice(("", "'")) for face in stream.shuffled(COLOURS)]
        wear = scramble(stream, stream.below(4))
        twists += wear if wear and wear[0][0] != twists[-1][0] else []
        if _FIT_TO_FIGHT <= max(map(matches, faces_after(twists).values())) < 9:
            return twists


def p_strike_wins(mine: list[int], theirs: list[int]) -> Fraction:
    """Each side is the matches on a cube's six faces."""
    return Fraction(sum(a > b for a in mine for b in theirs), len(mine) * len(theirs))


def generate(roller: Roller, rivals: int) -> Data:
    tournament = roller.draw("tournament", "mechs/tournament")
    field = [_rival(roller.under(f"rivals.{index}")) for index in range(rivals)]
    for one in field:
        one["p_beats"] = [
            None if other is one else str(p_strike_wins(one["matches"], other["matches"])) for other in field
        ]
    scenes = []
    for index, row in enumerate(roller.rows(roller.dice_table("mechs/roll").name)):
        table = f"mechs/scene/{row['key'] or slug(row.text)}"
        prompts = [
            roller.given(rival=field[(index + n) % rivals]["pilot"]).text(
                f"scenes.{index}.prompts.{n}", table, "mechs/scene/secret"
            )
            for n in range(2)
        ]
        scenes.append(
            {"matches": format_faces(row.row.faces, "–"), "name": row.text, "then": row["then"], "prompts": prompts}
        )
    rules = printed_rules(roller, "mechs/rule")
    return {
        "title": tournament["title"],
        "tournament": tournament.text,
        "rivals": field,
        "scenes": scenes,
        "rules": rules,
    }


def _rival(roller: Roller) -> Data:
    mech, pilot = roller.draw("mech", "mechs/mech"), roller.draw("pilot", "mechs/pilot")
    twists = built_cube(roller.stream("cube"))
    faces = faces_after(twists)
    return {
        "mech": {name: mech[name] for name in ("text", "genre", "body", "move")},
        "pilot": roller.edited("pilot", pilot.text),
        "wants": pilot["wants"],
        "cube": {"twists": twists, "faces": faces},
        "matches": sorted(map(matches, faces.values()), reverse=True),
    }


def names(data: Data) -> dict[str, str]:
    printed = {one["mech"]["text"]: f"rivals.{index}" for index, one in enumerate(data["rivals"])}
    return (
        printed
        | {f"rival {index + 1}": f"rivals.{index}" for index in range(len(data["rivals"]))}
        | {"title": "tournament"}
    )
