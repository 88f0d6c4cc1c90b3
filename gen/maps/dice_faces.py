"""Six-sided dice with pips, light and dark."""

from collections.abc import Sequence

from gen.maps import svg
from gen.maps.plan import Box

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def draw_dice(faces: Sequence[int], dark_ones: Sequence[bool] = (), columns: int = 0) -> str:
    dice, columns = list(zip(faces, dark_ones or [False] * len(faces), strict=True)), columns or len(faces)
    bodies: dict[str, list[str]] = {"light": [], "dark": []}
    pips: dict[str, list[str]] = {"light": [], "dark": []}
    for index, (face, dark) in enumerate(dice):
        y, x = (2.3 * step + 0.15 for step in divmod(index, columns))
        shade = "dark" if dark else "light"
        bodies[shade].append(svg.rectangle(x, y, 2, 2))
        for down, across in (divmod(int(spot), 3) for spot in _PIPS[face]):
            pips[shade].append(svg.circle(x + 0.48 + across * 0.52, y + 0.48 + down * 0.52, 0.19))
    elements = [svg.path(bodies["light"], "#fff", 0.12), svg.path(bodies["dark"], "#000", 0.12)]
    elements += [svg.path(pips["light"], "#000"), svg.path(pips["dark"], "#fff")]
    title = "Dice: " + ", ".join(f"dark {face}" if dark else str(face) for face, dark in dice)
    return svg.drawing(Box(0, 0, 2.3 * columns, 2.3 * -(-len(dice) // columns)), title, elements)
