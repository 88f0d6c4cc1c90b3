"""Foundry VTT RollTables, versions 10 to 13, in and out."""

import html
import json
import re
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

from gen.exchange.draft import Draft, DraftRow, dice_or_none, link, literal_slot
from gen.exchange.numbering import Numbered
from gen.tables.slots import Slot, pieces
from gen.text import BOLD

_ROLL = re.compile(r"\[\[(?:/(\w+) ?)?((?:[^\[\]]|\[[^\[\]]*\])*)\]\](?:\{([^{}]*)\})?")
_REFERENCE = re.compile(r"[@&](\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?")
_ROLL_COMMANDS = (None, "r", "roll", "gmr", "gmroll", "br", "blindroll", "sr", "selfroll", "pr", "publicroll")


def read_foundry(table: dict[str, Any], draft: Draft) -> None:
    draft.title = str(table.get("name") or "")
    draft.keys = [
        str(table.get("_id")),
        draft.title,
        *re.findall(r"RollTable\.(\w+)", json.dumps([table.get("flags"), table.get("_stats")])),
    ]
    ours = (table.get("flags") or {}).get("cyberprep", {})
    draft.name, draft.credit = ours.get("name", ""), _readable(str(table.get("description") or ""), None)
    formula = str(table.get("formula") or "")
    draft.dice = dice_or_none(formula) or ""
    if formula and not draft.dice:
        draft.notes.append(f"The formula '{formula}' cannot be rolled here, so its dice were worked out from its rows.")
    if table.get("replacement") is False:
        draft.notes.append("It draws without replacement: use 'roll --unique' for that.")
    by_origin: dict[Any, DraftRow] = {}
    for index, result in enumerate(table["results"]):
        row = DraftRow(_result_text(result, draft), weight=float(result.get("weight") or 1))
        origin = (result.get("flags") or {}).get("cyberprep", {}).get("row", f"own {index}")
        row = by_origin.setdefault(origin, row)
        if span := [int(end) for end in result.get("range") or () if end is not None]:
            row.faces.append((min(span), max(span)))
    draft.rows = list(by_origin.values())


def _result_text(result: dict[str, Any], draft: Draft) -> str:
    name, text = str(result.get("name") or ""), str(result.get("description") or result.get("text") or "")
    target = str(result.get("documentUuid") or result.get("documentId") or result.get("resultId") or "")
    kind = f"{result.get('documentCollection') or result.get('collection')} {target}"
    if target and re.search("table", kind, re.IGNORECASE):
        return link(target.rpartition(".")[2], name or _readable(text, None))
    if target:
        draft.notes.append("Links to Foundry's own documents were kept as their names.")
    text = _readable(text, draft)
    return f"**{name}**: {text}" if name and text and name != text else name or text


def _readable(markup: str, draft: Draft | None) -> str:
    def roll(match: re.Match[str]) -> str:
        command, formula, label = match[1], re.sub(r"\[.*?\]|#.*", "", match[2]).strip(), match[3]
        dice = dice_or_none(formula)
        if dice and command in _ROLL_COMMANDS and draft and not label:
            return literal_slot(formula.replace(" ", "") if "x" not in formula else dice)
        difficulty = re.search(r"\bdc=(\d+)", formula)
        words = re.sub(r"\w+=", "", re.sub(r"\b(?:dc|average|format)=\S+", "", formula)).strip()
        return label or (f"DC {difficulty[1]} {words.title()}" if difficulty else words)

    def reference(match: re.Match[str]) -> str:
        kind, target, label = match.groups()
        label = label or re.sub(r"\w+=", "", target.rpartition(".")[2].split(" apply=")[0])
        if draft and "RollTable" in kind + target:
            return link(target.split(" ")[0].rpartition(".")[2], label)
        if draft and kind.lower() != "reference":
            draft.notes.append("Links to Foundry's own documents were kept as their names.")
        return label

    text = re.sub(r"</?(?:b|strong)>", "**", markup)
    text = re.sub(r"</?(?:p|br|div|li|tr|td|h\d)\b[^<>]*>", " ", text)
    text = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text))
    return " ".join(_REFERENCE.sub(reference, _ROLL.sub(roll, text)).split())


def _identifier(name: str) -> str:
    return blake2b(name.encode(), digest_size=8).hexdigest()


def write_foundry(tables: Sequence[Numbered], notes: list[str]) -> str:
    """One table as an object, which Foundry imports; several as a list."""
    names = {table.name for table in tables}

    def shown(piece: str | Slot) -> str:
        if isinstance(piece, str):
            return html.escape(piece, quote=False)
        if piece.dice is not None and not piece.bind:
            return f"[[{_formula(piece.name)}]]"
        if piece.simple and piece.name in names:
            return f"@UUID[RollTable.{_identifier(piece.name)}]{{{piece.name}}}"
        notes.append(f"Foundry cannot roll {piece.typed}, so it is kept as text.")
        return html.escape(piece.typed)

    written = []
    for table in tables:
        notes += [f"Foundry has no place for the {', '.join(table.fields)} of '{table.name}'."] * bool(table.fields)
        results = [
            {
                "type": "text",
                "name": "",
                "text": text,
                "description": text,
                "range": [low, high],
                "weight": high - low + 1,
            }
            | {"drawn": False, "flags": {"cyberprep": {"row": index}}}
            for index, (faces, row) in enumerate(table.rows)
            for text in [BOLD.sub(r"<strong>\1</strong>", "".join(map(shown, pieces(row.text))))]
            for low, high in faces
        ]
        facts = {"_id": _identifier(table.name), "name": table.title, "description": html.escape(table.credit)}
        facts |= {"formula": _formula(table.dice)}
        written.append(
            {
                **facts,
                "replacement": True,
                "displayRoll": True,
                "results": results,
                "flags": {"cyberprep": {"name": table.name}},
            }
        )
    return json.dumps(written[0] if len(written) == 1 else written, ensure_ascii=False, indent=1) + "\n"


def _formula(dice: str) -> str:
    formula = re.sub(r"(?<!\d)d", "1d", re.sub("[x×]", "*", dice.lower()).replace("%", "100")).replace("!", "x")
    return {"1d66": "1d6*10+1d6", "1d666": "1d6*100+1d6*10+1d6"}.get(formula, formula)
