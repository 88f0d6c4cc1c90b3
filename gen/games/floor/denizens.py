"""Who is met on a floor: in its rooms, in its premise and by the clock."""

from gen.games.sheet import Data
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

TABLE = "floor/denizen"


def stats(kind: Entry) -> Data:
    return {"hp": kind["hp"], "damage": kind["damage"], "armour": kind["armour"]}


def stats_by_name(roller: Roller, name: str) -> Data:
    kinds = roller.rows(TABLE)
    return stats(next((kind for kind in kinds if slug(kind.text) == slug(name)), kinds[len(kinds) // 2]))


def reaction(roller: Roller, *prefer: str) -> Data:
    rolled = roller.draw("reaction", "floor/reaction", prefer=prefer)
    return {"roll": rolled.face, "text": rolled.text}


def denizen(roller: Roller, kind: Entry) -> Data:
    count = roller.roll("count", kind["number"]) if kind["number"] else 1
    want = roller.draw("want", f"floor/want/{_key(kind)}", "floor/want/any")
    return {
        "name": f"{count} {kind['plural'] or kind.text + 's'}" if count > 1 else kind.text,
        "kind": kind.text,
        "roll": kind.face,
        "count": count,
        **stats(kind),
        "activity": roller.text("activity", f"floor/activity/{_key(kind)}", "floor/activity/any"),
        "errand": kind["errand"],
        "want": want.text,
        "offers": want["offers"],
        "reaction": reaction(roller),
        "threat": kind["notes"] if "boss" in kind.row.tags else "",
        "has_card": "card" in kind.row.tags,
    }


def encounters(roller: Roller, changes: list[str], stocked: dict[str, str]) -> list[Data]:
    """Two wanderers and a boss. `stocked` says where each kind already stands."""
    met: list[Data] = []
    for index in range(3):
        one = roller.under(f"encounters.{index}")
        if index < 2:
            others = (f"!{slug(earlier['kind'])}" for earlier in met)
            kind = one.draw("kind", TABLE, prefer=["!boss", *others])
        else:
            bosses = [kind for kind in roller.rows(TABLE) if "boss" in kind.row.tags] or roller.rows(TABLE)[-1:]
            unmet = [boss.text for boss in bosses if boss.text not in stocked] or [boss.text for boss in bosses]
            chosen = one.choose("kind", unmet)
            kind = next(boss for boss in bosses if boss.text == chosen)
        omen = one.text("omen", f"floor/omen/{_key(kind)}", "floor/omen/any")
        facts = {"omen": omen, "boss": index == 2, "change": (changes + [""] * 3)[index]}
        met.append(denizen(one, kind) | facts | {"comes_from": stocked.get(kind.text) if index == 2 else None})
    return met


def _key(kind: Entry) -> str:
    return kind["key"] or slug(kind.text)
