"""The Empire Never Ended: one evening after Philip K. Dick."""

from gen.games.sheet import Option, Sheet

SHEETS = [
    Sheet(
        "empire",
        "A whole Philip K. Dick one-shot, with Prophets and a play mat.",
        "gen.games.empire.one_shot",
        (
            Option(
                "themes", "One or two themes, such as mars,money: see 'tables show empire/theme'.", table="empire/theme"
            ),
            Option("exclude", "Themes to leave out altogether, such as drugs,sex."),
            Option("players", "How many Prophets.", 4, (1, 8)),
            Option(
                "setting",
                "street, flats, office, hovel or motel. One that suits the plot if left out.",
                table="empire/setting",
            ),
        ),
        example="--themes mars,money --exclude drugs --players 3",
        played_by=__name__,
    )
]
