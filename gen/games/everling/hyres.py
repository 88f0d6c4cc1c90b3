"""Hyres, the hours of being simulated: a ghost's day, a concert's budget, and the evening's clock."""

from gen.dice.address import Stream
from gen.games.sheet import Data

LAST = 23
POPULATION = 400_000
_DEALT = _CHOSEN = 12
_FAVOURITE_HOURS = 7
_SOLD_OUT = 9  # How many of the last hours are gone before the least popular ghost chooses.
_SLACK = 4


def day(rank: int, stream: Stream, awake_in: int = 0) -> list[int]:
    """How many of each hyre a ghost holds, from 1 to 23. One that is dealt can be fixed."""
    dealt = sorted(stream.shuffled(range(LAST)), key=lambda hour: hour + 1 != awake_in)[:_DEALT]
    latest = LAST - (rank - 1) * (_SOLD_OUT + 1) // POPULATION
    chosen = [latest - 1 - stream.below(_FAVOURITE_HOURS) for _ in range(_CHOSEN)]
    return [(dealt + chosen).count(hour) for hour in range(LAST)]


def first_hyre(stops: int) -> int:
    """Late enough that the party can afford only a few delays."""
    return LAST - _SLACK - (stops - 1)


def deadlines(start: int, count: int) -> list[int]:
    """Evenly spread hyres for the steps of the clock. The last is maintenance."""
    return [start + (LAST + 1 - start) * step // count for step in range(1, count + 1)]


def budget(stream: Stream) -> Data:
    """For each hour of a concert. Guests and benefactors leave it a little short."""
    guests, benefactors, pledge = 10 * stream.between(4, 30), stream.between(5, 10), stream.between(3, 8)
    short = stream.between(3, 7)
    needed = guests + benefactors * pledge + short
    avatars, telekinesis = (needed * stream.between(15, 30) // 100 for _ in range(2))
    return {
        "length": stream.choice((1, 1, 1, 1, 1, 2, 2, 3, 4)),
        "guests": guests,
        "benefactors": benefactors,
        "pledge": pledge,
        "short": short,
        "needed": needed,
        "spending": {"sound": needed - avatars - telekinesis, "avatars": avatars, "telekinesis": telekinesis},
    }
