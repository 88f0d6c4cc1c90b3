"""Disks & Daemons: floors of the Ideaspace, and dungeons of them."""

from gen import limits
from gen.games.sheet import Option, Sheet

_METHOD = Option("method", "How the floor is laid out.", "dice", choices=("dice", "rogue", "cube"))
_CLOCK = Option("clock", "Which clock brings encounters.", "cyberclock", choices=("cyberclock", "underclock"))

SHEETS = [
    Sheet(
        "floor",
        "A stocked 3x3 dungeon floor, with its map.",
        "gen.games.floor.floor",
        (
            Option("theme", "office, hub, warehouse, firewall, lab or suite. Rolled if left out.", table="floor/theme"),
            Option("dice", 'Nine dice rolled at the table, with x after dark ones: "4 2 5x / 1 3x 5 / 6 3 6x".'),
            _METHOD,
            Option("depth", "With --method rogue: deeper floors are darker and richer.", 1, (1, limits.FLOORS)),
            _CLOCK,
        ),
        example='--theme office --dice "4 2 5x / 1 3x 5 / 6 3 6x"',
        played_by=__name__,
    ),
    Sheet(
        "dungeon",
        "Several floors with a briefing, a thread between them and the files at the bottom.",
        "gen.games.floor.dungeon",
        (
            Option("floors", "How many floors.", 4, (1, limits.FLOORS)),
            Option(
                "order",
                "Themes in their listed order, or by d3 + floor number.",
                "listed",
                choices=("listed", "rolled"),
            ),
            _METHOD,
            _CLOCK,
        ),
        example="--floors 6 --order rolled",
        played_by=__name__,
    ),
]
