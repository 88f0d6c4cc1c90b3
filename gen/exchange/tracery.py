"""Tracery grammars."""

import re
from typing import Any

from gen.exchange.draft import Draft, DraftRow, link, literal_slot
from gen.text import slug

_FILTERS = {
    "a": "a",
    "s": "plural",
    "capitalize": "cap",
    "capitalizeAll": "title",
    "uppercase": "upper",
    "lowercase": "lower",
}
_ACTION = re.compile(r"\[(\w+):([^\[\]]*)\]")
_TAG = re.compile(r"#([^#\s.\[\]]+)((?:\.[^#.\s]+)*)#")
_ESCAPE = re.compile(r"\\([#\[\]\\])")


def is_grammar(value: Any) -> bool:
    rules = list(value.values()) if isinstance(value, dict) else []
    return sum(isinstance(rule, list) and all(isinstance(one, str) for one in rule) for rule in rules) > 0 or (
        bool(rules) and all(isinstance(rule, str) for rule in rules)
    )


def read_grammar(grammar: dict[str, Any]) -> list[Draft]:
    rules = {name: [rule] if isinstance(rule, str) else rule for name, rule in grammar.items()}
    texts = [
        text for options in rules.values() if isinstance(options, list) for text in options if isinstance(text, str)
    ]
    variables = {action[1] for text in texts for action in _ACTION.finditer(text)}
    drafts = []
    for name, options in rules.items():
        drafts.append(draft := Draft(name=name, keys=[name]))
        if not isinstance(options, list) or not all(isinstance(option, str | int | float) for option in options):
            draft.notes.append("It is not a list of texts.")
            continue
        draft.rows = [DraftRow(_Rule(draft, drafts, variables, rules).converted(str(option))) for option in options]
    return drafts


class _Rule:
    def __init__(self, draft: Draft, drafts: list[Draft], variables: set[str], rules: dict[str, Any]) -> None:
        self.draft, self.drafts, self.variables, self.rules = draft, drafts, variables, rules

    def converted(self, text: str) -> str:
        text = _ESCAPE.sub(lambda mark: chr(0xF0000 + ord(mark[1])), text)
        text = re.sub(r"\[#(\w+)#\]", self.inlined, text)
        # Actions written inside a tag come before it.
        text = re.sub(r"#((?:\[\w+:[^\[\]]*\])+)([^#\[\]]*)#", lambda tag: tag[1] + f"#{tag[2]}#" * bool(tag[2]), text)
        text = _TAG.sub(self.tag, _ACTION.sub(self.action, text))
        return re.sub("[\U000f0000-\U000f007f]", lambda mark: chr(ord(mark[0]) - 0xF0000), text)

    def inlined(self, call: re.Match[str]) -> str:
        """A symbol that is run for its actions. They can be copied here if there is only one set."""
        options = self.rules.get(call[1])
        if not isinstance(options, list) or not options:
            return ""
        if len(options) > 1:
            self.draft.notes.append(f"{call[0]} chooses among sets of variables, and only the first set was kept.")
        return "".join(action[0] for action in _ACTION.finditer(str(options[0])))

    def action(self, action: re.Match[str]) -> str:
        variable, value = action.groups()
        if value == "POP":
            return ""
        tag = _TAG.fullmatch(value)
        source = tag[1] if tag and not tag[2] and tag[1] not in self.variables else ""
        if not source:
            source = f"{self.draft.name}-{variable}-{len(self.drafts)}"
            self.drafts.append(
                Draft(source, keys=[source], rows=[DraftRow(_TAG.sub(self.tag, one)) for one in value.split(",")])
            )
        return link(source, "", f"${{@ as {_variable(variable)} | hide}}")

    def tag(self, tag: re.Match[str]) -> str:
        modifiers = tag[2].split(".")[1:]
        self.draft.notes += [
            f"The modifier .{name} has no match here, and was dropped." for name in modifiers if name not in _FILTERS
        ]
        filters = "".join(f" | {_FILTERS[name]}" for name in modifiers if name in _FILTERS)
        if tag[1] in self.variables and tag[1] not in self.rules:
            return literal_slot(_variable(tag[1]) + filters)
        return link(tag[1], tag[1], f"${{@{filters}}}")


def _variable(name: str) -> str:
    return slug(name).replace("-", "_")
