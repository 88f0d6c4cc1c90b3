"""Ready operatives."""

from gen.document.identities import Home
from gen.games.job import people
from gen.games.reference import tagged
from gen.games.stored import Data, saved
from gen.tables.roller import Roller

HOMES = [Home("operatives.*", "person")]
_NEEDED = ("hacker", "muscle", "face", "sneak")
_STATS = ("FRC", "TAC", "CRE", "RFX")


def generate(roller: Roller, players: int) -> Data:
    seats = [roller.under(f"operatives.{index}") for index in range(players)]
    handles = [seat.text("handle", "job/handle") for seat in seats]
    operatives = []
    for index, seat in enumerate(seats):
        role = seat.draw("role", "job/role", prefer=[f"{tag}/untagged" for tag in _NEEDED[index : index + 1]])
        stats = role.value("stats") if isinstance(role.value("stats"), dict) else {}
        mate = handles[(index + 1) % players]
        operatives.append(
            {
                "handle": handles[index],
                "name": people.name(seat),
                "alignment": saved(people.alignment(seat)),
                "role": role.text,
                "stats": {name: str(stats.get(name, "0")) for name in _STATS},
                **{name: role[name] for name in ("hacking", "trick", "weapon", "armour")},
                "hp": roller.lookup("job/stats", "crew")["hp"],
                "kit": [*role.texts("kit"), seat.text("pocket", "job/pocket")],
                "look": seat.text("look", "job/look"),
                "need": seat.text("need", "job/need"),
                "bond": seat.given(mate=mate).text("bond", "job/bond") if players > 1 else "",
            }
        )
    rules = tagged([*map(saved, people.rules(roller))], "crew")
    return {"title": "The Crew", "operatives": operatives, "rules": rules}


def names(data: Data) -> dict[str, str]:
    return {one["handle"]: f"operatives.{index}" for index, one in enumerate(data["operatives"])}
