"""The Heaviest Metal: junk mechs with twisting cubes for dice."""

from gen.games.sheet import Option, Sheet

SHEETS = [
    Sheet(
        "mechs",
        "A tournament of junk mechs, each with a real twisted cube.",
        "gen.games.mechs.mechs",
        (Option("rivals", "How many rival mechs.", 4, (1, 8)),),
    )
]
