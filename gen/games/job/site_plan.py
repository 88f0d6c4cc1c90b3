"""A building as a drawn plan: labels, devices and furniture. And the part of it that anyone may know."""

from collections.abc import Callable
from math import ceil
from typing import Any

from gen.dice.address import Stream
from gen.games.job.building import Building
from gen.games.sheet import Data
from gen.maps.furnishing import Placed, Room
from gen.maps.lettering import shortened, wrapped
from gen.maps.plan import LABEL_STYLES, Plan, Point, Rect, edge_between, label_box, squares_inside
from gen.marks import withheld

_WALL = 0.2
_SYMBOLS = {"none": "door", "open": "open", "electronic": "lock", "mechanical": "pins"}
_OUTDOORS = {"street": ["barrel", "plant"], "yard": ["pallet", "crate", "barrel", "bench"]}


def draw_up(
    building: Building, site: Data, furniture: dict[str, list[str]], stream_for: Callable[[str], Stream]
) -> Plan:
    placed: Placed = {}
    labels = _lock_labels(building, site)
    marks: list[Data] = []
    for name, space in building.spaces.items():
        if space.role == "corridor":
            if space.rect.width > space.rect.height:
                labels.append(_corridor_name(name, space.rect, labels))
            continue
        steps = [square for door in building.doors for square in door.squares]
        room = Room(space.floor, steps, stream_for(name), placed)
        if name == site["third_way"]["room"] and (hatch := room.reserve(2, 2)):
            marks.append({"kind": "hatch", "at": [hatch.x, hatch.y, 0], "secret": True})
        codes = [f"{letter} {one['code']}" for letter, one in site["devices"].items() if one["room"] == name]
        labels += [label | {"secret": True} for code in codes for label in _placed(room, [code], "code", low=True)]
        # Both readers' plans have the same labels, so a name's secret words are on neither.
        title = f"{name} {withheld(site['rooms'][name]['name'])}" if name.isdigit() else name.upper()
        labels += _title(room, title, "room" if name.isdigit() else "plain")
        if name == "street":
            _park_cars(room, placed)
        room.furnish(furniture.get(name) or _OUTDOORS.get(name, []))
    spaces = [
        {"outline": space.outline, "zone": building.zone(name), "link": name.split()[0]}
        | (
            {"outdoor": True}
            if name in _OUTDOORS
            else {"shade": True}
            if building.zone(name) in ("secure", "vault")
            else {}
        )
        for name, space in building.spaces.items()
    ]
    doors = [{"edge": edge_between(*door.squares), "kind": _SYMBOLS[door.lock]} for door in building.doors]
    frame = {"size": list(building.size), "shell": [0, 0, *building.size], "wall": _WALL}
    return frame | {"spaces": spaces, "doors": doors, "furniture": placed, "labels": labels, "marks": marks}


def _lock_labels(building: Building, site: Data) -> list[Data]:
    """Each electronic lock's letter, in the corridor outside its door."""
    letters = (door["device"] for door in site["doors"] if door["lock"] == "electronic")
    labels = []
    for door, letter in zip((door for door in building.doors if door.lock == "electronic"), letters, strict=True):
        behind, (x, y) = door.squares if door.between[1].endswith("corridor") else door.squares[::-1]
        at = [x + 0.5 + 0.5 * (x - behind[0]), y + 0.5 + 0.5 * (y - behind[1])]
        labels.append({"text": letter, "at": at, "style": "tag", "secret": True})
    return labels


def _corridor_name(name: str, rect: Rect, taken: list[Data]) -> Data:
    x, y = rect.centre
    tried = [{"text": name.upper(), "at": [x + shift, y], "style": "plain"} for shift in sorted(range(-8, 9), key=abs)]
    return next(
        (one for one in tried if not any(label_box(one).overlaps(label_box(other)) for other in taken)), tried[0]
    )


def _park_cars(street: Room, placed: Placed) -> None:
    """Along the kerb, which is one square out from the buildings."""
    bounds = street.bounds
    placed["kerb"] = [[x, bounds.y + 1, 0] for x in range(bounds.x, bounds.right)]
    street.free -= {(x, bounds.y + 1) for x in range(bounds.x, bounds.right)}
    for x in street.stream.shuffled(range(bounds.x + 1, bounds.right - 3, 4))[:3]:
        if Rect(x, bounds.y + 2, 3, 2).squares() <= street.free:
            placed.setdefault("car", []).append([x, bounds.y + 2, 1])
    street.free = {square for square in street.free if square[1] == bounds.y}


def _title(room: Room, title: str, style: str) -> list[Data]:
    font, size = LABEL_STYLES[style][:2]
    for squares in range(room.bounds.width, 3, -1):
        ems = (squares - 0.6) / size
        lines = wrapped(title, font, ems)
        lines = lines if len(lines) < 3 else [lines[0], shortened(" ".join(lines[1:]), font, ems)]
        if labels := _placed(room, lines, style):
            return labels
    return _placed(room, title.split()[:1], style)


def _placed(room: Room, lines: list[str], style: str, *, low: bool = False) -> list[Data]:
    boxes = [label_box({"text": line, "at": (0, 0), "style": style}) for line in lines]
    patch = room.reserve(ceil(max(box.width for box in boxes) + 0.4), len(lines), low=low)
    if not patch:
        return []
    top = patch.centre[1] - (len(lines) - 1) * boxes[0].height / 2
    return [
        {
            "text": line,
            "at": [round(patch.x + 0.25 + box.width / 2, 3), round(top + row * box.height, 3)],
            "style": style,
        }
        for row, (line, box) in enumerate(zip(lines, boxes, strict=True))
    ]


def public_part(plan: Plan) -> Plan:
    """The street, the yard and the public rooms. The rest of the building is one blank shape."""
    shown = [space for space in plan["spaces"] if space["zone"] in ("street", "public")]
    seen = {square for space in shown for square in squares_inside(space["outline"])}
    columns: dict[int, list[float]] = {}
    for space in plan["spaces"]:
        xs, ys = zip(*space["outline"], strict=True)
        for x in range(int(min(xs)), int(max(xs))) if space not in shown else ():
            columns.setdefault(x, []).extend((min(ys), max(ys)))
    top: list[Point] = [(x + side, min(columns[x])) for x in sorted(columns) for side in (0, 1)]
    bottom: list[Point] = [(x + side, max(columns[x])) for x in sorted(columns) for side in (0, 1)]
    blank = {"outline": list(dict.fromkeys(top + bottom[::-1]))}

    def visible(at: Any) -> bool:
        return (int(at[0]), int(at[1])) in seen

    def beside_seen(edge: list[int]) -> bool:
        return visible(edge) or visible((edge[0] - (edge[0] == edge[2]), edge[1] - (edge[1] == edge[3])))

    centre = [(top[0][0] + top[-1][0]) / 2, max(columns[min(columns) + 2]) - 6]
    labels = [label for label in plan["labels"] if visible(label["at"]) and not label.get("secret")]
    return {
        **{key: plan[key] for key in ("size", "shell", "wall")},
        "spaces": [*shown, blank],
        "doors": [door for door in plan["doors"] if beside_seen(door["edge"])],
        "furniture": {kind: spots for kind, all_ in plan["furniture"].items() if (spots := [*filter(visible, all_)])},
        "labels": [*labels, {"text": "NO PLANS ON FILE: SKETCH YOUR OWN", "at": centre, "style": "faint"}],
        "marks": [],
    }
