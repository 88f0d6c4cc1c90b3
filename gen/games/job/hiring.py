"""Looking for work, the patron and the pay: all that is rolled before the crew says yes."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count

from gen.dice.address import Stream
from gen.errors import UserError, quoted
from gen.games.job import people
from gen.games.job.model import Meet, Patron, Pay, Reaction, Search
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

_FOUND_ON = 5
_CHEATS_ON = 2


def look_for_work(fixers: int, stream: Stream) -> Search:
    """The crew's own roll counts first."""
    weeks = ([stream.between(1, 6) >= _FOUND_ON for _ in range(1 + fixers)] for _ in count())
    return next(Search(weeks=week, through_fixer=not found[0]) for week, found in enumerate(weeks, 1) if any(found))


def patron_row(roller: Roller, chosen: str | None, unfit: Sequence[str]) -> Entry:
    if chosen is None:
        rolled = roller.draw("dice", "job/patron")
        return rolled if rolled.row.has(unfit) else roller.draw("dice.again", "job/patron", prefer=unfit)
    digits = [character for character in chosen if character not in " ,-"]
    if len(digits) != 2 or not set(digits) <= set("123456"):
        raise UserError(f"--patron is a d66 result, two digits from 1 to 6 such as 45, not {quoted(chosen)}.")
    return roller.at_face("dice", "job/patron", int("".join(digits)))


def name_patron(roller: Roller, patron: Patron, name: str | None) -> None:
    roller = roller.under("patron")
    patron.name = " ".join((name or "").split()) or people.name(roller)
    patron.manner = roller.draw("manner", "job/manner").text


def give_motive(roller: Roller, patron: Patron, row: Entry) -> None:
    tables = (
        ["job/buyer"] if "rumor" in row.row.tags else [f"job/motive/{row['key'] or slug(row.text)}", "job/motive/any"]
    )
    roller.forget("patron.motive")
    motive = roller.draw("patron.motive", *tables)
    patron.role, patron.perk = motive.text, motive["perk"]
    patron.alignment = people.alignment(roller.under("patron"), motive["leans"] or row["leans"])
    if not patron.motive_is_the_premises:
        patron.secret = motive["secret"]


def set_meet(roller: Roller, meet: Meet, parts: Sequence[str] = ()) -> Meet:
    """All of it, or only some `parts`."""
    if "reaction" not in parts:
        meet.place = roller.draw("meet.place", "job/meet").text
    if "place" not in parts:
        react(meet, roller.draw("meet.reaction", "job/reaction"))
    return meet


def react(meet: Meet, mood: Entry) -> None:
    meet.reaction = Reaction(roll=mood.face, text=mood.text, effect=mood["effect"], walks="walks" in mood.row.tags)


def base_pay(tier: Entry, monthly_spend: int) -> int:
    try:
        return round(Fraction(tier["months"]) * monthly_spend)
    except (ValueError, ZeroDivisionError):
        raise UserError(f"'months' must be a number, not {quoted(tier['months'])}.", tier.row.place) from None


def pay(roller: Roller, base: int) -> Pay:
    modifier = named = roller.roll("pay.modifier_roll", "2d6")
    if modifier == _CHEATS_ON:
        named = roller.roll("pay.price_roll", "2d6")
        named = 12 if named == _CHEATS_ON else named
    offered = round(Fraction(base * roller.at_face("pay.percent", "job/offer", named).number(), 100))
    return Pay(
        base=base,
        modifier_roll=modifier,
        price_roll=named,
        offered=offered,
        fixer_cut=0,
        betrayal=modifier == _CHEATS_ON,
    )
