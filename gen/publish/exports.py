"""A document for other programs: Foundry, Obsidian and any tabletop that reads Universal VTT."""

from collections.abc import Iterator
from typing import Any

from gen.document.model import Document
from gen.document.parts import walk
from gen.document.view import View
from gen.errors import Place, UserError
from gen.exchange.numbering import Numbered
from gen.exchange.outline import Outline, Picture, Scene
from gen.games.table_view import TableView
from gen.maps.battlemaps import Battlemap, battlemaps
from gen.maps.buildings.blueprint import has_storeys
from gen.maps.plan import SavedPlan
from gen.publish.generating import game_of, table_view_of
from gen.render.png import png_of_drawing, size_of
from gen.render.style import SMALLEST_GRID, Style
from gen.render.uvtt import png_of, uvtt_of
from gen.tables.model import Row
from gen.tables.slots import escaped
from gen.text import plain

Files = Iterator[tuple[str, bytes]]


def uvtt_files(document: Document, stem: str, style: Style) -> Files:
    """An importer names the picture by what comes before the first dot, so the number goes there."""
    plans = [one for plan in _plans_in(document.data).values() for one in battlemaps(plan)]
    if not plans:
        raise UserError(f"This {document.sheet} sheet has no floor plan for a virtual tabletop.")
    name, dot, rest = stem.partition(".")
    for number, plan in enumerate(plans, 1):
        yield f"{name}{f'-{number}' if number > 1 else ''}{dot}{rest}.dd2vtt", uvtt_of(plan, style.pixels)


def storey_pictures(document: Document, stem: str, style: Style) -> Files:
    for plan in filter(has_storeys, _plans_in(document.data).values()):
        for number, storey in enumerate(battlemaps(plan), 1):
            yield f"{stem}.storey-{number}.png", png_of(storey, style.pixels)


def foundry_files(document: Document, view: View, stem: str, style: Style) -> Files:
    from gen.exchange.foundry_module import module_of

    outline = outline_for(document, view, style)
    if view.gm:
        outline.scenes = [*_scenes(document, table_view_of(document), max(SMALLEST_GRID, style.pixels))]
    yield f"{stem}.foundry.zip", module_of(outline)


def vault_files(document: Document, view: View, stem: str, style: Style) -> Files:
    from gen.exchange.vault import Vault

    (vault := Vault()).add(outline_for(document, view, style))
    yield from ((f"{stem}.obsidian/{name}", content) for name, content in vault.files().items())


def outline_for(document: Document, view: View, style: Style) -> Outline:
    from gen.publish import outlining

    if not view.gm:
        return outlining.outline_of(view, style)
    outline = outlining.outline_with_articles(document, view, table_view_of(document), style)
    for title, dice, rows in game_of(document).tables():
        numbered = [(faces, Row(escaped(text), Place(""))) for faces, text in rows]
        outline.tables.append(Numbered(title, title, dice, "", [], numbered))
    return outline


def _plans_in(data: dict[str, Any]) -> dict[str, SavedPlan]:
    """By the path of what holds each."""
    found = ((path.rpartition("."), value) for path, value in walk(data))
    return {
        holder: value
        for (holder, _, name), value in found
        if name == "map" and isinstance(value, dict) and "shell" in value
    }


def _scenes(document: Document, table: TableView, pixels: int) -> Iterator[Scene]:
    title, plans = plain(table.title), _plans_in(document.data)
    for number, (scope, plan) in enumerate(plans.items(), 1):
        for one in battlemaps(plan, with_secrets=True):
            name = one.name or (f"Floor {number}" if len(plans) > 1 else "")
            yield _scene(f"{title}: {name}" if name else title, one, scope, pixels)
    for drawing in () if plans else table.draw([sight.id for sight in table.sights]):
        png = png_of_drawing(drawing.svg)
        yield Scene(Picture(title, png, size_of(png)))


def _scene(name: str, plan: Battlemap, scope: str, pixels: int) -> Scene:
    pngs = [png_of(plan, pixels), *(png_of_drawing(svg, box.width * pixels, clear=True) for box, svg in plan.hidden)]
    picture, *overlays = (Picture(name, png, size_of(png)) for png in pngs)
    return Scene(picture, plan, scope, tuple(overlays))
