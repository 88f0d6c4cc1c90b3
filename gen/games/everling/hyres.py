"""Hyres, the hours of being simulated: a ghost's day, the party's purse, a concert's budget and the evening's clock."""

from gen.dice.address import Stream
from gen.games.everling.model import Concert

LAST = 23
CLIMAX = 22  # When the concert plays, the race starts or the right door opens.
POPULATION = 400_000
_DEALT = _CHOSEN = 12
_FAVOURITE_HOURS = 7
_SOLD_OUT = 9  # How many of the last hours are gone before the least popular ghost chooses.
_HOURS_TO_SPARE, _DOUBLES, _SHORTEST = 3, 3, 6


def day(rank: int, stream: Stream, awake_in: int = 0) -> list[int]:
    """How many of each hyre a ghost holds, from 1 to 23. One that is dealt can be fixed."""
    dealt = sorted(stream.shuffled(range(LAST)), key=lambda hour: hour + 1 != awake_in)[:_DEALT]
    latest = LAST - (rank - 1) * (_SOLD_OUT + 1) // POPULATION
    chosen = [latest - 1 - stream.below(_FAVOURITE_HOURS) for _ in range(_CHOSEN)]
    return [(dealt + chosen).count(hour) for hour in range(LAST)]


def first_hyre(moves: int) -> int:
    """Late enough that the party can afford only a few delays."""
    return LAST + 1 - max(_SHORTEST, moves + _HOURS_TO_SPARE)


def purse(start: int, moves: int, stream: Stream) -> list[int]:
    """One for each move that must be made, with an hour missing among them, and three more. None is late."""
    hours = [*range(start, start + max(_DOUBLES, moves) + 1)]
    hours.remove(stream.choice(hours[2:-1]))
    return sorted([*hours, *hours[-_DOUBLES:]])


def deadlines(start: int, count: int) -> list[int]:
    """Evenly spread hyres for the steps of the clock, all before the climax. The last is maintenance."""
    early = [start + (CLIMAX - 1 - start) * step // (count - 1) for step in range(1, count)]
    return [*early, LAST + 1][:count]


def set_budget(concert: Concert, short: int, stream: Stream) -> None:
    """Guests and benefactors leave it that much short."""
    concert.guests, concert.benefactors = 10 * stream.between(4, 30), stream.between(5, 10)
    concert.pledge, concert.short = stream.between(3, 8), short
    concert.needed = needed = concert.guests + concert.benefactors * concert.pledge + short
    avatars, telekinesis = (needed * stream.between(15, 30) // 100 for _ in range(2))
    concert.spending = {"sound": needed - avatars - telekinesis, "avatars": avatars, "telekinesis": telekinesis}
