"""The drawings that a template can ask for."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from markupsafe import Markup

# Name in templates: module, function, and whether it is a map that --format png writes.
_DRAWINGS = {
    "plan": ("plan_drawing", "draw_plan", True),
    "legend": ("plan_drawing", "draw_legend", False),
    "dice": ("dice_faces", "draw_dice", False),
    "network": ("network_drawing", "draw_network", True),
    "city": ("city", "draw_city", True),
    "day": ("city", "draw_day", False),
    "street": ("street", "draw_street", False),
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
            if self._low_ink and name == "plan":
                named["low_ink"] = True
            drawing = getattr(import_module(f"gen.maps.{module}"), function)(*arguments, **named)
            if is_map:
                self.maps.append(drawing)
            return Markup(drawing)

        return draw
