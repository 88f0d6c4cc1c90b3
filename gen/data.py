"""Plain data, as JSON holds it."""

from typing import Any

Data = dict[str, Any]
