"""Telling a hook on a map: its ghosts, the four ends and the clues to them, the purse and the clock."""

from gen.errors import UserError, quoted
from gen.games.drafting import Draft
from gen.games.everling import hyres, network, places, shows
from gen.games.everling.model import SHAPES, Clue, Hook, Location, Outing, Step, Stop, Thing
from gen.marks import as_name
from gen.tables.drawing import Entry
from gen.tables.model import name_key
from gen.tables.needs import needs_of
from gen.tables.roller import Drawn, Roller

_HOLDERS = ("witness", "insider", "rival")


def draw_hook(roller: Roller, shape: str | None) -> Drawn:
    """A row that names no shape will do for any."""
    table = roller.library["everling/hook"]
    pile = table.pile()
    weights = dict(zip(pile.rows, pile.weights, strict=True))
    fitting = {row: one for row, one in weights.items() if name_key(str(row.fields.get("shape", shape))) == shape}
    return roller.drawn_among("hook", table, fitting if shape and fitting else weights)


def tell(draft: Draft, outing: Outing, drawn: Drawn, shape: str | None) -> None:
    roller = draft.roller
    own = name_key(str(drawn.row.fields.get("shape", "")))
    if own and own not in SHAPES:
        raise UserError(f"There is no shape {quoted(own)}.", drawn.row.place, f"Use one of: {', '.join(SHAPES)}.")
    outing.shape = shape or own or roller.choose("shape", SHAPES)
    cast = _cast(roller, outing)
    names = {role: stop.ghost.mention for role, stop in cast.items()} | _things(draft, outing, drawn, cast)
    _name_ends(draft, outing, drawn)
    where = {"first": "patron", "middle": "insider", "last": "target"} | {role: role for role in _HOLDERS}
    named = roller.given(**names, **{f"{slot}_place": cast[role].mention for slot, role in where.items()})
    roller.journal.path = "hook"
    row = named.filled(drawn)
    words = ("text", "reward", "secret", "finale", "hidden", "briefing", "confession", "question", "front", "sideways")
    outing.title, outing.hook = row["title"], Hook(id=outing.hook.id, options=row.texts("options"))
    for name in (*words, "wait", "lost", "company"):
        setattr(outing.hook, name, row[name])
    _give_parts(outing, row, cast)
    _lay_clues(named, outing, row, cast)
    _set_clock(roller, outing, row)
    shows.give_shape(draft.given(**names), outing, row)


def _cast(roller: Roller, outing: Outing) -> dict[str, Stop]:
    first, *_, last = outing.stops
    cast = {
        "patron": first,
        **dict(zip(_HOLDERS, network.far_apart(outing, roller.stream("hook.cast")), strict=False)),
        "target": last,
    }
    for stop in outing.stops:
        if stop.ghost.role:
            stop.ghost.doing = ""
        stop.ghost.role, stop.ghost.known_as, stop.clues = "", "", []
    for role, stop in cast.items():
        stop.ghost.role = role
    return cast


def _things(draft: Draft, outing: Outing, drawn: Drawn, cast: dict[str, Stop]) -> dict[str, str]:
    outing.things, names = [], {}
    for need in needs_of(drawn.row):
        if need.kind == "thing":
            it = Thing(id=draft.ids.new("thing"), name=need.asked, at=cast.get(need.at, cast["patron"]).ghost.entity)
            outing.things.append(it)
            names[name_key(need.role)] = as_name(it.id, it.name)
        elif need.kind == "place" or name_key(need.role) not in cast:
            fix = f"It may have things, and these people: {', '.join(cast)}."
            raise UserError(f"A hook has no room for {quoted(need.role)}.", drawn.row.place, fix)
    return names


def _name_ends(draft: Draft, outing: Outing, drawn: Drawn) -> None:
    """The hook's own candidates, the right one first. Any that it lacks are ordinary places."""
    own = [one if isinstance(one, dict) else {"name": one} for one in drawn.row.fields.get("candidates", ())]
    for index, end in enumerate([outing.stops[-1], *outing.wrong_ends]):
        entity = end.place.id or draft.ids.new("place")
        if index < len(own) and own[index].get("name"):
            end.place = Location(id=entity, name=str(own[index]["name"]))
        else:
            end.place = places.place(draft.roller.under(f"hook.candidates.{index}"), tuple(end.at), 0, entity)
    outing.stops[-1].landmark = None


def _give_parts(outing: Outing, row: Entry, cast: dict[str, Stop]) -> None:
    for end, said in zip([outing.stops[-1], *outing.wrong_ends], row.lines("candidates"), strict=False):
        if said["name"]:
            end.place.text, end.place.play = said["text"], said["wrong"]
    target = cast["target"].ghost
    target.doing, target.wants, target.offers = row["doing"], row["wants"], row["offers"]
    things = iter(outing.things)
    for need in needs_of(row.row):
        said_of = f"needs.{need.role}"
        if need.kind == "thing":
            next(things).text = row[f"{said_of}.text"]
        else:
            ghost = cast[name_key(need.role)].ghost
            ghost.known_as, ghost.doing = need.asked, row[f"{said_of}.text"] or row["doing"]
            ghost.wants, ghost.offers = (row[f"{said_of}.{name}"] or row[name] for name in ("wants", "offers"))


def _lay_clues(roller: Roller, outing: Outing, row: Entry, cast: dict[str, Stop]) -> None:
    """The right end fits all three, and each wrong one fits one. So one clue leaves two, and any two leave one."""
    lines = row.lines("clues")
    telling = [one for one in lines if one["about"] and one["is"] and one["else"]][: len(_HOLDERS)]
    for index, plain in enumerate(one for one in lines if one not in telling):
        cast[_HOLDERS[index % len(_HOLDERS)]].clues.append(plain["text"])
    for index in range(len(telling), len(_HOLDERS)):
        sign = roller.draw(f"hook.clues.{index}", "everling/sign")
        telling.append({name: sign[name] for name in ("text", "about", "is", "else", "at")})
    free = [*_HOLDERS]
    misleading = roller.stream("hook.ends").shuffled(outing.wrong_ends)
    for end in outing.ends:
        end.has = []
    for clue, decoy in zip(telling, misleading, strict=True):
        free.remove(role := name_key(clue["at"]) if name_key(clue["at"]) in free else free[0])
        cast[role].clues.insert(0, clue["text"])
        outing.hook.clues.append(Clue(clue["about"], clue["is"], cast[role].number))
        for end in outing.ends:
            end.has.append(clue["is"] if end is decoy or end is outing.stops[-1] else clue["else"])


def _set_clock(roller: Roller, outing: Outing, row: Entry) -> None:
    """Nobody starts with the hyre that the evening needs. Two of the three with clues will swap it."""
    moves, stream, steps = network.quickest(outing)[-1][1], roller.stream("hook.hyres"), row.texts("steps")
    outing.start, outing.hook.opens = hyres.first_hyre(moves), hyres.CLIMAX
    outing.purse = hyres.purse(outing.start, moves, stream)
    outing.hook.steps = [Step(*step) for step in zip(hyres.deadlines(outing.start, len(steps)), steps, strict=True)]
    lacking = [hyre for hyre in range(outing.start, hyres.LAST + 1) if hyre not in (*outing.purse, outing.hook.opens)]
    sellers = stream.shuffled(clue.stop for clue in outing.hook.clues)[:2]
    hours = network.hours_from(outing, outing.stops[0].label)
    for stop in outing.stops:
        ghost, stop.hyre = stop.ghost, outing.start + hours[stop.label]
        ghost.swaps = outing.hook.opens if stop.number in sellers or stop is outing.stops[-1] else lacking[0]
        if ghost.swaps == lacking[0]:
            lacking.append(lacking.pop(0))
        ghost.day = hyres.day(ghost.popularity, stream, ghost.swaps)
    outing.stops[-1].ghost.swaps = 0
