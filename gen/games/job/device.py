"""One device, explained or hacked."""

from gen.dice.address import Stream, key_of
from gen.errors import UserError, nearest, quoted
from gen.games.job import odds
from gen.games.job.hacking import ROUTER, standard_ice
from gen.games.job.network import profile_of
from gen.games.job.profile import parse_profile
from gen.games.sheet import Data
from gen.tables.library import Library
from gen.tables.model import name_key
from gen.tables.roller import Journal, Memory, Roller


def read_device(
    library: Library, what: str, skill: int, site_security: int | None, hack_seed: str | None = None
) -> Data:
    """`what` is a code or a name. With a `hack_seed`, the attempt is rolled."""
    roller = Roller(Journal(library, hack_seed or "", Memory()))
    named = {name_key(row.text): row for row in roller.rows("job/device")}
    with_the_word = (one for name, one in named.items() if f"-{name_key(what)}-" in f"-{name}-")
    row = named.get(name_key(what)) or min(with_the_word, key=lambda one: "standard" not in one.row.tags, default=None)
    if not row and (len(what.strip()) > 7 or what.isalpha()):
        fix = nearest(name_key(what), named, "Give a six-character code, or a name from 'tables show job/device'.")
        raise UserError(f"{quoted(what)} is neither a device's name nor a code of 6 characters.", fix=fix)
    profile = profile_of(row) if row else parse_profile(what)
    roles = [one.text for one in roller.rows("job/network") if row and name_key(one["device"]) == name_key(row.text)]
    shut = ROUTER in roles
    security = site_security if profile.security is None else profile.security
    facts: Data = {
        "code": str(profile),
        "name": row.text if row else None,
        "does": row["does"] if row else None,
        "note": row["note"] if row else None,
        "security": security,
        "wireless": profile.wireless,
        "ice": profile.ice._asdict() if profile.ice else None,
        "data": profile.data,
        "control": profile.control,
        "skill": skill,
        "needs_exploit": shut,
        "p_success": None if security is None else str(odds.p_success(security + skill)),
        "mean_turns": None if security is None else str(odds.mean_turns(security + skill)),
    }
    if hack_seed is None:
        return facts
    if security is None:
        raise UserError(f"{profile} takes its Security from the site.", fix="Add --site-security, such as 8.")
    stream = Stream(key_of(hack_seed, "hack"))
    dice, ice = [stream.between(1, 6), stream.between(1, 6)], None
    if profile.ice:
        usual = standard_ice(roller, roles[0]) if roles else None
        mechanism, die = usual or roller.draw("ice", f"job/ice/{profile.ice.kind}"), stream.between(1, 6)
        ice = {
            "roll": die,
            "triggered": die <= profile.ice.rating,
            "name": mechanism.text,
            "effect": mechanism["effect"],
        }
    return facts | {"hack": {"dice": dice, **odds.hack(sum(dice), security + skill)._asdict(), "ice": ice}}
