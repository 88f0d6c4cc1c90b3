"""Drawing a YAML sheet's fields, each of which may quote those before it."""

from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from functools import reduce
from typing import Any

from gen import limits
from gen.data import Data
from gen.dice.address import key_of
from gen.document.identities import Home
from gen.document.parts import id_of, joined, matching, put, texts_by_holder
from gen.errors import Place, UserError
from gen.games.drafting import Draft
from gen.marks import as_name, as_secret, finished, outside_mentions
from gen.tables.drawing import Entry
from gen.tables.english import FILTERS
from gen.tables.model import name_key
from gen.tables.roller import Journal, Memory, Roller, drawn_from, within
from gen.tables.slots import Slot, pieces

_ID = "entity"
Scope = dict[str, Entry | str]


def homes_in(definition: Data) -> list[Home]:
    return [Home(pattern, kind, at="at", key=_ID) for pattern, kind in definition.get("homes", ())]


def build(draft: Draft, definition: Data) -> None:
    if definition["credit"]:
        draft.roller.journal.credits[definition["credit"]] = None
    drawing = _Drawing(draft, definition)
    draft.fixed("title", "")
    scope = drawing.group(draft, definition["fields"], {}, secret=False)
    if "title" not in definition["fields"]:
        drawing.value(draft.at("title"), definition["title"], scope, secret=False)


class _Drawing:
    def __init__(self, draft: Draft, definition: Data) -> None:
        self.file, self.homes, self.drawn = definition["file"], homes_in(definition), 0
        self.changed: dict[str, tuple[str, str]] = {}  # By a reroll: each name's words before and after.
        self.rebound: set[str] = set()
        journal = draft.roller.journal
        self.held = journal.memory.held
        self.earlier = Roller(Journal(journal.library, journal.seed, Memory(forced=self.held)))

    def group(self, draft: Draft, recipes: Data, outer: Scope, *, secret: bool) -> Scope:
        """Later fields can use what earlier ones bound with `as`, and those fields by name if no table has it."""
        scope, path = dict(outer), draft.roller.path("")
        if draft[""] is None:
            draft[""] = {}
        for home in (home for home in self.homes if fnmatchcase(path, home.pattern) and _as_deep(path, home.pattern)):
            draft.identify(home.kind, key=_ID)
        for name, recipe in recipes.items():
            if draft.asked and draft[name] is None:
                continue
            hidden, before = secret or name.lower() == "secret", draft[name]
            bound = self.value(draft.at(name), recipe, scope, secret=hidden)
            if (words := _words_for(draft, name)) is not None and not draft.roller.library.find(name):
                scope[name_key(name)] = as_secret(words) if hidden else words
                if isinstance(before, str) and before != draft[name] and not id_of(draft[""]):
                    self.changed[name_key(name)] = (before, draft[name])
            scope |= bound
        return scope

    def value(self, draft: Draft, recipe: Data, scope: Scope, *, secret: bool) -> Scope:
        """Returns what it binds."""
        self.drawn += 1
        if self.drawn > limits.DRAWS:
            raise UserError(f"The sheet is over the limit of {limits.DRAWS:,} draws.", self._place(recipe))
        if "fields" in recipe:
            self.group(draft, recipe["fields"], scope, secret=secret)
        elif "text" in recipe:
            return self._text(draft, recipe, scope)
        else:
            self._list(draft, recipe, scope, secret=secret)
        return {}

    def _list(self, draft: Draft, recipe: Data, scope: Scope, *, secret: bool) -> None:
        path, count = draft.roller.path(""), len(recipe.get("items", ()))
        if "count" in recipe and draft.asked in ("", f"count.{path}"):
            count = max(0, min(Roller(draft.roller.journal).roll(f"count.{path}", recipe["count"]), limits.DRAWS + 1))
            draft.redone.append(f"count.{path}")
            items = enumerate(draft[""] or [])
            draft[""] = [item for number, item in items if number < count or draft.is_own(item)]
        elif "count" in recipe:
            count = len(draft[""])
            # The last may be asked for after an item has been deleted by hand.
            if draft.asked == joined(path, count) and any(one["part"] == draft.asked for one in self.held):
                count += 1
                draft.redone.append(draft.asked)
        if draft[""] is None:
            draft[""] = []
        for number in range(count if not draft.asked or "count" in recipe else min(count, len(draft[""]))):
            item = draft.at(str(number))
            inner = recipe.get("each") or recipe["items"][number]
            self.value(item.afresh() if item[""] is None else item, inner, scope, secret=secret)

    def _text(self, draft: Draft, recipe: Data, scope: Scope) -> Scope:
        path = draft.roller.path("")
        used = self._names_used(recipe, path) if self.changed or self.rebound else set()
        quoted = [self.changed[name] for name in used & self.changed.keys()]
        stale = bool(used & self.rebound) or any(finished(old) not in finished(draft[""]) for old, _ in quoted)
        if not draft.due(follows=draft.redone if stale else ()):
            for old, new in quoted:
                draft[""] = _requoted(draft[""], old, new)
            return self._bound_before(recipe, path, scope)
        entry = draft.roller.given(**scope).fill("", recipe["text"], self._place(recipe))
        # A row drawn whole brings its secret along, for the game master alone.
        secrets = (
            [row["secret"] for row in entry.drawn or () if row["secret"]] if ".secret" not in recipe["text"] else []
        )
        draft[""] = " ".join([entry.text, *(as_secret(f"**Secret:** {text}") for text in secrets)])
        self.rebound.update(entry.bound if draft.asked else ())
        return dict(entry.bound)

    def _names_used(self, recipe: Data, path: str) -> set[str]:
        """By the field, or by the rows that it drew."""
        rows = texts_by_holder([origin.get("row") for origin in self.held if origin["part"] == path])
        return {
            slot.name
            for text in [recipe["text"], *(t for some in rows.values() for t in some)]
            for slot in _slots(text)
        }

    def _bound_before(self, recipe: Data, path: str, scope: Scope) -> Scope:
        """From the rows and rolls that the saved document holds for it."""
        origins, bound = [origin for origin in self.held if origin["part"] == path], Scope()
        for slot in _slots(recipe["text"]):
            found = [one for one in origins if name_key(one.get("table") or one.get("dice", "")) == name_key(slot.name)]
            if found:
                origins.remove(found[0])
            if slot.bind and found:
                result = self.earlier.given(**scope).filled(drawn_from(found[0])) if "row" in found[0] else None
                words = str(found[0]["face"]) if result is None else result[slot.field or "text"]
                bound[slot.bind] = as_secret(words) if slot.secret else result if result and not slot.field else words
            elif slot.bind and slot.name in scope:
                bound[slot.bind] = scope[slot.name]
        return bound

    def _place(self, recipe: Data) -> Place:
        return Place(self.file, recipe.get("line", 0))


def _as_deep(path: str, pattern: str) -> bool:
    return path.count(".") == pattern.count(".")


def _slots(text: str) -> list[Slot]:
    return [piece for piece in pieces(text) if isinstance(piece, Slot)]


def _words_for(draft: Draft, name: str) -> str | None:
    """A text as it is, a person, place or thing by name, and a list of those by the name of one."""
    value = draft[name]
    if isinstance(value, str):
        return as_name(own, value) if name == "name" and (own := id_of(draft[""])) else value
    entities = [one for one in (value if isinstance(value, list) else [value]) if id_of(one)]
    if not entities:
        return None
    chosen = entities[key_of(draft.roller.journal.seed, name) % len(entities)]
    return as_name(id_of(chosen), chosen["name"])


def _requoted(text: str, old: str, new: str) -> str:
    return outside_mentions(text, lambda run: run.replace(old, new)) if old.strip() else text


def edited(data: Data, path: str, old: str, new: str, definition: Data) -> None:
    """Mends the fields whose own slots quote that one."""
    group, _, name = path.rpartition(".")
    recipes = [("title", definition["title"]), *_text_fields(definition, "")]
    for pattern, recipe in recipes:
        quoting = [slot for slot in _slots(recipe["text"]) if slot.name == name_key(name)]
        for where, text in matching(data, pattern) if quoting else ():
            if where != path and isinstance(text, str) and (not group or within(where, group)):
                for slot in quoting:
                    text = _requoted(text, *(_filtered(slot, words) for words in (old, new)))
                put(data, where, text)


def _filtered(slot: Slot, words: str) -> str:
    return reduce(lambda text, name: FILTERS[name](text), slot.filters, words)


def _text_fields(recipe: Data, path: str) -> Iterator[tuple[str, Data]]:
    if "text" in recipe:
        yield path, recipe
    inner = [*recipe.get("fields", {}).items(), *enumerate(recipe.get("items", ()))]
    for name, one in [*inner, *([("*", recipe["each"])] if "each" in recipe else ())]:
        yield from _text_fields(one, joined(path, name))


def settled(data: Data) -> Data:
    """Ids are not for printing."""
    return dict(_without(data, lambda name, holder: name == _ID and id_of(holder) == holder[name]))


def players(data: Data) -> Data:
    return dict(_without(data, lambda name, _: name.lower() == "secret"))


def _without(value: Any, unwanted: Callable[[str, Data], bool]) -> Any:
    if isinstance(value, dict):
        return {name: _without(item, unwanted) for name, item in value.items() if not unwanted(name, value)}
    return [_without(item, unwanted) for item in value] if isinstance(value, list) else value
