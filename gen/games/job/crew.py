"""Ready operatives."""

from gen.document.identities import Home
from gen.games.drafting import Draft, fields
from gen.games.job import people
from gen.games.reference import tagged
from gen.games.stored import Data, saved

HOMES = [Home("operatives.*", "person", "handle")]
_NEEDED = ("hacker", "muscle", "face", "sneak")
_STATS = ("FRC", "TAC", "CRE", "RFX")


def build(draft: Draft, players: int) -> None:
    draft.fixed("title", "The Crew")
    seats = [*draft.each("operatives", players)]
    for _, seat in seats:
        seat.identify("person")
        seat.text("handle", "job/handle")
    for index, seat in seats:
        _operative(seat, index)
        seat.fixed("bond", "")
        if len(seats) > 1:
            seat.given(mate=draft.mention(f"operatives.{(index + 1) % len(seats)}", "handle")).text("bond", "job/bond")
    draft.fixed("rules", tagged([*map(saved, people.rules(draft.roller))], "crew"))


def _operative(seat: Draft, index: int) -> None:
    seat.text("name", "names/person")
    if seat.due("alignment"):
        seat["alignment"] = saved(people.alignment(seat.roller))
    if role := seat.row("role", "job/role", prefer=[f"{tag}/untagged" for tag in _NEEDED[index : index + 1]]):
        stats = role.value("stats") if isinstance(role.value("stats"), dict) else {}
        seat[""] = {"role": role.text, "stats": {name: str(stats.get(name, "0")) for name in _STATS}}
        seat[""] = fields(role, "hacking", "trick", "weapon", "armour")
        seat["hp"] = seat.roller.lookup("job/stats", "crew")["hp"]
        seat["kit"] = [*role.texts("kit"), *(seat["kit"] or [""])[-1:]]
    if seat.due("pocket"):
        seat["kit"] = [*seat["kit"][:-1], seat.roller.text("pocket", "job/pocket")]
    for name in ("look", "need"):
        seat.text(name, f"job/{name}")


def names(data: Data) -> dict[str, str]:
    return {one["handle"]: f"operatives.{index}" for index, one in enumerate(data["operatives"])}


def template_names() -> Data:
    return {"most_hp_boxes": 20, "data_loss_boxes": 3}
