"""The six characters that describe a device."""

from typing import NamedTuple, NoReturn

from gen.errors import UserError, quoted

_HEX = "0123456789ABCDEF"
_WIRELESS = {"W": "open", "w": "exploit", "N": "none"}
_ICE = {"W": "white", "B": "black"}
_DATA = {"D": "obvious", "d": "hidden", "E": "encrypted", "e": "hidden and encrypted", "0": "none"}


class Ice(NamedTuple):
    kind: str
    rating: int


class Profile(NamedTuple):
    security: int | None  # None for the site's own rating.
    wireless: str
    ice: Ice | None
    data: str
    control: bool

    def __str__(self) -> str:
        security = "I" if self.security is None else _HEX[self.security]
        ice = f"{self.ice.kind[0].upper()}{self.ice.rating}" if self.ice else "00"
        control = "C" if self.control else "0"
        return security + _letter(_WIRELESS, self.wireless) + ice + _letter(_DATA, self.data) + control

    def security_at(self, site: int) -> int:
        return site if self.security is None else self.security


def _letter(meanings: dict[str, str], meaning: str) -> str:
    return next(letter for letter in meanings if meanings[letter] == meaning)


def parse_profile(text: str) -> Profile:
    code = text.strip()
    if len(code) != 6:
        raise UserError(f"{quoted(code)} has {len(code)} characters, and a device code has 6.", fix="One is AwB400.")
    upper = [character.upper() if character.isascii() else "?" for character in code]

    def refuse(place: int, allowed: str) -> NoReturn:
        raise UserError(f"Character {place} of {quoted(code)} is '{code[place - 1]}'.", fix=f"It must be {allowed}.")

    if upper[0] not in _HEX + "I":
        refuse(1, "a Security of 0 to 9 or A to F, or I for the site's own")
    if upper[1] not in "WN":
        refuse(2, "W (wireless), w (wireless with an exploit) or N (not wireless)")
    if upper[2] not in "WB0123456":
        refuse(3, "W or B for ice, its rating of 1 to 6, or 0 for none")
    partner = "0" if upper[2] == "0" else "123456" if upper[2] in _ICE else "WB"
    if upper[3] not in partner:
        refuse(4, {"0": "0, since character 3 says there is no ice", "WB": "W or B"}.get(partner, "a rating of 1 to 6"))
    if code[4] not in _DATA:
        refuse(5, "D (obvious data), d (hidden), E (encrypted), e (both) or 0 (none)")
    if upper[5] not in "C0":
        refuse(6, "C (controls machinery) or 0")
    rating, kind = sorted(upper[2:4])
    return Profile(
        None if upper[0] == "I" else _HEX.index(upper[0]),
        _WIRELESS.get(code[1], "none"),
        Ice(_ICE[kind], int(rating)) if kind in _ICE else None,
        _DATA[code[4]],
        upper[5] == "C",
    )


def parse_security(text: str) -> int:
    ratings = {name: rating for rating in range(16) for name in (_HEX[rating], str(rating))}
    if text.strip().upper() not in ratings:
        raise UserError(
            f"Security runs from 0 (hardest) to F or 15 (easiest), and {quoted(text)} is not on that scale."
        )
    return ratings[text.strip().upper()]
