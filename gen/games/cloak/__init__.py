"""cloak\\dagger: a solo journalling game played with UUIDs."""

from gen.games.sheet import Option, Sheet

SHEETS = [
    Sheet(
        "cloak",
        "A printable kit for cloak\\dagger, a solo game of revolution played with UUIDs.",
        "gen.games.cloak.kit",
        (
            Option("wing", "The armed wing: minor, equal or dominant. Rolled if left out."),
            Option("group", "vanguard, alliance or federation. Rolled if left out."),
            Option("flaw", "hesitancy, egomania or paranoia. Rolled if left out."),
            Option("power", "The leading power: usa, china, europe or india. Rolled if left out."),
            Option("personages", "How many, from 3 to 6. Rolled if left out.", None, (3, 6)),
        ),
        example="--wing dominant --group vanguard",
    )
]
