"""The mechs sheet."""

from fractions import Fraction

from gen.data import Data
from gen.dice.address import Stream
from gen.dice.faces import format_faces
from gen.document.identities import Home
from gen.games.cube import COLOURS, faces_after, matches, scramble
from gen.games.drafting import Draft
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


def build(draft: Draft, rivals: int) -> None:
    if tournament := draft.row("tournament", "mechs/tournament"):
        draft["title"], draft["tournament"] = tournament["title"], tournament.text
    for _, rival in draft.each("rivals", rivals):
        _rival(rival)
    field = draft["rivals"]
    for one in field:
        one["p_beats"] = [
            None if other is one else str(p_strike_wins(one["matches"], other["matches"])) for other in field
        ]
    rows = draft.roller.rows(draft.roller.dice_table("mechs/roll").name)
    for (index, scene), row in zip(draft.each("scenes", len(rows)), rows, strict=False):
        scene.fixed("", {"matches": format_faces(row.row.faces, "–"), "name": row.text, "then": row["then"]})
        for number, prompt in scene.each("prompts", 2):
            pilot = draft.mention(f"rivals.{(index + number) % len(field)}", "pilot")
            prompt.given(rival=pilot).text("", f"mechs/scene/{row['key'] or slug(row.text)}", "mechs/scene/secret")
    draft.rules("rules", "mechs/rule")


def _rival(rival: Draft) -> None:
    rival.identify("person")
    rival.fill("mech", "mechs/mech", ("text", "genre", "body", "move"))
    if pilot := rival.row("pilot", "mechs/pilot"):
        rival[""] = {"pilot": pilot.text, "wants": pilot["wants"]}
    if rival.due("cube"):
        twists = built_cube(rival.roller.stream("cube"))
        faces = faces_after(twists)
        rival["cube"] = {"twists": twists, "faces": faces}
        rival["matches"] = sorted(map(matches, faces.values()), reverse=True)


def names(data: Data) -> dict[str, str]:
    printed = {one["mech"]["text"]: f"rivals.{index}" for index, one in enumerate(data["rivals"])}
    return (
        printed
        | {f"rival {index + 1}": f"rivals.{index}" for index in range(len(data["rivals"]))}
        | {"title": "tournament"}
    )
