"""A plan as others than the game master may see it: in the public records, and uncovered at the table."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from gen.maps.buildings.blueprint import Blueprint, Shape, as_plan, has_storeys, read_blueprint
from gen.maps.furnishing import Placed
from gen.maps.plan import Label, Plan, Rect, SavedPlan, Space, Square, read_plan, squares_inside, without_secrets
from gen.maps.squares import bounds_of, loops_of, regions, traced, unit_sides

NARROWEST = 18  # Squares across a storey with margins, so that its caption and scale bar fit.
_OPEN = ("street", "public")
_ON_FILE = (*_OPEN, "staff")


def public_plan(plan: SavedPlan) -> SavedPlan:
    """Walls, doors and stairs as far as the staff zone, furniture only where anyone may go, and no secure part."""
    if not has_storeys(plan):
        return _public_part_of_old_plan(read_plan(plan))
    whole = read_blueprint(plan)
    zones = {shape.link: shape.zone for shape in whole.spaces}
    on_file = [shape for shape in whole.spaces if shape.zone in _ON_FILE]
    hidden = _squares(whole, lambda shape: shape.zone not in _ON_FILE)
    private = _squares(whole, lambda shape: shape.zone not in _OPEN and shape.is_walled) | hidden
    return as_plan(
        replace(
            whole,
            spaces=[replace(shape, furniture=[]) for shape in on_file],
            scenery=[*whole.scenery, *_blanks(whole)],
            doors=[
                door if zones[door.between[1]] in _ON_FILE else replace(door, between=(door.between[0], ""))
                for door in whole.doors
                if zones[door.between[0]] in _ON_FILE
            ],
            windows=[window for window in whole.windows if zones[window.link] in _ON_FILE],
            furniture=furniture_where(whole.furniture, lambda square: square not in private),
            labels=[label for label in whole.labels if not label.secret and _square(label.at) not in hidden],
            marks=[mark for mark in whole.marks if not mark.secret],
            cameras=[camera for camera in whole.cameras if zones[camera.link] in _OPEN],
            patrol=[],
            crawls=[],
        )
    )


def defenders_plan(plan: SavedPlan) -> SavedPlan:
    """For a crew that starts inside: every room and door, and nothing secret."""
    whole = read_blueprint(plan)
    labels, marks = [one for one in whole.labels if not one.secret], [one for one in whole.marks if not one.secret]
    return as_plan(replace(whole, labels=labels, marks=marks, patrol=[], crawls=[]))


def table_plan(plan: Blueprint) -> Blueprint:
    """Every room and what is seen there, with no labels, zones, security or secret ways."""
    return replace(
        plan,
        spaces=[replace(shape, shade=False) for shape in plan.spaces],
        labels=[],
        marks=[],
        cameras=[],
        patrol=[],
        crawls=[],
    )


def one_storey(plan: Blueprint, number: int, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> Blueprint:
    """In the same grid, with its `shell` cut down to that storey. Margins are left, top, right and bottom."""
    (storey,) = (one for one in plan.storeys if one.number == number)
    box, (left, top, right, bottom) = Rect(*storey.box), margins

    def inside(at: Any) -> bool:
        return bool(box.x - 0.8 <= at[0] <= box.right + 0.2 and box.y - 0.8 <= at[1] <= box.bottom + 0.2)

    return replace(
        plan,
        shell=(
            box.x - left,
            box.y - top,
            max(box.width + left + right, NARROWEST if left else 0),
            box.height + top + bottom,
        ),
        storeys=[storey],
        spaces=[shape for shape in plan.spaces if shape.storey == number],
        scenery=[shape for shape in plan.scenery if shape.storey == number],
        doors=[door for door in plan.doors if inside(door.into)],
        windows=[window for window in plan.windows if inside(window.edge)],
        furniture=furniture_where(plan.furniture, inside),
        labels=[label for label in plan.labels if inside(label.at)],
        marks=[mark for mark in plan.marks if inside(mark.at)],
        cameras=[camera for camera in plan.cameras if inside(camera.at)],
        patrol=[line for line in plan.patrol if inside(line[0])],
        crawls=[line for line in plan.crawls if inside(line[0])],
    )


def _square(at: Any) -> Square:
    return int(at[0]), int(at[1])


def _squares(plan: Blueprint, wanted: Callable[[Shape], bool]) -> set[Square]:
    return {square for shape in plan.spaces if wanted(shape) for square in shape.squares()}


def furniture_where(furniture: Placed, wanted: Callable[[Square], bool]) -> Placed:
    kept = {kind: [at for at in spots if wanted(_square(at))] for kind, spots in furniture.items()}
    return {kind: spots for kind, spots in kept.items() if spots}


def _blanks(plan: Blueprint) -> list[Shape]:
    """The outline of each storey's secure part, with none of the walls inside it."""
    blanks = []
    for storey in plan.storeys:
        secure = [one for one in plan.spaces if one.storey == storey.number and one.zone not in _ON_FILE]
        sides = {side for shape in secure for loop in shape.loops for side in unit_sides(loop)}
        if loops := loops_of(side for side in sides if side[::-1] not in sides):
            blanks.append(Shape(outline=loops[0], holes=loops[1:], what="blank", storey=storey.number, shade=True))
    return blanks


def _public_part_of_old_plan(plan: Plan) -> Plan:
    """Format 1 has names all over its plans, so only the street, the yard and the public rooms are shown."""
    shown = [space for space in plan["spaces"] if space["zone"] in _OPEN]
    seen = {square for space in shown for square in squares_inside(space["outline"])}
    rest = {square for space in plan["spaces"] if space not in shown for square in squares_inside(space["outline"])}
    blanks: list[Space] = [{"outline": traced(region)[0]} for region in regions(rest)]
    notice: Label = {"text": "NO PLANS ON FILE: SKETCH YOUR OWN", "at": bounds_of(rest).centre, "style": "faint"}
    plan = without_secrets(plan)

    def beside_seen(edge: Sequence[float]) -> bool:
        x1, y1, x2, y2 = edge
        return _square(edge) in seen or (x1 - 1 if x1 == x2 else x1, y1 - 1 if y1 == y2 else y1) in seen

    return plan | {
        "spaces": [*shown, *blanks],
        "doors": [door for door in plan["doors"] if beside_seen(door["edge"])],
        "furniture": furniture_where(plan["furniture"], seen.__contains__),
        "labels": [*(label for label in plan["labels"] if _square(label["at"]) in seen), notice],
    }
