"""Pay and Heat, which the game master may change, and what is worked out from them."""

import re
from copy import deepcopy
from fractions import Fraction

from gen import limits
from gen.errors import UserError, quoted
from gen.games.job.alarm import HOTTEST, arrival, shifted
from gen.games.stored import Data, saved

_PATHS = {
    "heat": "heat",
    "site.heat": "site.heat",
    "pay": "pay.offered",
    "pay.offered": "pay.offered",
    "resale": "resale",
}


def edit_number(data: Data, path: str, text: str) -> bool:
    """False if that part is not one of them."""
    path = _PATHS.get("resale" if path == "pay" and not data.get("pay") else path, "")
    holder, _, name = path.rpartition(".")
    owner = data.get(holder) if holder else data
    if not path or not owner or owner.get(name) is None:
        return False
    least, most = (1, HOTTEST) if name == "heat" else (0, limits.MONEY)
    found = re.fullmatch(r"(\d{1,13}|\d{1,3}(?:[, ]\d{3}){1,4})(?: [^\W\d]+)?", text.strip())
    if not found or not least <= (number := int(re.sub(r"\D", "", found[1]))) <= most:
        raise UserError(
            f"{'Heat' if name == 'heat' else 'Pay'} is a whole number from {least} to {most:,}, not {quoted(text)}."
        )
    owner[name] = number
    data.update(settled(data))
    return True


def settled(data: Data) -> Data:
    """With the offer and the odds following the numbers, however those were changed."""
    site = data.get("site", data)
    fee = (data.get("pay") or {}).get("offered", data.get("resale"))
    new_fee = isinstance(fee, int) and data.get("quoted") and fee != data["quoted"][0]
    heat = site.get("heat") if site else None
    new_heat = isinstance(heat, int) and 1 <= heat <= HOTTEST and saved(arrival(heat)) != site["arrival"]
    if not new_fee and not new_heat:
        return data
    data = deepcopy(data)
    if new_fee and isinstance(fee, int):
        _requote(data, fee)
    if new_heat:
        site = data.get("site", data)
        later = shifted(site["heat"], site["city"].get("shift", 0))
        site["arrival"] = saved(arrival(site["heat"]))
        site["city"] |= {"heat": later, "arrival": saved(arrival(later))}
    return data


def _requote(data: Data, fee: int) -> None:
    old_fee, old_cut = data["quoted"]
    percent = (data.get("pay") or {}).get("fixer_percent")
    share = Fraction(percent, 100) if isinstance(percent, int) else Fraction(old_cut, old_fee or 1)
    cut = round(fee * share)
    # The first two lines are the meet and the mission, which may have numbers of their own. The cut follows the fee.
    changes = [(old_fee, fee), (old_cut, cut)] if share else [(old_fee, fee)]
    for index, line in enumerate(data["offer"][2:], 2):
        if changes and (found := re.search(rf"(?<![\d,]){changes[0][0]:,}(?!,?\d)", line)):
            data["offer"][index] = f"{line[: found.start()]}{changes.pop(0)[1]:,}{line[found.end() :]}"
    data["quoted"] = [fee, cut]
    if data.get("pay"):
        data["pay"]["fixer_cut"] = cut
