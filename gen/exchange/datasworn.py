"""Datasworn oracles, 0.0.10 and 0.1.0."""

import re
from collections.abc import Iterator
from typing import Any

from gen.exchange.draft import Draft, DraftRow, link
from gen.exchange.markdown import plain_markdown
from gen.exchange.notations import dice_or_none
from gen.text import listed

_DOUBLES = (*range(11, 100, 11), 100)


def oracles_in(value: Any, source: Any = None) -> Iterator[dict[str, Any]]:
    """Each table, with the nearest source above it."""
    if isinstance(value, dict):
        source = value.get("_source") or (value if "authors" in value else source)
        if value.get("type") == "oracle_rollable" or ("dice" in value and _has_ranges(value.get("rows"))):
            yield value | {"_source": source}
            return
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from oracles_in(inner, source)


def _has_ranges(rows: Any) -> bool:
    return isinstance(rows, list) and all(isinstance(row, dict) and {"min", "roll"} & row.keys() for row in rows)


def _path(identifier: str) -> str:
    return identifier.rpartition(":")[2].replace("/oracles/", "/")


def read_oracle(table: dict[str, Any], draft: Draft) -> None:
    draft.title = str(table.get("name") or "")
    draft.name = _path(table.get("_id") or "")
    draft.keys = [draft.name]
    draft.dice = dice_or_none(str(table.get("dice") or "1d100")) or ""
    if source := table["_source"]:
        authors = ", ".join(author["name"] for author in source.get("authors", ()))
        draft.credit = ", ".join(
            filter(None, (source.get("title"), authors and f"by {authors}", source.get("license")))
        )
    for row in table["rows"]:
        span, text = row.get("roll") or row, plain_markdown(row.get("text") or "")
        if span.get("min") is None:
            draft.notes.append(f"A row with no roll was left out: {text}")
            continue
        template = (row.get("template") or {}).get("text")
        if template:
            text = re.sub(r"\{\{(?:\w+[>:])??([\w:./]+)\}\}", lambda match: _link(match[1]), plain_markdown(template))
        rolls = () if template else row.get("oracle_rolls") or ()
        if any(more.get("dice") for more in rolls):
            draft.notes.append("A further roll with dice of its own now uses its table's dice.")
        if at_once := [_further(more, draft) for more in rolls if more.get("auto") is not False]:
            text += f"{'' if text.endswith(('.', '?', '!', '*')) else ':'} {'; '.join(at_once)}"
        fields = {name: plain_markdown(row[name]) for name in ("text2", "text3") if row.get(name)}
        if later := [_further(more, draft) for more in rolls if more.get("auto") is False]:
            fields["then"] = "; ".join(later)
            draft.notes.append("Further rolls that may be left for later are in the field 'then': see 'roll --fields'.")
        low, high = int(span["min"]), int(span["max"])
        if (match := table.get("match")) and (doubles := [str(one) for one in _DOUBLES if low <= one <= high]):
            fields["match"] = f"On {listed(doubles, 'or')}: {plain_markdown(match['text'])}"
            draft.notes.append("What happens on a match is in the field 'match': see 'roll --fields'.")
        draft.rows.append(DraftRow(text, [(low, high)], fields=fields))


def _further(roll: dict[str, Any], draft: Draft) -> str:
    """Several are dealt without repeats, unless duplicates are to be kept."""
    count, duplicates = min(20, roll.get("number_of_rolls") or 1), roll.get("duplicates") or "reroll"
    key = _path(roll["oracle"]) if roll.get("oracle") else draft.name
    if count > 1 and duplicates == "reroll":
        return link(key, _label(key), f"${{{count} x @}}")
    worse = " (the same twice makes it worse)" if count > 1 and duplicates == "make_it_worse" else ""
    return "; ".join([link(key, _label(key))] * count) + worse


def _label(path: str) -> str:
    return f"(roll on {path.rpartition('/')[2].replace('_', ' ')})"


def _link(identifier: str) -> str:
    return link(_path(identifier), _label(_path(identifier)))
