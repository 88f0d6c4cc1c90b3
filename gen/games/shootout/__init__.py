"""Gon' Click: action heroes, and enemies who never get a turn."""

from gen.games.sheet import Option, Sheet

SHEETS = [
    Sheet(
        "shootout",
        "A run of action scenes and a final target.",
        "gen.games.shootout.shootout",
        (
            Option("players", "How many heroes.", 3, (1, 6)),
            Option("scenes", "How many scenes before the target.", 5, (1, 12)),
        ),
    )
]
