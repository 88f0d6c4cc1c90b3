"""Datasworn oracles, 0.0.10 and 0.1.0."""

import re
from collections.abc import Iterator
from typing import Any

from gen.exchange.draft import Draft, DraftRow, dice_or_none, link
from gen.exchange.markdown import plain_markdown


def oracles_in(value: Any, source: Any = None) -> Iterator[dict[str, Any]]:
    """Each table, with the nearest source above it."""
    if isinstance(value, dict):
        source = value.get("_source") or (value if "authors" in value else source)
        if value.get("type") == "oracle_rollable" or ("rows" in value and "dice" in value):
            yield value | {"_source": source}
            return
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from oracles_in(inner, source)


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
        further = [
            _link(more["oracle"]) if more.get("oracle") else link(draft.name, "roll again")
            for more in (() if template else row.get("oracle_rolls") or ())
            for _ in range(min(20, more.get("number_of_rolls") or 1))
        ]
        if any(more.get("dice") for more in row.get("oracle_rolls") or ()):
            draft.notes.append("A further roll with dice of its own now uses its table's dice.")
        text += f"{'' if text.endswith(('.', '?', '!', '*')) else ':'} {'; '.join(further)}" if further else ""
        fields = {name: plain_markdown(row[name]) for name in ("text2", "text3") if row.get(name)}
        draft.rows.append(DraftRow(text, [(int(span["min"]), int(span["max"]))], fields=fields))


def _link(identifier: str) -> str:
    path = _path(identifier)
    return link(path, f"(roll on {path.rpartition('/')[2].replace('_', ' ')})")
