"""Which words are still secret in a text that the game master has reworded. When in doubt, they all are."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from gen import marks

_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
_SHORTEST_QUOTE = 8  # A shorter secret, such as a number, turns up in other texts by chance.
_RELATED = 0.4


def likeness(one: str, other: str) -> float:
    old, new = [re.findall(r"\w+", marks.finished(text).casefold()) for text in (one, other)]
    return SequenceMatcher(None, old, new, autojunk=False).ratio()


def related(one: str, other: str) -> bool:
    """Whether `other` may be `one` reworded, going by the whole of it or by its public words."""
    return max(likeness(one, other), likeness(marks.withheld(one), other)) >= _RELATED


def with_quotes_hidden(text: str, secrets: Iterable[str]) -> str:
    quotable = sorted((secret for secret in secrets if len(secret) >= _SHORTEST_QUOTE), key=len, reverse=True)
    quoted = [re.escape(secret) for secret in quotable if secret in text]
    return re.sub("|".join(quoted), lambda found: marks.as_secret(found[0]), text) if quoted else text


def with_secrets_kept(earlier: str, text: str) -> str:
    """`text` is `earlier` reworded. Secret words stay secret, and so does whatever stands in their place."""
    old, hidden = _tokens(earlier)
    new = _TOKEN.findall(text)
    secret_words = {token.casefold() for token, secret in zip(old, hidden, strict=True) if secret and token[4:]}
    secret_words -= {token.casefold() for token, secret in zip(old, hidden, strict=True) if not secret}
    changes = _changes(old, new)
    # A secret that has been cut from its place may have been put somewhere else, in other words.
    cut = any(action != "equal" and sum(hidden[a:b]) > 2 * (d - c) for action, a, b, c, d in changes)
    flags: list[bool] = []
    for action, start, end, first, last in changes:
        if action == "equal":
            flags += hidden[start:end]
            continue
        # Words put in straight after a secret carry it on.
        touched = any(hidden[start:end]) or (action == "insert" and start > 0 and hidden[start - 1])
        moved = not secret_words.isdisjoint(token.casefold() for token in new[first:last])
        flags += [touched or moved or cut] * (last - first)
    return _marked(new, flags)


def with_secrets_inferred(text: str, public: str) -> str | None:
    """`text` with all that `public` leaves out marked secret, if `public` is `text` less some words."""
    tokens = _TOKEN.findall(text)
    flags = [True] * len(tokens)
    for action, start, end, _, _ in _changes(tokens, _TOKEN.findall(public)):
        if action == "equal":
            flags[start:end] = [False] * (end - start)
    marked = _marked(tokens, flags)
    return marked if marks.withheld(marked) == public else None


def _changes(old: list[str], new: list[str]) -> list[tuple[str, int, int, int, int]]:
    """As difflib gives them, but a space or a single word that happens to match does not part two changes."""
    found: list[tuple[str, int, int, int, int]] = []
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    for index, (action, start, end, first, last) in enumerate(steps):
        between = 0 < index < len(steps) - 1 and "replace" in (steps[index - 1][0], steps[index + 1][0])
        changed = action != "equal" or (between and len("".join(old[start:end]).split()) < 2)
        if changed and found and found[-1][0] != "equal":
            found[-1] = ("replace", found[-1][1], end, found[-1][3], last)
        else:
            found.append((action, start, end, first, last))
    return found


def _tokens(marked: str) -> tuple[list[str], list[bool]]:
    runs = re.split(f"[{marks.SECRET}{marks.SECRET_END}]", marks.without_names(marked))
    pairs = [(token, index % 2 == 1) for index, run in enumerate(runs) for token in _TOKEN.findall(run)]
    return [token for token, _ in pairs], [secret for _, secret in pairs]


def _marked(tokens: list[str], flags: list[bool]) -> str:
    text = "".join(marks.as_secret(token) if secret else token for token, secret in zip(tokens, flags, strict=True))
    return text.replace(marks.SECRET_END + marks.SECRET, "")
