"""A network diagram as SVG."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from gen.maps import svg
from gen.maps.lettering import shortened, width_of
from gen.maps.network import INTERNET
from gen.maps.plan import Box

_TAGS = {"trap": "TRAP", "choke": "CHOKE", "objective": "GOAL", "edge": "SHUT"}
_DASHES = (0.35, 0.25)
_KEY, _OLD_WIDTH = 1.9, 8.4
_SMALLEST = 0.74  # 7 points, across a page.


def draw_network(site: dict[str, Any], zones: Sequence[str] = (), link_prefix: str | None = None) -> str:
    """Only format 1 stood its devices in a column for each of the `zones`."""
    diagram = site["diagram"]
    zones = () if "air_gap" in diagram else zones
    width, height = diagram["size"]
    on_routes = {frozenset(pair) for route in site["routes"] for pair in pairwise(route["devices"])}
    lefts = [0.5 + index * (_OLD_WIDTH + 3) for index in range(len(zones))]
    elements = [svg.path((svg.rectangle(x - 0.5, 0, _OLD_WIDTH + 1, height) for x in lefts), svg.GREY)]
    elements += [svg.text(zone.upper(), x + _OLD_WIDTH / 2, 1, 0.9) for zone, x in zip(zones, lefts, strict=True)]
    if gap := diagram.get("air_gap"):
        elements.append(svg.path([svg.rectangle(gap + 0.3, 0, width - gap - 0.3, height)], svg.GREY))
        elements.append(svg.text("AIR GAP: WALK TO IT", width, height + 1.1, 0.85, anchor="end"))
    labels = {key: place.get("label") or key for key, place in (site["rooms"] | site.get("places", {})).items()}
    for radio in (False, True):
        for routed in (False, True):
            lines = [
                svg.line(line["points"])
                for line in diagram["lines"]
                if (line["between"] in site["radio"], frozenset(line["between"]) in on_routes) == (radio, routed)
            ]
            elements.append(svg.path(lines, width=0.24 if routed else 0.08, dashes=_DASHES if radio else ()))
    for name, place in diagram["boxes"].items():
        box = Box(*place)
        elements += _cloud(box) if name == INTERNET else _device(box, name, site["devices"][name], labels)
        if link_prefix is not None and name != INTERNET:
            elements.append(svg.link(link_prefix + name, svg.rectangle(*box)))
    return svg.drawing(Box(0, 0, width, height + _KEY), "Network", [*elements, *_key(height + 1.1)])


def _cloud(box: Box) -> Iterator[str]:
    x, y = box.x + box.width / 2, box.y + box.height / 2
    puffs = [
        svg.circle(x + across, y + down, radius)
        for across, down, radius in (
            (-3.3, 0.1, 0.9),
            (-1.9, -0.2, 1.1),
            (-0.3, -0.1, 1.3),
            (1.5, -0.15, 1.15),
            (3.2, 0, 1),
            (-1.8, 0.4, 0.9),
            (1.7, 0.4, 0.9),
        )
    ]
    yield svg.path(puffs, "#000", 0.16)
    yield svg.path(puffs, "#fff")
    yield svg.text("INTERNET", x, y, 0.85)


def _device(box: Box, letter: str, device: dict[str, Any], labels: dict[str, str]) -> Iterator[str]:
    role, ice = device["role"], device["ice"]
    paper, ink = ("#000", "#fff") if role == "objective" else ("#fff", "#000")
    dashes = _DASHES if role == "trap" else ()
    yield svg.path([svg.rectangle(*box)], paper, 0.22 if role == "choke" else 0.08, dashes=dashes)
    name, room = device["name"], box.width - 0.5
    font = "Archivo-Bold" if width_of(name, "Archivo-Bold") * _SMALLEST <= room else "Charter-Regular"
    size = max(_SMALLEST, min(0.85, room / width_of(name or " ", font)))
    yield svg.text(shortened(name, font, room / size + 0.01), box.x + 0.3, box.y + 0.72, size, font, ink, "start")
    yield svg.text(letter, box.x + 0.3, box.y + 1.85, 1.05, "GeistMono-Bold", ink, "start")
    yield svg.text(device["code"], box.x + 1.25, box.y + 1.85, 0.78, "GeistMono-Regular", ink, "start")
    tag = _TAGS.get(role) or (f"in {label}" if len(label := labels.get(device["room"], "")) in (1, 2) else "")
    font = "Archivo-Bold" if role in _TAGS else "Charter-Regular"
    yield svg.text(tag, box.x + 4.3, box.y + 1.85, _SMALLEST, font, ink, "start")
    if ice:
        yield from _ice(box.x + box.width - 0.9, box.y + 1.83, ice["kind"], str(ice["rating"]), ink)


def _ice(x: float, y: float, kind: str, rating: str, edge: str = "#000") -> Iterator[str]:
    paper, ink = ("#000", "#fff") if kind == "black" else ("#fff", "#000")
    yield svg.path([svg.polygon([(x - 0.72, y), (x, y - 0.64), (x + 0.72, y), (x, y + 0.64)])], paper, 0.07, edge)
    yield svg.text(rating, x, y, _SMALLEST, ink=ink)


def _key(y: float) -> Iterator[str]:
    for x, width, dashes, meaning in (
        (0.0, 0.08, (), "Cable"),
        (7, 0.08, _DASHES, "Radio"),
        (14, 0.24, (), "On a route"),
    ):
        yield svg.path([svg.line([(x, y), (x + 2.2, y)])], width=width, dashes=dashes)
        yield svg.text(meaning, x + 2.7, y, 0.9, "Charter-Regular", anchor="start")
    for x, kind, meaning in ((23, "white", "White ice, 3 times in 6"), (35, "black", "Black ice")):
        yield from _ice(x, y, kind, "3")
        yield svg.text(meaning, x + 1.1, y, 0.9, "Charter-Regular", anchor="start")
