"""A Foundry module for v12 and v13, with one Adventure. It is written in v12's shapes, which v13 converts."""

import html
import io
import json
from collections.abc import Iterator, Sequence
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bs4 import BeautifulSoup

from gen.exchange.foundry_scenes import scene_of
from gen.exchange.foundry_tables import Json, RollTables, as_text, identifier
from gen.exchange.leveldb import database
from gen.exchange.numbering import Numbered
from gen.exchange.outline import Article, Outline
from gen.text import slug
from gen.version import __version__

_STAMP = {"_stats": {"coreVersion": "12.331"}}
_HIDDEN = {"ownership": {"default": 0}}
_JOURNALS = {"Places": ("place",), "People": ("person", "faction"), "Handouts": ("handout",)}
_FOLDERS = {"journal": "JournalEntry", "scenes": "Scene", "tables": "RollTable"}


def module_of_tables(tables: Sequence[Numbered], notes: list[str]) -> bytes:
    code = identifier(*(table.name for table in tables))[:5]
    return _Module(Outline(f"Tables: {tables[0].title}", "tables", code, True, "", tables=[*tables]), notes).zipped()


def module_of(outline: Outline) -> bytes:
    return _Module(outline, []).zipped()


class _Module:
    def __init__(self, outline: Outline, notes: list[str]) -> None:
        self.outline = outline
        name = slug(outline.title).encode("ascii", "ignore").decode()[:40]
        self.name = slug(f"cyberprep {name} {outline.code} {'' if outline.gm else 'players'}")
        self.tables = RollTables(outline.tables, notes, self.name)
        self.journals = {kind: self.id("journal", title) for title, kinds in _JOURNALS.items() for kind in kinds}
        self.articles = {article.id: article for article in outline.articles}
        self.files: dict[str, bytes] = {}

    def id(self, *names: object) -> str:
        """Importing overwrites whatever has the same id, so no two adventures may share one."""
        return identifier(self.name, *names)

    def zipped(self) -> bytes:
        adventure = self._adventure()
        pack = database(f"!adventures!{adventure['_id']}".encode(), json.dumps(adventure).encode())
        self.files |= {f"packs/adventure/{name}": content for name, content in pack.items()}
        self.files["module.json"] = json.dumps(self._manifest(), indent=1).encode()
        with ZipFile(buffer := io.BytesIO(), "w") as archive:
            for name, content in sorted(self.files.items()):
                (entry := ZipInfo(f"{self.name}/{name}")).external_attr = 0o644 << 16
                archive.writestr(entry, content, ZIP_DEFLATED)
        return buffer.getvalue()

    def _manifest(self) -> Json:
        pack = {"name": "adventure", "label": self.outline.title, "type": "Adventure", "path": "packs/adventure"}
        return {
            "id": self.name,
            "title": self.outline.title,
            "description": self._description(),
            "version": __version__,
            "compatibility": {"minimum": "12", "verified": "13"},
            "packs": [pack | {"ownership": {"PLAYER": "NONE", "ASSISTANT": "OWNER"}}],
        }

    def _description(self) -> str:
        return "".join(f"<p>{html.escape(line)}</p>" for line in ("Made with cyberprep.", *self.outline.credits))

    def _adventure(self) -> Json:
        scenes = [*self._scenes()]
        held = {"scenes": scenes, "journal": [*self._journal(scenes)], "tables": self.tables.documents()}
        folders = {kind: self.id("folder", kind) for kind in _FOLDERS if held[kind]}
        title, picture = self.outline.title, scenes[0]["background"]["src"] if scenes else None
        return {
            **{"_id": self.id(), "name": title, "img": picture, "caption": "", "description": self._description()},
            **{
                kind: [one | {"folder": folders[kind]} | _HIDDEN | _STAMP for one in some]
                for kind, some in held.items()
            },
            "folders": [{"_id": one, "name": title, "type": _FOLDERS[kind]} | _STAMP for kind, one in folders.items()],
            **_STAMP,
        }

    def _picture(self, name: str, png: bytes) -> str:
        self.files[f"maps/{name}.png"] = png
        return f"modules/{self.name}/maps/{name}.png"

    def _scenes(self) -> Iterator[Json]:
        for number, scene in enumerate(self.outline.scenes, 1):
            sources = [
                self._picture(f"{number}{f'-secret-{index}' if index else ''}", picture.png)
                for index, picture in enumerate((scene.picture, *scene.overlays))
            ]
            places = [one for one in self.outline.of_kind("place") if one.scope == scene.scope]
            pages = {one.link: (self.journals["place"], self.id(one.id), one.title) for one in places}
            yield scene_of(scene, self.id("scene", number), sources, pages) | {"journal": self.id("journal")}

    def _journal(self, scenes: list[Json]) -> Iterator[Json]:
        outline = self.outline
        if outline.html:
            links = [f"@UUID[Scene.{one['_id']}]{{{_label(one['name'])}}}" for one in scenes]
            links += [f"@UUID[RollTable.{self.tables.id_of(one)}]{{{_label(one.title)}}}" for one in outline.tables]
            sources = (self._picture(f"sheet-{n}", one.png) for n, one in enumerate(outline.pictures, 1))
            maps = "".join(f'<p><img src="{source}" alt="Map"></p>' for source in sources)
            pages = [(self.id("sheet"), outline.title, f"<p>{' '.join(links)}</p>{self._linked(outline.html)}")]
            yield _entry(
                self.id("journal"), outline.title, [*pages, *([(self.id("maps"), "Maps", maps)] if maps else [])]
            )
        for title, kinds in _JOURNALS.items():
            if pages := [(self.id(one.id), one.title, self._linked(one.html)) for one in outline.of_kind(*kinds)]:
                yield _entry(self.journals[kinds[0]], f"{outline.title}: {title}", pages)

    def _uuid(self, article: Article, label: str) -> str:
        page = f"JournalEntry.{self.journals[article.kind]}.JournalEntryPage.{self.id(article.id)}"
        return f"@UUID[{page}]{{{_label(label)}}}"

    def _linked(self, source: str) -> str:
        """A place's entry has a page of its own, and only a link is left where it stood."""
        page = BeautifulSoup(source, "html.parser")
        for words in page.find_all(string=True):
            words.replace_with(html.unescape(as_text(str(words))))
        for entry in page.select("[data-article]"):
            article = self.articles[str(entry["data-article"])]
            entry.name, entry.attrs, entry.string = "p", {}, self._uuid(article, article.title)
        for link in page("a"):
            target = self.articles.get(str(link.get("href")).removeprefix("#e-"))
            link.replace_with(self._uuid(target, link.get_text()) if target else link.get_text())
        for secret in page("details"):
            secret.name, secret.attrs = "section", {"class": "secret"}
        return str(page)


def _label(words: str) -> str:
    return words.replace("}", ")").replace("{", "(").replace("<", "‹").replace(">", "›")


def _entry(entry_id: str, name: str, pages: Sequence[tuple[str, str, str]]) -> Json:
    return {
        "_id": entry_id,
        "name": name,
        "pages": [
            {"_id": page_id, "name": title, "type": "text", "text": {"format": 1, "content": content}}
            | {"title": {"show": True, "level": 1}, "sort": 100 * number, "ownership": {"default": -1}, **_STAMP}
            for number, (page_id, title, content) in enumerate(pages, 1)
        ],
    }
