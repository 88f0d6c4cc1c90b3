"""The drawings that a template can ask for."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from markupsafe import Markup

# Name in templates: module, function, and whether it is a map that --format png writes.
_DRAWINGS = {
    "plan": ("buildings.drawing", "draw_any_plan", True),
    "symbols": ("buildings.legend", "draw_symbols", False),
    "legend": ("plan_drawing", "draw_legend", False),
    "dice": ("dice_faces", "draw_dice", False),
    "network": ("network_drawing", "draw_network", True),
    "escape": ("escape", "draw_escape", True),
    "city": ("city", "draw_city", True),
    "lines": ("transit", "draw_lines", True),
    "course": ("course", "draw_course", True),
    "setting": ("settings", "draw_setting", True),
    "boroughs": ("boroughs", "draw_boroughs", True),
    "loyalties": ("loyalties", "draw_loyalties", True),
    "day": ("release_1", "draw_day", False),
    "street": ("release_1", "draw_street", False),
    "web": ("web", "draw_web", True),
    "cube": ("cube_net", "draw_cube", False),
}


class Pictures:
    """`draw` in templates. Markdown has no place for a drawing, so there each is empty."""

    def __init__(self, medium: str, low_ink: bool) -> None:
        self._medium, self._low_ink = medium, low_ink
        self.maps: list[str] = []

    def __getitem__(self, name: str) -> Callable[..., Markup]:
        module, function, is_map = _DRAWINGS[name]

        def draw(*arguments: Any, link: str | None = None, **named: Any) -> Markup:
            if self._medium == "md":
                return Markup()
            if link is not None and self._medium == "html":
                named["link_prefix"] = link
            if self._low_ink and name in ("plan", "symbols"):
                named["low_ink"] = True
            drawer = getattr(import_module(f"gen.maps.{module}"), function)
            drawing = drawer(*arguments, **named)
            if is_map and not named.get("storey"):
                self.maps.append(drawing)
            elif named.get("storey") == 1:
                self.maps.append(drawer(*arguments, low_ink=self._low_ink))
            return Markup(drawing)

        return draw
