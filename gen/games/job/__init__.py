"""Cyberpunk jobs: patrons, sites, networks and crews."""

from gen.games.sheet import Option, Sheet

_SITE = (
    Option("kind", "The kind of site, such as clinic or bank: see 'tables show job/site-kind'."),
    Option("form", "The form of building, such as tower or train: see 'tables show job/form'."),
    Option("size", "small, medium, large, or a number of rooms from 8 to 24."),
    Option("security", "The site's rating, from 0 (hardest) to F or 15 (easiest)."),
    Option("skill", "The Hacking skill that routes are worked out for.", 0, (0, 10)),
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
            *_SITE,
        ),
        example="--seed tuesday --fixers 1 --offer",
        offer="gen.games.job.offer",
    ),
    Sheet(
        "site",
        "A building to break into, with its plan and network.",
        "gen.games.job.site",
        _SITE,
        example="--kind bank --size large --security 6",
    ),
    Sheet(
        "crew",
        "Ready operatives on cards to cut out, for a job or a floor.",
        "gen.games.job.crew",
        (Option("players", "How many operatives.", 4, (1, 12)),),
    ),
]
