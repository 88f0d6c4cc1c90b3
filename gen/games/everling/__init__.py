"""Runehack: Everling, a city of digital ghosts."""

from gen.games.sheet import Option, Sheet

SHEETS = [
    Sheet(
        "everling",
        "An outing through a four-dimensional city of digital ghosts.",
        "gen.games.everling.outing",
        (
            Option("stops", "How many stops, from 5 to 7. Six or seven if left out.", None, (5, 7)),
            Option("district", 'Detail one district, such as "upper south east charm", or "centre".'),
            Option(
                "shape",
                "search, concert, race or getaway. Rolled if left out.",
                choices=("search", "concert", "race", "getaway"),
            ),
        ),
        example='--district "upper south east charm"',
        played_by=__name__,
    ),
    Sheet("atlas", "All 81 districts of Everling, with a place in each.", "gen.games.everling.atlas"),
]
