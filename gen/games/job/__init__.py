"""Cyberpunk jobs: patrons, sites, networks and crews."""

from gen.games.sheet import Option, Sheet

_SYSTEM = Option(
    "system",
    "2d6, d20, percentile, neutral, or a YAML file of your own.  [default: 2d6]",
    table="job/system",
    is_path=True,
)
_SITE = (
    Option("kind", "The kind of site, such as clinic or bank: see 'tables show job/site-kind'.", table="job/site-kind"),
    Option("form", "The form of building, such as tower or train: see 'tables show job/form'.", table="job/form"),
    Option("size", "small, medium, large, or a number of rooms from 8 to 24."),
    Option("security", "The site's rating, from 0 (hardest) to F or 15 (easiest)."),
    Option("skill", "The Hacking skill that routes are worked out for.", 0, (0, 10)),
    Option("site_name", "Your own name for the site."),
    Option("owner", "Your own name for whoever owns it."),
    Option("heat", "How far off the police are: 2 for the military, 12 for nobody much.", None, (1, 40)),
    Option("city", "What is happening in the city, such as a blackout or a riot."),
    _SYSTEM,
)

SHEETS = [
    Sheet(
        "job",
        "A patron, an offer and the site to break into.",
        "gen.games.job.job",
        (
            Option("patron", "The d66 result to use, such as 45, in place of rolling."),
            Option("fixers", "How many fixers trust the crew.", 0, (0, 20)),
            Option("monthly_spend", "What the crew spends in a month, in credits.", 2500, (1, 10**9)),
            Option(
                "shape", "How it is played.", choices=("break-in", "event", "extraction", "siege", "exchange", "race")
            ),
            Option("mission", "Your own idea, to follow 'wants the crew to'."),
            Option("objective", "What it is for, such as 'the mayor's goat'."),
            Option("objective_kind", "What sort of objective.", choices=("data", "thing", "person", "machine")),
            Option("patron_name", "Your own name for the patron."),
            *_SITE,
        ),
        example="--seed tuesday --fixers 1 --offer",
        offer="gen.games.job.offer",
        played_by=__name__,
    ),
    Sheet(
        "site",
        "A building to break into, with its plan and network.",
        "gen.games.job.site",
        _SITE,
        example="--kind bank --size large --security 6",
        played_by=__name__,
    ),
    Sheet(
        "npc",
        "Somebody to talk to, at once.",
        "gen.games.job.npc",
        (Option("role", "What they are, in any words, such as bartender.", table="job/npc/role"), _SYSTEM),
        example="--role bartender",
        template="at-once",
    ),
    Sheet(
        "place",
        "Somewhere to walk into, with a small map, two people and something going on.",
        "gen.games.job.place",
        (Option("kind", "Such as bar or pawnshop: see 'tables show job/place-kind'.", table="job/place-kind"), _SYSTEM),
        example="--kind bar",
        template="at-once",
    ),
    Sheet(
        "crew",
        "Ready operatives on cards to cut out, for a job or a floor.",
        "gen.games.job.crew",
        (Option("players", "How many operatives.", 4, (1, 12)),),
    ),
]
