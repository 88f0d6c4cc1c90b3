"""What the printed kit says of the rules that `game.py` plays by."""

from typing import NamedTuple

from gen.data import Data
from gen.games.cloak.game import CEILINGS, HOPEFUL_OPSEC, PRESSURES
from gen.games.cloak.model import VARIABLES

STORED_COPY_BOXES = 4
RISK_BANDS = {case: f"{risks[0]}–{risks[-1]}" for case, risks in PRESSURES.items()}
EPILOGUE_CASES = {
    "hopeful": f"A win, opsec {HOPEFUL_OPSEC}+",
    "triumph": f"A win, opsec {HOPEFUL_OPSEC - 1} or less",
    "loss": "A loss",
}
_USUAL_ENDS = CEILINGS | {"cloak": 6, "dagger": 8}
_LONGEST = 32  # A move can read no more characters than this.


class Track(NamedTuple):
    name: str
    labels: list[int]
    start: int


def tracks(start: Data, objectives: list[Data]) -> list[Track]:
    """Each holds its starting value, and has room for all that objectives can add to it."""
    found = []
    for name in VARIABLES:
        gains = 0 if name in CEILINGS else sum(max(0, int(one["changes"].get(name, 0))) for one in objectives)
        first = int(start[name])
        end = min(_LONGEST, max(_USUAL_ENDS[name], first + gains))
        found.append(Track(name, sorted({*range(end + 1), first}), first))
    return found
