"""Jobs that are about their premise: shapes, approaches, the game master's own idea, systems and figures."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise
from math import ceil
from statistics import mean

import pytest

import gen
from gen.dice.address import Stream, key_of
from gen.errors import UserError
from gen.games.job import approaches, grids, odds, play, sections
from gen.games.job.key import named, person_line
from gen.games.job.model import Job, read
from gen.games.job.page import job_page
from gen.games.job.premises import PRIZES, SHAPES, kind_of, shape_of
from gen.publish.worlds import faults_of
from gen.tables.library import Library
from gen.tables.needs import needs_of
from gen.text import plain
from tests.games.crews import is_caught
from tests.helpers import ROOT, THOROUGH, by_hand, library_of, make, many, markdown, pdf, seeds, texts

CENTREPIECES = {
    "break-in": ["Approaches"],
    "event": ["Guest list", "Gets you past", "Timetable"],
    "extraction": ["From turn"],
    "siege": ["Three waves", "The enemy’s approaches", "Timetable"],
    "exchange": ["The handover", "Lying.", "Honest.", "Timetable"],
    "race": ["The rivals come", "Have it"],
}


def documents():
    return [document for document in many("job", 120, 1_000) if document.data["site"]]


def jobs():
    return [document.data for document in documents()]


def test_every_job_passes_the_check():
    assert [(document.seed, faults) for document in many("job", 120, 1_000) if (faults := faults_of(document))] == []


def test_every_premise_brings_its_own_story():
    rows = Library()["job/premise"].rows
    assert len(rows) == len({row.fields["title"] for row in rows}) >= 160
    shapes = Counter(map(shape_of, rows))
    assert shapes.keys() == set(SHAPES) and shapes["break-in"] <= 0.4 * len(rows)
    for row in rows:
        kinds = Counter(need.kind for need in needs_of(row) if not need.goal)
        assert kinds["place"] >= 2 and kinds["person"] + kinds["thing"] >= 2, row.fields["title"]
        assert row.fields["motive"] and row.fields["clock"][3:] and row.fields["after"].keys() == {"done", "failed"}
    frames = Counter(kind_of(row) for row in Library()["job/frame"].rows if shape_of(row) == "break-in")
    assert min(frames[kind] for kind in PRIZES) >= 6


def test_break_ins_are_a_minority_and_the_motive_is_the_premises():
    assert mean(job["mission"]["shape"] == "break-in" for job in jobs()) <= (0.4 if THOROUGH else 0.48)
    for document in documents():
        row = next(one["row"] for one in document.origins if one.get("table") == "job/premise")
        assert max(re.split(r"\$\{.*?\}", row["motive"]), key=len) in document.data["patron"]["secret"]
        assert sum(room["claimed"] for room in document.data["site"]["rooms"].values()) >= 2


@pytest.mark.skipif(not THOROUGH, reason="It makes a job from every premise.")
def test_every_premise_and_frame_makes_a_sound_job():
    for table in ("job/premise", "job/frame"):
        for row in Library()[table].rows:
            options = {"shape": shape_of(row), "patron": "45"}
            if table == "job/frame":
                options |= {"mission": "fetch the goat", "objective_kind": kind_of(row)}
            tables = Library()
            tables.user_tables[table] = type(tables[table])(table, row.place, [row], defaults=tables[table].defaults)
            document = gen.generate("job", "1", options, tables=tables)
            assert faults_of(document) == [] and "${" not in markdown(document), row.fields["title"]


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_has_its_centrepiece_and_the_old_keys(shape):
    document = make("job", shape=shape)
    site, page = document.data["site"], markdown(document)
    assert document.data["mission"]["shape"] == shape and site["devices"][site["objective"]]["role"] == "objective"
    assert all(words in page for words in CENTREPIECES[shape])
    assert not [one for other in SHAPES[1:] if other != shape for one in CENTREPIECES[other][:1] if one in page]


def test_approaches_add_up():
    for document in documents():
        site, world = document.data["site"], gen.world(document)
        ways = {frozenset(way["between"]) for way in world["ways"]}
        vault, goal = site["rooms"][site["goal"]["room"]]["id"], site["devices"][site["objective"]]
        assert len(site["approaches"]) >= 3
        for one in site["approaches"]:
            path, entered = one["path"], len(one["path"]) - 1
            assert path[0] in world["starts"] and path[-1] == vault and {*map(frozenset, pairwise(path))} <= ways
            finish = round(odds.mean_turns(goal["security"])) + site["goal"]["turns"]
            assert one["turns"] == entered + sum(met["turns"] for met in one["obstacles"]) + finish + ceil(entered / 2)
            assert len(one["obstacles"]) >= 3 and len({met["kind"] for met in one["obstacles"]}) >= 2
            assert all(met["at"] in path for met in one["obstacles"])
        for one, other in combinations([{met["id"] for met in one["obstacles"]} for one in site["approaches"]], 2):
            assert 2 * len(one & other) <= min(len(one), len(other)), document.seed


def test_a_job_fills_an_evening():
    def length(site):
        timetabled = site["shape"] in ("event", "siege", "exchange")
        return site["clock"][-1]["turn"] if timetabled else min(one["turns"] for one in site["approaches"])

    assert mean(14 <= length(job["site"]) <= 26 for job in jobs()) >= 0.9


def test_trouble_catches_the_careless_and_not_the_careful():
    sites = [job["site"] for job in jobs() if job["site"]["shape"] in ("break-in", "extraction", "race")]
    for some in ([site for site in sites if site["heat"] <= 6], [site for site in sites if site["heat"] > 6]):
        careless, careful = (
            mean(is_caught(site, Stream(key_of(site["name"], n)), careful=careful) for site in some for n in range(30))
            for careful in (False, True)
        )
        assert careless >= 0.6 and careful <= 0.3


def built():
    return [read(job, Job).site for job in jobs()]


def test_the_storys_rooms_are_on_an_approach_or_have_a_price():
    on_the_way = []
    for site in built():
        story, walked = {key for key, room in site.rooms.items() if room.claimed}, approaches.walked(site)
        trips = {key: turns for key, start, turns in approaches.side_trips(site) if start in walked}
        assert story <= walked | trips.keys() and all(turns >= 2 for turns in trips.values())
        on_the_way += [key in walked for key in story - {site.goal.room}]
    assert mean(on_the_way) >= 0.6


def test_trouble_is_spread_along_the_approaches():
    on_the_way = []
    for site in built():
        lines = [*site.hazard.encounters, *site.hazard.changes, *site.hazard.tightening]
        uses = {key: sum(f"({one.label})" in line for line in lines) for key, one in site.everywhere.items()}
        del uses[site.goal.room]
        assert max(uses.values()) <= 3
        assert not any(f"{site.chief.name} goes to {site.rooms[site.chief.room].name} (" in line for line in lines)
        on_the_way += [key in approaches.walked(site) for key in Counter(uses).elements()]
    assert mean(on_the_way) >= 0.9


def test_the_clock_has_all_that_goes_by_the_turn_and_the_track_outlasts_every_approach():
    site = read(make("job", shape="exchange").data, Job).site
    leaving = 1 + site.goal.turns + min(one.way_out for one in site.approaches)
    fixed = sections.fixed_steps(site, "On turn 5 a pipe bursts. By turn 9 it is deep, for 3 turns.")
    assert [step.turn for step in fixed] == [5, 9, 12, min(site.clock[-2].turn, site.clock[-1].turn - leaving - 1)]
    assert "handover" in fixed[-1].text and f"{leaving} turns" in fixed[-1].text
    for site in (site for site in built() if site.shape != "siege"):
        assert sections.hazard_die(site, [])[0].lines[0].boxes[-1] >= max(one.turns for one in site.approaches)


@pytest.mark.parametrize("shape", ["siege", "race", "extraction", "exchange"])
def test_the_clock_and_the_play_screen_keep_one_timeline(shape):
    document = make("job", shape=shape)
    job, page = read(document.data, Job), markdown(document)
    steps = [*grids.timetable(job, job.site), *sections.handover(job.site)]
    assert steps and all(f"☐{step.turn} {plain(step.text)}" in page.replace(" (fixed)", "") for step in steps)
    announced = {step.turn for step in play.game(document.data).timetable}
    assert announced >= {*(step.turn for step in steps), *sections.twist_turns(job.twist.text)}


def test_an_exchanges_briefing_gives_the_deal():
    assert all(row.fields["deal"] for row in Library()["job/premise"].rows if shape_of(row) == "exchange")
    document = make("job", shape="exchange")
    assert f"{document.data['mission']['deal']} You guarantee" in markdown(document, players=True)


def test_whoever_opens_the_vault_has_a_key():
    site = read(make("job", shape="exchange").data, Job).site
    who = site.staff[0]
    site.clock[0].text = f"{who.name} opens {named(site, site.goal.room)}."
    assert "vault key" in person_line(site, who).text


def test_legwork_sells_a_way_that_is_open():
    site = next(one for one in built() if any(way.kind != "duct" for way in one.openings))
    site.approaches[-1].closed = True
    (line,) = (one for one in sections.legwork(site) if one.label == "A hidden way in:")
    assert site.third_way.name.lower() not in line.text


def test_a_siege_is_told_from_inside():
    document = make("job", shape="siege")
    page, theirs = markdown(document), markdown(document, players=True)
    assert "The back door:" not in page + theirs and "shows that the objective" not in page
    assert document.data["mission"]["enemy"]["text"] in theirs
    assert all(room["name"] in theirs for room in document.data["site"]["rooms"].values())


def test_guests_are_not_charged_as_burglars():
    front = next(line for line in markdown(make("job", shape="exchange")).splitlines() if "By the front" in line)
    assert "Shown past" in front and "amera in 1" not in front
    page = markdown(make("job", shape="event"))
    assert "With a cover" in page and approaches.TOO_SLOW not in page


def test_a_condition_hits_one_approach_and_the_sheet_says_which():
    for job in (job for job in jobs() if job["condition"]):
        (hit,) = (one for one in job["site"]["approaches"] if one["condition"])
        assert job["terms"]["approach"] == hit["name"] and hit["closed"] == job["terms"]["closes"]
        assert not (hit["closed"] and job["site"]["shape"] == "siege")
    assert "by the patron’s condition" in markdown(make("job", patron="45"))


def test_every_hack_route_says_what_it_leaves():
    assert all(route["achieves"] and route["left"] for job in jobs() for route in job["site"]["routes"])


def test_the_pages_are_the_pitch_a_spread_and_the_network():
    for job in jobs()[:40]:
        bands = job_page(job, 560, 730, "pdf", "page", True).bands
        turns = [index for index, band in enumerate(bands) if band.new_page]
        assert len(turns) <= 3 and bands[turns[0]].figures[0].kind == "plan"
        spread = [block for band in bands[turns[0] : turns[1] + 1] for block in (*band.left, *band.right)]
        assert {block.anchor for block in spread} >= set(job["site"]["rooms"])
        assert any(block.heading.startswith("Hazard die") for block in spread)
        assert any(line.label == "Locks:" and "percentage" in line.text for block in spread for line in block.lines)


def test_snake_eyes_has_a_map_with_the_roadblocks_kept_from_the_players():
    for seed in seeds(1, 40):
        document = make("job", seed, patron="11")
        escape = document.data["marked"]["escape"]
        marks = [escape["home"], *escape["hideouts"], *escape["ways_out"], *escape["roadblocks"]]
        assert len(set(marks)) == len(marks) >= 10
        assert len(pdf(gen.render_document(document, paper="letter")).pages) == 1, seed
        assert b"roadblocks" not in gen.render_document(document, "json", players=True)


@pytest.mark.parametrize("options", [{"shape": "siege"}, {"mission": "steal a goat", "system": "d20"}, {}])
def test_the_offer_with_its_condition_is_the_jobs(cli, options):
    flags = [word for name, value in options.items() for word in (f"--{name}", value)]
    for seed in seeds(2, 30):
        job = make("job", seed, **options).data
        heard = " ".join(cli("job", "--seed", seed, *flags, "--offer").out.split())
        assert heard == " ".join([job["title"].upper(), *map(plain, job["offer"])]) and plain(job["condition"]) in heard


def test_the_game_masters_own_idea():
    words = {"patron_name": "Mrs Pike", "owner": "Goatcorp", "site_name": "The Paddock", "heat": 3, "city": "a riot"}
    document = make("job", mission="Steal the ${mayor}’s goat.", objective="the goat", **words)
    job, page = document.data, markdown(document)
    assert (
        "Mrs Pike wants the crew to steal the ${mayor}’s goat." in page
        and f"The Paddock, {job['site']['noun']} owned by Goatcorp" in page
    )
    site = job["site"]
    assert (site["heat"], site["goal"]["text"], len(site["clues"])) == (3, "the goat", 3) and site["people"]
    assert "riot" in site["city"]["text"].lower() and "the goat" in site["aftermath"]["done"].lower()
    assert any("the goat" in step["text"].lower() for step in site["clock"]) and faults_of(document) == []
    assert "job/premise" not in {origin.get("table") for origin in document.origins}
    assert make("job", city="Frogs fall").data["site"]["city"]["text"] == "Frogs fall"


@pytest.mark.parametrize(
    ("text", "objective", "kind"),
    [
        ("steal a goat from ${site}", "the goat", "thing"),
        ("rescue Captain Ito before dawn", "Captain Ito", "person"),
        ("erase my brother’s debt", "my brother’s debt", "data"),
    ],
)
def test_a_premise_with_only_text_is_framed(text, objective, kind):
    document = gen.generate("job", "1", {"patron": "45"}, tables=library_of(f"job/premise:\n  - {text}"))
    goal = document.data["site"]["goal"]
    assert (goal["text"], goal["kind"]) == (objective, kind) and faults_of(document) == []


@pytest.mark.parametrize("shape", ["event", "extraction", "siege"])
def test_nothing_is_left_of_a_replaced_premise(shape):
    document = make("job", "2", shape=shape)
    site = document.data["site"]
    gone = [who["name"] for who in site["people"] if who["source"] in ("premise", "guest")]
    gone += [room["text"] for room in site["rooms"].values() if room["claimed"]] + [site["goal"]["finish"]]
    after = gen.reroll(document, "mission")
    assert [words for words in gone for _, text in texts(after.data) if words in text] == []
    assert faults_of(after) == []


def test_editing_pay_or_heat_updates_the_offer_and_the_odds():
    document = next(
        one for seed in seeds(60) if ((one := make("job", seed, fixers=9)).data["pay"] or {}).get("fixer_cut")
    )
    edited = gen.edit(gen.edit(document, "pay", "20,000"), "heat", "1")
    typed = by_hand(document, lambda data: data["pay"].update(offered=20_000) or data["site"].update(heat=1))
    assert Fraction(edited.data["site"]["arrival"]["within"]["5"]) == 1 - Fraction(5, 6) ** 5
    for one in (edited, typed):
        assert "20,000 credits" in markdown(one, players=True) and "takes 3,000 of that" in markdown(one)
        assert "60% within 5 turns" in markdown(one)
    with pytest.raises(UserError, match="Heat is a whole number from 1 to 40"):
        gen.edit(document, "heat", "warm")


def test_edits_in_a_row_leave_the_rest_of_the_offer_alone():
    document = make("job", 1, patron="45", fixers=3)
    for part, *edits in (("pay", "0", "1", "9000"), ("patron.role", "fixer", "a judge")):
        for text in edits:
            document = gen.edit(document, part, text)
    offer = " ".join(document.data["offer"])
    assert "9,000 credits" in offer and "The fixer who found the job takes 1,350 of that" in offer
    assert offer.count("a judge") == 1 and document.data["pay"]["fixer_cut"] == 1350


def test_a_mission_that_names_a_kind_of_site_is_set_there():
    for mission, kind in (("rob the casino", "casino"), ("take the clinic’s cat off the night train", "sleeper")):
        for seed in seeds(3):
            site = make("job", seed, mission=mission).data["site"]
            assert site["kind"] == kind and site["goal"]["text"].lower() != "the casino"


def test_a_rerolled_response_suits_an_edited_heat():
    rerolled = gen.reroll(gen.edit(make("job", 1, patron="45"), "heat", "12"), "response")
    assert rerolled.data["site"]["policed_by"] == make("job", 1, patron="45", heat=12).data["site"]["policed_by"]
    assert rerolled.data["site"]["policed_by"] != make("job", 1, patron="45").data["site"]["policed_by"]


@pytest.mark.parametrize("system", ["d20", "percentile", "neutral"])
def test_no_2d6_stat_appears_under_another_system(system):
    for seed in seeds(2, 40):
        document = make("job", seed, system=system, patron="11" if seed == "1" else None)
        for one in (document, gen.reroll(document, "marked.hunt" if document.data["marked"] else "twist")):
            words = json.dumps(one.data) + markdown(one)
            assert one.data["system"]["name"] == system and not re.search(r"\b(FRC|TAC|CRE|RFX)\b", words)
            assert system != "neutral" or not re.search(r"\d (HP|dmg|damage)\b", markdown(one)), seed


def test_no_row_spells_out_what_a_system_decides():
    library, own_words = Library(), ("system", "role", "pocket", "rule", "need", "bond", "look", "handle")
    for name in (name for name in library.names() if name.startswith("job/") and name[4:] not in own_words):
        for row in library[name].rows:
            assert not re.search(r"\b(FRC|TAC|CRE|RFX)\b|\d (HP|damage|credits)\b", f"{row.text} {row.fields}"), (
                row.place
            )


def test_each_systems_odds_are_near_those_of_2d6():
    rows = Library()["job/system"].by_text
    for difficulty, bonus in (("easy", 2), ("standard", 1), ("hard", 0)):
        usual = mean(a + b + bonus >= 7 for a in range(1, 7) for b in range(1, 7))
        d20, percentile = (
            int(re.search(r"\d+", rows[name].fields["checks"][difficulty])[0]) for name in ("d20", "percentile")
        )
        assert abs((21 + 3 - d20) / 20 - usual) <= 0.1 and abs(percentile / 100 - usual) <= 0.1


def test_a_system_of_ones_own_is_stored_in_the_document(write, tmp_path):
    mine = write(
        "neon.yaml", "Name: Neon\ncurrency: eddies\nfoes:\n  guard: 'SP 7, REF 6: pistol'\nstats: {speed: REF}"
    )
    document = make("job", system=str(mine), patron="34")
    (tmp_path / mine).unlink()
    for page in map(markdown, (document, gen.reroll(document, "pay", "chief", "hazard"))):
        assert re.search(r"The fee is [\d,]+ eddies", page) and "(SP 7, REF 6: pistol)" in page
        assert "credits" not in page
    with pytest.raises(UserError, match="Did you mean 'currency'"):
        make("job", system=str(write("bad.yaml", "curency: gold")))


def test_overriding_stats_reaches_rows_too():
    rows = (
        "job/stats: {extend: true, rows: [{text: guard, hp: 33, damage: 9}]}\njob/street: ['A dog (${guard-stats}).']"
    )
    page = markdown(gen.generate("site", "1", {"form": "tower", "security": "9"}, tables=library_of(rows)))
    assert "A dog (33 HP, 9 damage)." in page and "(33 HP, 9 dmg" in page


def test_a_field_that_nothing_reads_is_warned_of(cli, write):
    write("tables/t.yaml", "job/stats: {extend: true, rows: [{text: guard, hp: 3, morale: 9}]}")
    result = cli("tables", "check")
    assert result.code == 0 and "Nothing reads the field 'morale'" in result.err


def test_the_manuals_premises_and_system(write):
    system, tables = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/games/job.md").read_text("utf-8"), re.DOTALL)
    options = {"patron": "45", "system": str(write("neon.yaml", system))}
    for words in ("rescue the octopus", "copy the album at"):
        document = gen.generate(
            "job",
            "1",
            options,
            tables=library_of(tables),
            picks=[f"job/premise={words}"],
        )
        assert words in markdown(document) and "eddies" in markdown(document) and faults_of(document) == []


def test_rerolling_a_room_keeps_what_the_premise_put_there():
    document = make("job", "4", patron="45")
    key, room = next(item for item in document.data["site"]["rooms"].items() if item[1]["claimed"])
    after = gen.reroll(document, f"room {key}", f"room {key}")
    now = after.data["site"]["rooms"][key]
    assert now["name"] == room["name"] and now["text"] != room["text"] and plain(room["text"]) in markdown(after)
