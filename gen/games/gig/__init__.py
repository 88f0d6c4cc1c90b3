"""Play It by Cheer!: a band reads a crowd."""

from gen.games.sheet import Option, Sheet

SHEETS = [
    Sheet(
        "gig",
        "A venue, and a crowd with hidden tastes for a band to read.",
        "gen.games.gig.gig",
        (
            Option("songs", "How many songs on the set list.", 6, (1, 12)),
            Option("genre", "What the crowd came for: see 'tables show gig/genre'. Rolled if left out."),
        ),
    )
]
