"""Hacks of One Trade: artisans fill an order."""

from gen.games.sheet import Option, Sheet

SHEETS = [
    Sheet(
        "commission",
        "An order for a workshop of artisans, with its exact odds.",
        "gen.games.commission.commission",
        (
            Option("trade", "Such as smith or baker: see 'tables show commission/trade'."),
            Option("players", "How many artisans.", 3, (1, 8)),
            Option("qualities", "How fine the item is, from 4 to 10. Rolled if left out.", None, (4, 10)),
        ),
    )
]
