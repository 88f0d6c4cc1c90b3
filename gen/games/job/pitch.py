"""The first page's words, and the players' briefing."""

from collections.abc import Sequence

from gen.games.job.key import label_of, named, person_line
from gen.games.job.model import Job, Site
from gen.games.job.sections import bought
from gen.games.job.story import PREMISE
from gen.games.pages import Block, Line, paragraphs
from gen.games.stored import Data
from gen.text import capitalised, listed, sentence

_LEADS = {
    "place": "Where to go",
    "ice": "The network",
    "pins": "The back door",
    "third_way": "Other ways in",
    "heat": "Who answers an alarm",
    "gossip": "Gossip",
    "patron": "Who is paying, and why",
}


def lead(job: Job) -> str:
    patron, mission = f"**{job.patron.name}**", job.mission
    if job.pay or not job.site:
        return f"{patron} wants the crew to {mission.text}. {mission.deadline}"
    return f"{patron} would buy {job.site.goal.text}. {mission.text} {mission.deadline}"


def summary(site: Site, occasion: str) -> Line:
    figures = f"**Security**\xa0{site.security}. **Heat**\xa0{site.heat}."
    owned = f"{site.noun} owned by {site.owner}".lstrip()
    return Line(f"**{site.name}**, {owned}. {occasion or site.look} {figures}", "Site:", style="panel")


def meet(job: Job) -> list[Block]:
    leaning = job.patron.alignment
    sway = (
        f"{job.patron.name} holds to {leaning.plain}, and is swayed by {leaning.sway}."
        if leaning.plain
        else f"{leaning.text}."
    )
    # The second line of the offer is the lead.
    lines = [Line(text) for index, text in enumerate(job.offer) if index != 1]
    return paragraphs("The meet" if job.pay else "The rumour", [*lines, Line(sway, style="note")])


def who_wants_what(site: Site, first: Sequence[Line] = ()) -> list[Block]:
    """People have their wants in the key, so here they are only pointed to."""
    told = " ".join(line.text for line in first)
    in_it = (
        who for who in site.everyone if who.room and (who.source == PREMISE or (not who.source and who.name in told))
    )
    cast = [f"**{who.name}**, {who.role or 'head guard'}, in {label_of(site, who.room)}" for who in in_it]
    where = Line(f"{capitalised(site.goal.text)}, in {named(site, site.goal.room)}.", "The objective:")
    clues = f" Clues are in {listed(label_of(site, clue.room) for clue in site.clues)}." if site.clues else ""
    lines = [*first, where, Line(f"{'; '.join(cast)}.{clues}" if cast else "", "In the story:")]
    lines += [
        person_line(site, who)._replace(label="Off the map:", style="plain") for who in site.people if not who.room
    ]
    return paragraphs("What the crew is not told", lines)


def untold(job: Job, site: Site) -> list[Block]:
    lines = [
        Line(job.patron.secret, "The motive:" if job.pay else "The buyer:"),
        Line(job.mission.secret, "Behind it:"),
    ]
    blocks = who_wants_what(site, lines)
    blocks += paragraphs("What the city remembers", [Line(one.text) for one in job.past if not one.public])
    if cheat := job.betrayal:
        turn = f" **To turn it:** {cheat.counter}" if cheat.counter else ""
        blocks.append(Block([Line(cheat.text + turn, "The patron will cheat:", style="panel")]))
    return blocks


def twist(job: Job) -> list[Block]:
    warning = [Line(job.twist.warning, "Free warning, there or wherever the crew goes:")] if job.twist.warning else []
    return [Block([Line(job.twist.text), *warning], "The twist")]


def legwork(job: Job) -> list[Line]:
    tells = f" **Signs of the cheat:** {' '.join(job.betrayal.tells)}" if job.betrayal and job.betrayal.tells else ""
    patron = bought("The patron:" if job.pay else "The buyer:", f"the real motive.{tells}", job.patron.source)
    gossip = [bought("Gossip, a sign of the twist:", job.twist.tell, job.twist.source)] if job.twist.tell else []
    return [*gossip, patron]


def set_up(job: Job) -> str:
    """What the players must know of a job that does not start outside."""
    mission = job.mission
    if mission.shape == "siege":
        start = f"You are smuggled into room {job.site.goal.room}" if job.site else ""
        enemy = f" Expect {mission.enemy.text}." if mission.enemy else ""
        return f"{start}, with what you guard, a pass and keys. The site’s guards do not know of you.{enemy}"
    if mission.parties:
        parties = listed(f"**{party.who}**" for party in mission.parties)
        deal = mission.deal or f"The parties are {parties}."
        return (
            f"{deal} You guarantee the deal for {job.patron.name}, and may close it as soon as both sides agree. "
            "You are expected at the front, and will be shown to them. Stray only in the open rooms."
        )
    return ""


def briefing(public: Data, *, with_rules: bool) -> list[Block]:
    """From the players' own view of a site."""
    known = {key: {"label": key} | one for key, one in public["rooms"].items()} | public["places"]
    labels = {key: one["label"] or key for key, one in known.items()}
    front = public["front"]
    watched = [
        Line(public.get("set_up", ""), "The arrangement:"),
        Line(
            "; ".join(f"**{one['label']}**\xa0{one['name']}" for one in known.values() if one["label"]) + ".",
            "On the plan:" if public.get("shape") == "siege" else "Open to all:",
        ),
        Line(f"**{front['name']}**, {front['role']}, in {labels.get(front['room'], front['room'])}.", "Out front:"),
        Line(f"Major terminals are listed for {listed(public['terminals'])}.", "Directory:"),
        Line(public["cover"], "An idea:"),
        Line(sentence(listed((name.lower() for name in public.get("covers", ())), "or")), "Covers worth trying:"),
    ]
    seen = [
        f"**{one['name']}** ({labels.get(one['room'], one['room'])}{', wireless' if one['wireless'] else ''})"
        + (f": {one['does'][:1].lower()}{one['does'][1:]}." if one["does"] else ".")
        for one in public["seen"]
    ]
    topics = dict(_LEADS)
    if public.get("shape") == "siege":
        topics["place"] = "The enemy’s plan"
        del topics["pins"]
    leads = [
        Line(f"{public['leads'][topic]}.", f"{about}:") for topic, about in topics.items() if topic in public["leads"]
    ]
    rules = [Line(rule["text"], f"{rule['name']}:") for rule in public["rules"] if with_rules]
    return [
        *paragraphs("From an evening’s watching", watched),
        *paragraphs("Devices in view", [Line(" ".join(dict.fromkeys(seen)))]),
        Block(leads, "Who might talk"),
        *paragraphs("Rules", rules),
    ]
