"""The plan of a shop or a flat: a front room and two behind it. It can be drawn in plain text too."""

from collections.abc import Sequence
from string import ascii_lowercase

from gen.dice.address import Stream
from gen.maps.furnishing import Placed, Room
from gen.maps.furniture import footprint
from gen.maps.plan import Doorway, Label, Plan, Rect, Space, edge_between, edge_of
from gen.maps.squares import walls


def small_premises(furniture: Sequence[Sequence[str]], stream: Stream) -> Plan:
    """`furniture` is for each of the three rooms. The street is at the bottom."""
    width, front, back = stream.between(10, 14), stream.between(5, 7), stream.between(3, 4)
    split = stream.between(4, width - 4)
    rects = [Rect(1, 1 + back, width, front), Rect(1, 1, split, back), Rect(1 + split, 1, width - split, back)]
    spots = [stream.between(2, width - 1), stream.between(2, split - 1), stream.between(split + 2, width - 1)]
    crossings = [((spots[0], back + front), (spots[0], back + front + 1)), ((spots[1], back), (spots[1], back + 1))]
    crossings.append(((spots[2], back), (spots[2], back + 1)) if stream.chance(1, 2) else ((split, 2), (split + 1, 2)))
    crossings.append(((spots[2], 0), (spots[2], 1)))
    placed: Placed = {}
    labels: list[Label] = []
    for number, (rect, kinds) in enumerate(zip(rects, furniture, strict=True), 1):
        room = Room(rect.squares(), [square for pair in crossings for square in pair], stream, placed)
        labels.append(
            {"text": str(number), "at": (room.reserve(2, 2) or room.reserve(1, 1) or rect).centre, "style": "key"}
        )
        room.furnish(kinds, sparse=True)
    size = [width + 2, front + back + 2]
    doors: list[Doorway] = [{"edge": edge_between(*pair), "kind": "door"} for pair in crossings]
    spaces: list[Space] = [{"outline": rect.outline()} for rect in rects]
    return {
        "size": size,
        "shell": [0, 0, *size],
        "spaces": spaces,
        "doors": doors,
        "furniture": placed,
        "labels": labels,
        "marks": [],
    }


def as_text(plan: Plan) -> list[str]:
    """Three characters to a square. Furniture is a letter of its name, and a door is a gap."""
    width, height = plan["size"]
    rows = [[" "] * (3 * width) for _ in range(height + 3)]
    lines = sorted({int(y) for wall in walls(plan) for _, y in wall if wall[0][1] == wall[1][1]})

    def row_of(y: float) -> int:
        """Each wall that runs across has a row of its own."""
        return int(y) + sum(line <= y for line in lines) - 1

    letters: dict[str, str] = {}
    for kind, places in plan["furniture"].items():
        name = kind.removeprefix("small-")
        letters[name] = next(
            one for one in name[0] + name[0].upper() + name + ascii_lowercase if one not in (*letters.values(), "-")
        )
        for x, y, turns in places:
            for left, top in Rect(int(x), int(y), *footprint(kind, int(turns))).squares():
                rows[row_of(top)][3 * left + 1 : 3 * left + 3] = letters[name] * 2
    for (x1, y1), (x2, y2) in sorted(walls(plan), key=lambda wall: wall[0][1] != wall[1][1]):
        if y1 == y2:
            rows[row_of(y1) - 1][3 * int(x1) : 3 * int(x2) + 1] = f"+{'-' * (3 * int(x2 - x1) - 1)}+"
        else:
            for y in range(int(y1), int(y2)):
                rows[row_of(y)][3 * int(x1)] = "|"
            for y in {y1, y2}.intersection(lines):
                rows[row_of(y) - 1][3 * int(x1)] = "+"
    for label in plan["labels"]:
        rows[row_of(label["at"][1] - 0.5)][int(3 * label["at"][0])] = label["text"]
    kinds = ", ".join(f"{letter} {name}" for name, letter in letters.items())
    front = 3 * int(edge_of(plan["doors"][0])[0][0])
    return [*(line for row in rows if (line := "".join(row).rstrip())), f"{' ' * front} street", f"   {kinds}"]
