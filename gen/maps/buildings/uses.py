"""What the letters of a sketch stand for."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from gen.errors import UserError, nearest, quoted

ZONES = ("street", "public", "staff", "secure", "vault")  # From the outside inwards.
ROOMS = ("rooms", "hall", "entrance", "back", "vault")
SHAFTS = ("stair", "lift")
OUTSIDE = ("street", "yard")
OPEN_AIR = ("court", "roof", "deck", "balcony")
SCENERY = ("void", "block", "water", "track", "road", "lawn", "solid", "neighbour", "nothing")
INDOORS = (*ROOMS, "corridor", *SHAFTS, "void", "blank")  # Blank is what the players' plan leaves out.
ONE_EACH = ("street", "yard", "entrance", "back", "vault")
SHAPES = ("round", "circular", "bevelled", "pointed")
_TRAITS = (*SHAPES, "fenced", "covered", "blind", "open", "paved")
_WHATS = (*ROOMS, "corridor", *SHAFTS, *OUTSIDE, *OPEN_AIR, *SCENERY)
_FIXED_ZONES = {"street": "street", "yard": "street", "entrance": "public", "back": "staff", "vault": "vault"}

STANDARD_KEY: dict[str, Any] = {
    ".": "nothing",
    "=": "street",
    "y": {"is": "yard", "furniture": "pallet, crate, barrel"},
    "E": "entrance",
    "B": "back",
    "V": "vault",
    "H": "public hall",
    "p": "public rooms",
    "s": "staff rooms",
    "x": "secure rooms",
    "l": "public corridor",
    "c": "staff corridor",
    "z": "secure corridor",
    "S": "staff stair",
    "L": "staff lift",
    "r": {"is": "staff roof", "furniture": "tank, fan, dish"},
    "b": "staff balcony",
    "v": "void",
    "k": "block",
    "g": {"is": "lawn", "furniture": "tree"},
    "n": "neighbour",
    "o": "road",
    "t": "track",
    "~": "water",
    "#": "solid",
}


class Use(NamedTuple):
    what: str
    zone: str = ""
    traits: frozenset[str] = frozenset()
    name: str = ""
    furniture: tuple[str, ...] = ()

    @property
    def is_room(self) -> bool:
        return self.what in ROOMS

    @property
    def is_place(self) -> bool:
        return self.what not in SCENERY

    @property
    def is_passage(self) -> bool:
        return self.what == "corridor" or self.what in OPEN_AIR

    @property
    def is_indoors(self) -> bool:
        return self.what in INDOORS or "covered" in self.traits

    @property
    def is_built(self) -> bool:
        """It has an edge of its own, and is not just the ground."""
        return self.is_indoors or self.what in ("block", "roof", "deck", "balcony")

    @property
    def depth(self) -> int:
        return ZONES.index(self.zone)


def read_key(typed: Mapping[str, Any]) -> dict[str, Use]:
    return {letter: _use(letter, meaning) for letter, meaning in {**STANDARD_KEY, **typed}.items()}


def _use(letter: str, meaning: Any) -> Use:
    fields = meaning if isinstance(meaning, dict) else {"is": meaning}
    if len(letter) != 1:
        raise UserError(f"A key is for single letters, not {quoted(letter)}.")
    for name in fields.keys() - {"is", "name", "furniture"}:
        raise UserError(f"The key for '{letter}' cannot use {quoted(name)}.", fix="It takes is, name and furniture.")
    words = str(fields.get("is", "")).lower().replace(",", " ").split()
    known = (*_WHATS, *ZONES[1:4], *_TRAITS)
    for word in (word for word in words if word not in known):
        raise UserError(f"The key for '{letter}' has the unknown word {quoted(word)}.", fix=nearest(word, known))
    whats = [word for word in words if word in _WHATS]
    if len(whats) != 1:
        raise UserError(f"The key for '{letter}' must say one thing that it is.", fix=f"Use: {', '.join(_WHATS)}.")
    zone = _FIXED_ZONES.get(whats[0]) or next((word for word in words if word in ZONES), "staff")
    from gen.maps.furniture import PIECES  # A job's offer needs only the names in this module.

    typed = fields.get("furniture", ())
    furniture = tuple(typed.replace(",", " ").split() if isinstance(typed, str) else map(str, typed))
    for kind in (kind for kind in furniture if kind not in PIECES):
        fix = nearest(kind, PIECES, f"It may be: {', '.join(sorted(PIECES))}.")
        raise UserError(f"The key for '{letter}' has the unknown furniture {quoted(kind)}.", fix=fix)
    return Use(
        whats[0],
        "" if whats[0] in SCENERY else zone,
        frozenset(words).intersection(_TRAITS),
        str(fields.get("name", "")),
        furniture,
    )
