"""Foundry VTT RollTables, versions 10 to 13."""

import html
import json
import re
from typing import Any

from gen.exchange.draft import Draft, DraftRow, link, literal_slot
from gen.exchange.notations import from_dialect

_ROLL = re.compile(r"\[\[(?:/(\w+) ?)?((?:[^\[\]]|\[[^\[\]]*\])*)\]\](?:\{([^{}]*)\})?")
_REFERENCE = re.compile(r"[@&](\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?")
_ROLL_COMMANDS = (None, "r", "roll", "gmr", "gmroll", "br", "blindroll", "sr", "selfroll", "pr", "publicroll")


def is_table(value: Any) -> bool:
    if not isinstance(value, dict) or "results" not in value or not {"formula", "name"} & value.keys():
        return False
    return not isinstance(value["results"], list) or not any(isinstance(one, str) for one in value["results"])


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
    draft.dice = from_dialect(formula, "foundry") or ""
    if formula and not draft.dice:
        draft.notes.append(f"The formula '{formula}' cannot be rolled here, so its dice were worked out from its rows.")
    if not formula.strip():
        draft.notes.append("It has no formula, so it goes by its weights, as it would in Foundry.")
    if table.get("replacement") is False:
        draft.notes.append("It draws without replacement: use 'roll --unique' for that.")
    by_origin: dict[Any, DraftRow] = {}
    for index, result in enumerate(table["results"]):
        row = DraftRow(_result_text(result, draft), weight=float(result.get("weight") or 1))
        origin = (result.get("flags") or {}).get("cyberprep", {}).get("row", f"own {index}")
        row = by_origin.setdefault(origin if formula.strip() else index, row)
        if formula.strip() and (span := [int(end) for end in result.get("range") or () if end is not None]):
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
        dice = from_dialect(formula, "foundry")
        if dice and command in _ROLL_COMMANDS and draft and not label:
            return literal_slot(formula.replace(" ", "") if re.fullmatch(r"\dd(?!66)\d+[-+\d ]*", formula) else dice)
        difficulty = re.search(r"\bdc=(\d+)", formula)
        words = re.sub(r"\w+=", "", re.sub(r"\b(?:dc|average|format)=\S+", "", formula)).strip()
        return label or (f"DC {difficulty[1]} {words.title()}" if difficulty else words)

    def reference(match: re.Match[str]) -> str:
        kind, target, label = match.groups()
        last = target.rpartition(".")[2].split(" apply=")[0]
        if not label and re.fullmatch(r"[A-Za-z0-9]{16}", last):
            label = f"(linked {[kind, *target.split('.')][-2].lower()})"
            if draft and "RollTable" not in kind + target:
                draft.notes.append(f"The link to {target} has no label, and its name is not in this file.")
        label = label or re.sub(r"\w+=", "", last)
        if draft and "RollTable" in kind + target:
            return link(target.split(" ")[0].rpartition(".")[2], label)
        if draft and kind.lower() != "reference":
            draft.notes.append("Links to Foundry's own documents were kept as their names.")
        return label

    text = re.sub(r"</?(?:b|strong)>", "**", markup)
    text = re.sub(r"</?(?:p|br|div|li|tr|td|h\d)\b[^<>]*>", " ", text)
    text = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text))
    return " ".join(_REFERENCE.sub(reference, _ROLL.sub(roll, text)).split())
