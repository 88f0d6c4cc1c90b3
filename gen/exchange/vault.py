"""A folder of notes for Obsidian."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml
from bs4 import BeautifulSoup
from markdownify import MarkdownConverter

from gen.exchange.dice_roller import escaped, write_markdown
from gen.exchange.outline import Article, Outline

_FOLDERS = {"person": "People", "faction": "Factions"}
_UNFIT = re.compile(r'[][#|^:%\\/*?"<>()\x00-\x1f]')
_RESERVED = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")
_BOX = re.compile(r"[☐☒](?:\*\*)?(\w*)(?:\*\*)?")


@dataclass
class Note:
    name: str
    folder: str = ""
    properties: dict[str, Any] = field(default_factory=dict)
    sections: list[str] = field(default_factory=list)

    @property
    def link(self) -> str:
        return f"[[{self.name}]]"

    def __bytes__(self) -> bytes:
        properties = yaml.safe_dump(self.properties, allow_unicode=True, sort_keys=False, width=10**6)
        return "\n\n".join([f"---\n{properties}---", *filter(None, self.sections)]).encode(errors="replace") + b"\n"


class Vault:
    """Names are unique within it, whatever their case, so that a link needs no folder."""

    def __init__(self) -> None:
        self._notes: dict[str, Note] = {}
        self._parties: dict[str, Note] = {}
        self._pictures: dict[str, bytes] = {}

    def files(self) -> dict[str, bytes]:
        notes = {f"{note.folder}/{note.name}.md".lstrip("/"): bytes(note) for note in self._notes.values()}
        return notes | self._pictures

    def party(self, name: str, kind: str) -> Note:
        """The same note each time, so that one person's jobs are together."""
        if name not in self._parties:
            self._parties[name] = note = self._new(name, _FOLDERS[kind])
            note.properties = {"tags": [f"cyberprep/{kind}"]} | ({"aliases": [name]} if note.name != name else {})
        return self._parties[name]

    def add(self, outline: Outline, folder: str = "") -> Note:
        note = self._new(outline.title if outline.gm else f"{outline.title} for players", folder)
        note.properties = {"tags": [f"cyberprep/{_fit(outline.sheet).replace(' ', '-')}"], "sheet": outline.sheet}
        note.properties |= {"copy": outline.code} if outline.code else {}
        parties = {one.id: self.party(one.title, one.kind) for one in outline.of_kind(*_FOLDERS)}
        headings = _headings(outline.of_kind("place"))
        targets = {entity: one.name for entity, one in parties.items()}
        targets |= {entity: f"{note.name}#{heading}" for entity, heading in headings.items()}
        writer = _Writer(targets, headings)
        opening, _, rest = writer.written(outline.html).partition("\n\n## ")
        note.sections += [opening, *self._embedded(outline, note), rest and f"## {rest}"]
        note.sections += [write_markdown(outline.tables, note.name, []).strip(), *map(escaped, outline.credits)]
        for article in outline.of_kind(*_FOLDERS):
            party = parties[article.id]
            party.properties.setdefault("sheets", []).append(note.link)
            where = f", at [[{targets[article.at]}|{headings[article.at]}]]" if article.at in headings else ""
            party.sections += [f"## In {note.link}{where}", writer.written(article.html)]
        return note

    def _embedded(self, outline: Outline, note: Note) -> list[str]:
        stem = f"{note.name} {outline.code}".strip()
        names = [f"{stem} {number}.png" for number in range(1, len(outline.pictures) + 1)]
        self._pictures |= {f"Maps/{name}": one.png for name, one in zip(names, outline.pictures, strict=True)}
        return [f"![[{name}]]" for name in names]

    def _new(self, title: str, folder: str) -> Note:
        name = base = _fit(title)
        for number in range(2, len(self._notes) + 3):
            if name.casefold() not in self._notes:
                break
            name = f"{base} {number}"
        self._notes[name.casefold()] = note = Note(name, folder)
        return note


def _fit(title: str) -> str:
    """As the name of a file on any system, and as the target of a link."""
    name = " ".join(_UNFIT.sub(" ", title).split()).encode(errors="replace")[:120].decode(errors="ignore").strip(". ")
    return f"{name} note".strip() if not name or _RESERVED.fullmatch(name.partition(".")[0]) else name


def _headings(places: list[Article]) -> dict[str, str]:
    taken: dict[str, str] = {}
    for place in places:
        heading = _fit(place.title)
        taken[f"{heading} {place.id}" if heading in taken else heading] = place.id
    return {entity: heading for heading, entity in taken.items()}


class _Writer(MarkdownConverter):
    def __init__(self, targets: dict[str, str], headings: dict[str, str]) -> None:
        super().__init__(heading_style="atx", bullets="-", escape_misc=True)
        self.targets, self.headings = targets, headings

    def written(self, html: str) -> str:
        page = BeautifulSoup(html, "html.parser")
        for entry in page.select("[data-article]"):
            (heading := page.new_tag("h3")).string = self.headings[str(entry["data-article"])]
            entry.insert_before(heading)
        text = re.sub(
            r"(?<=[^\n])\\([+=])(?!=)|(?<=[^\s-] )(\d+)\\(?=[.)])|\\(&)(?= )", r"\1\2\3", self.convert_soup(page)
        )
        return re.sub(r"\n\s*\n", "\n\n", re.sub(r"(?m)(?<=\S) {2,}| +$", " ", text).replace(" \n", "\n")).strip()

    def escape(self, text: str, parent_tags: set[str]) -> str:
        """Obsidian also reads tags, comments, block ids and mathematics."""
        return re.sub(r"(?<!\\)[#$^]|%(?=%)", r"\\\g<0>", super().escape(text, parent_tags))  # type: ignore[misc]

    def convert_a(self, el: Any, text: str, parent_tags: set[str]) -> str:
        target, label = self.targets.get(el.get("href", "").removeprefix("#e-")), re.sub(r"[][|]", "", el.get_text())
        bar = "\\|" if "table" in parent_tags else "|"
        return text if not target else f"[[{target}]]" if label == target else f"[[{target}{bar}{label}]]"

    def convert_details(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return _callout("[!warning]- Secret", text.strip())

    def convert_p(self, el: Any, text: str, parent_tags: set[str]) -> str:
        """A line that starts with a box is a task. A track of them is a folded list of tasks."""
        text = re.sub(r"^\\- ", "- ", text.strip())
        boxes = [*_BOX.finditer(text)]
        if "table" in parent_tags or not boxes or not (boxes[1:] or boxes[0].start() == 0):
            return f"\n\n{text}\n\n" if "table" not in parent_tags else f" {text} "
        if not boxes[1:]:
            return f"\n\n- [ ] {_BOX.sub(lambda box: f'**{box[1]}**' if box[1] else '', text).strip()}\n\n"
        title = " ".join(_BOX.sub("", text).split()) or "Track"
        return _callout(f"[!todo]- {title}", "\n".join(f"- [ ] {box[1] or n}" for n, box in enumerate(boxes, 1)))


def _callout(title: str, text: str) -> str:
    return (
        "\n\n"
        + "\n".join(f"> {line}".rstrip() for line in [title, *re.sub(r"\n{3,}", "\n\n", text).split("\n")])
        + "\n\n"
    )
