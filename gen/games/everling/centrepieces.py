"""What each shape of evening puts on its first page, and the notebook that they all have."""

from collections.abc import Iterator, Sequence

from gen.games.everling import hyres
from gen.games.everling.model import Outing, Station
from gen.games.pages import Block, Grid, Line
from gen.text import listed, percent

FINISH = "Then leave the lines for any finish, near or far: a wrong one loses two places, and shows the right one."
STAKES = "Miss twice against it, and it seizes what or whom you bring."
_FIGHT = "Or fight (roll; a miss is a mark of corruption each): a win keeps it off for two hours."
_AT_THE_DOOR = "If it has not met them yet, it is waiting at the way in to the ending."
_SEIZED = "It seizes what or whom they bring. Buy that back for two hyres or a mark each, or there is no reward."


def notebook(question: str, headings: Sequence[str], ends: Sequence[Station], notes: Sequence[Line] = ()) -> Grid:
    rows = [
        [f"**{end.label} {end.place.name}.** {end.place.text}", *[*end.has, *[""] * len(headings)][: len(headings)]]
        for end in ends
    ]
    return Grid(question, ("One of these", *headings), (100 - 15 * len(headings), *[15] * len(headings)), rows, notes)


def solution(outing: Outing) -> Line:
    clues = [f"{outing.numbered(one.stop).ghost.id} ({one.stop}) gives **{one.means}**" for one in outing.hook.clues]
    return Line(f"{'; '.join(clues)}. One clue leaves two; any two leave **{outing.stops[-1].label}**.", "The answer:")


def ledger(outing: Outing) -> Grid:
    concert, show = outing.concert, outing.numbered(outing.concert.stop)
    costs = listed(f"{name} {cost}" for name, cost in concert.spending.items())
    rows = [
        ["**Needed**", f"For {costs}", str(concert.needed)],
        ["Guests", "Each gives one, and keeps one to attend", f"-{concert.guests}"],
        [
            "Benefactors",
            f"{concert.benefactors}, led by {concert.benefactor}, give {concert.pledge} each",
            f"-{concert.benefactors * concert.pledge}",
        ],
        ["**Short by**", "To be raised from these:", f"**{concert.short}**"],
    ]
    for stop in (stop for stop in outing.stops if stop.ghost.pledge):
        terms = "At the ending, unless it says otherwise" if stop is outing.stops[-1] else "For a favour"
        rows.append([f"{stop.ghost.id} ({stop.label})", terms, str(stop.ghost.pledge)])
    rows.append(["The party", "Any two hyres from the purse", "1"])
    notes = [
        Line(f"{concert.text} It plays at {show.place.name} ({show.label}); the party must be back, and awake."),
        Line(concert.snag, "Snag, on the night:"),
        Line(f"{concert.flop} It counts as not played, and there is no reward.".strip(), "If it is short:"),
    ]
    title = f"The ledger for {concert.title}"
    return Grid(
        title, ("Who", "Terms", f"Hyre {concert.hyre}s"), (20, 68, 12), rows, [one for one in notes if one.text]
    )


def timetable(outing: Outing) -> Grid | None:
    if not (hunter := outing.hunter):
        return None
    notes = [
        Line(hunter.text),
        Line(
            "Until the ending it keeps to the numbered stops. The diagram has its hours, in black tabs.", style="note"
        ),
    ]
    widths = (10, *[90 / len(hunter.rounds)] * len(hunter.rounds))
    row = ["Stop", *(f"**{label}**" for label in hunter.rounds.values())]
    return Grid(
        f"On your trail: {hunter.name}", ("Hyre", *hunter.rounds), widths, [row], [one for one in notes if one.text]
    )


def the_hunter(outing: Outing) -> Iterator[Block]:
    if hunter := outing.hunter:
        meeting = Line(
            f"{hunter.caught} {_FIGHT} {_AT_THE_DOOR}", "If the party ends an hour at a stop whose black tab has it:"
        )
        trick = Line(f"{hunter.trick} Its later hours are then one late.", "Once:")
        yield Block([meeting, Line(_SEIZED, "At a second miss:"), trick], hunter.name)


def race_rule(riders: int) -> str:
    gains = "10+ gains two places, 7 to 9 one, and a miss loses one"
    return f"On lent boards, start last of {riders} and roll for each leg, at +2 at most: {gains}."


def the_race(outing: Outing) -> Iterator[Block]:
    race, is_main = outing.race, outing.shape == "race"
    where = outing.numbered(race.stop)
    crew = f"Hoverboarders, at {where.place.name} ({where.label}). Armband: {race.armband}. {race.nature}"
    through = [f"Leg {n}, through {clue.stop}:" for n, clue in enumerate(outing.hook.clues, 1)] if is_main else []
    legs = [
        Line(leg, label, style="tick")
        for leg, label in zip(race.legs, [*through, *[""] * len(race.legs)], strict=False)
    ]
    odds = listed(f"{percent(chance)} at +{bonus}" for bonus, chance in enumerate(race.p_qualify))
    rule = f"{race_rule(race.riders)} The chance of fourth or better is {odds}."
    if is_main:
        rule += (
            f" It starts in hyre {outing.hook.opens}. Take +1 on a leg whose stop the party has visited. {FINISH} "
            "The ending is in the same hour."
        )
    else:
        rule += " That wins a lift to any stop, at once. Otherwise an hour passes."
    rule += " A winner ousts their slowest member, who bears a grudge." if race.ambitious else ""
    heading = f"The trial: {race.crew}" if is_main else f"Side-show: {race.crew}"
    lines = [Line(crew), *([Line(race.quirk, "Their way:")] if race.quirk else ()), *legs]
    yield from (
        [Block(lines, heading), Block([Line(rule)], "Riding it")] if is_main else [Block([*lines, Line(rule)], heading)]
    )


def side_shows(outing: Outing) -> Iterator[Block]:
    concert, where = outing.concert, outing.numbered(outing.concert.stop)
    if outing.shape != "concert":
        short = f"{concert.benefactor} and friends are {concert.short} hyres short."
        prize = "Pay that, or mend the snag (roll), and the whole house is asked: take any one clue."
        lines = [
            Line(f"At {where.place.name} ({where.label}), in hyre {concert.hyre}. {concert.text}"),
            Line(concert.snag, "Snag:"),
        ]
        yield Block([*(one for one in lines if one.text), Line(f"{short} {prize}")], f"Side-show: {concert.title}")
    if outing.shape != "race":
        yield from the_race(outing)


def opening_time(shape: str, hyre: int, wait: str) -> str:
    """For the players too."""
    said = {
        "concert": f"The concert is at stop 1 in hyre {hyre}, which you must hold",
        "race": f"The race starts from stop 1 in hyre {hyre}, which you must hold",
    }
    shut = wait or f"All four places are shut until hyre {hyre}."
    otherwise = f"{shut} You must hold {hyre} or {hyres.LAST} for the ending"
    return f"{said.get(shape, otherwise)}. You do not, yet."
