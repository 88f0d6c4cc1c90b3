"""Drawings of only those rooms that have been uncovered. Even the frame says nothing of the rest."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from gen.maps import svg
from gen.maps.buildings.blueprint import Blueprint, Label, has_storeys, read_blueprint
from gen.maps.buildings.drawing import draw_building
from gen.maps.buildings.views import furniture_where, one_storey, table_plan
from gen.maps.plan import Box, Plan, SavedPlan, Square, squares_inside, without_secrets
from gen.maps.plan_drawing import draw_rooms
from gen.maps.squares import bounds_of

_SMALLEST = (22, 15)  # Squares, so that one room does not fill a television.


def uncovered(plan: SavedPlan, labels: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """A caption and a drawing for each storey. `labels` has the link of each space to show, with what it is marked."""
    if not has_storeys(plan):
        yield from _of_flat_plan(without_secrets(plan), labels)
        return
    whole = read_blueprint(plan)
    marked = replace(table_plan(whole), labels=[one for one in whole.labels if one.text in labels.values()])
    for storey in whole.storeys:
        part = one_storey(marked, storey.number)
        if any(shape.link in labels for shape in part.spaces):
            yield storey.name, draw_building(_only(part, labels), points=9, bare=True)


def _only(plan: Blueprint, labels: Mapping[str, str]) -> Blueprint:
    spaces = [shape for shape in plan.spaces if shape.link in labels]
    seen = {square for shape in spaces for square in shape.squares()}
    return replace(
        plan,
        shell=_frame(seen or {(int(x), int(y)) for shape in spaces for x, y in shape.outline}),
        spaces=spaces,
        scenery=[],
        doors=[door for door in plan.doors if labels.keys() & door.between],
        windows=[window for window in plan.windows if window.link in labels],
        furniture=furniture_where(plan.furniture, seen.__contains__),
        labels=[Label(text=one.text, at=one.at, style=one.style) for one in plan.labels if one.style != "tag"],
    )


def _of_flat_plan(plan: Plan, labels: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """A way between two rooms has no link, and is seen from either."""
    rooms = [space for space in plan["spaces"] if space.get("link") in labels]
    seen = {square for space in rooms for square in squares_inside(space["outline"])}
    if not seen:
        return
    doors = [door for door in plan["doors"] if not seen.isdisjoint(_either_side(door["edge"]))]
    beyond = {square for door in doors for square in _either_side(door["edge"])}
    ways = [one for one in plan["spaces"] if "link" not in one and squares_inside(one["outline"]) & beyond]
    around = seen.union(*(squares_inside(way["outline"]) for way in ways))

    def is_seen(at: Sequence[float]) -> bool:
        return (int(at[0]), int(at[1])) in seen

    part = plan | {
        "spaces": [space | {"shade": False} for space in (*rooms, *ways)],
        "doors": [door for door in plan["doors"] if not around.isdisjoint(_either_side(door["edge"]))],
        "furniture": furniture_where(plan["furniture"], seen.__contains__),
        "marks": [mark for mark in plan["marks"] if is_seen(mark["at"])],
        "labels": [label for label in plan["labels"] if is_seen(label["at"]) and label["text"] in labels.values()],
    }
    yield "", svg.drawing(Box(*_frame(around)), "Map", draw_rooms(part))


def _either_side(edge: Sequence[float]) -> list[Square]:
    x, y, far_x, _ = map(int, edge)
    return [(x, y), (x - 1, y) if x == far_x else (x, y - 1)]


def _frame(squares: set[Square]) -> tuple[int, int, int, int]:
    box = bounds_of(squares)
    width, height = max(box.width + 4, _SMALLEST[0]), max(box.height + 4, _SMALLEST[1])
    return box.x - (width - box.width) // 2, box.y - (height - box.height) // 2, width, height
