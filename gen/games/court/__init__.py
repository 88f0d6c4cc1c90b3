"""Your Royal Slyness: court intrigue on one deck of cards."""

from gen.games.sheet import Option, Sheet

SHEETS = [
    Sheet(
        "court",
        "A royal court, its web of secrets, and private cards to cut out.",
        "gen.games.court.court",
        (Option("players", "How many courtiers.", 5, (3, 7)),),
    )
]
