"""A campaign, through its commands."""

import errno
import json
import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import gen
from gen.campaign.folder import Campaign
from gen.dice.address import Stream
from gen.publish.worlds import faults_of
from tests.helpers import COMMAND, DATA, THOROUGH, make, markdown, pdf, seeds, text_of

PLAIN = ("--patron", 45, "--shape", "break-in")


class Game:
    def __init__(self, cli, folder="c"):
        self.cli, self.folder = cli, Path(folder)

    def begin(self, seed=1, *more):
        assert self.cli("campaign", "new", self.folder, "--seed", seed, *(more or ("--cash", 10**6))).code == 0
        return self

    def try_to(self, *words, **settings):
        return self.cli("campaign", words[0], "--dir", self.folder, *words[1:], **settings)

    def __call__(self, *words, **settings):
        result = self.try_to(*words, **settings)
        assert result.code == 0, (words, result.err)
        return result

    @property
    def status(self):
        return self("status", "--format", "json").json

    @property
    def file(self):
        return self.folder / self.status["job"]

    def take(self, *options):
        self("look", *options)
        self("accept", "--format", "json", "--for", "gm")
        return gen.load(self.file)

    def standing(self, name):
        return next(one["standing"] for one in self.status["people"] + self.status["factions"] if one["name"] == name)

    def files(self):
        return {path.relative_to(self.folder): path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}


@pytest.fixture
def game(cli):
    return Game(cli).begin()


def people_of(document):
    return [
        one["name"]
        for one in gen.world(document)["entities"]
        if one["kind"] == "person" and one["name"] != "The patrol"
    ]


def test_a_city(cli):
    for seed in seeds(8, 200):
        ledger = Campaign(Game(cli, seed).begin(seed).folder).ledger
        assert 6 <= len(ledger.districts) <= 9 and 6 <= len(ledger.factions) <= 8 and len(ledger.people) == 3
        assert all(one.facts.goal.text and one.name not in one.facts.rivals != [] for one in ledger.factions.values())
    assert "already a campaign" in cli("campaign", "new", "0").err


def test_looking_costs_a_quarter_of_a_month_a_week_and_a_job_pays(cli):
    game = Game(cli).begin(1, "--cash", 9_000, "--monthly-spend", 1_002)
    heard = " ".join(game("look", *PLAIN).out.split())
    game("accept")
    job, week = gen.load(game.file).data, game.status["week"]
    assert week == job["search"]["weeks"] and game.status["cash"] == 9_000 - 1_002 * week // 4
    assert job["mission"]["deadline"] in heard and job["mission"]["secret"] not in heard
    assert len([*game.file.parent.glob("*.pdf")]) == 2 and "Rebuild" not in markdown(gen.load(game.file))
    game("report", "--outcome", "done", "--paid", 700)
    game("rest", 4)
    game("spend", 50, "noodles")
    assert game.status["cash"] == 9_000 - 1_002 * week // 4 + 700 - 1_002 - 50
    assert game.status["jobs"] == [
        {"file": f"jobs/{next(game.folder.glob('jobs/001-*.json')).name}", "outcome": "done"}
    ]


def test_four_single_weeks_cost_a_whole_month(cli):
    game = Game(cli).begin(1, "--cash", 9_000, "--monthly-spend", 1_003)
    for _ in range(4):
        game("rest", 1)
    assert game.status["cash"] == 9_000 - 1_003


def test_a_step_out_of_order_or_an_unknown_name_changes_nothing(game):
    def refused(*words):
        before, result = game.files(), game.try_to(*words)
        assert result.code == 1 and game.files() == before
        return result.err

    assert "campaign look" in refused("accept") and "campaign look" in refused("decline")
    assert "No job is open" in refused("report", "--outcome", "done") and "nothing to undo" in refused("undo")
    assert "Nobody" in refused("look", "--against", "Zork") and "Nobody" in refused("why", "Zork")
    game("look", *PLAIN)
    assert "waiting for an answer" in refused("look") and "waiting" in refused("rest", 1)
    game("accept", "--format", "json")
    assert "still open" in refused("look") and "Nobody" in refused("report", "--killed", "Zork")
    assert "faction" in refused("report", "--killed", game.status["factions"][0]["name"])
    assert "no terminal" in refused("report") and "already" in refused(
        "add", "person", game.status["people"][0]["name"].upper()
    )
    assert "no campaign here" in game.cli("campaign", "status").err


def test_those_harmed_turn_up_on_the_other_side_and_those_helped_help(game):
    enemy, friend = (one["name"] for one in game.take(*PLAIN).data["site"]["staff"][:2])
    game(
        "report",
        "--harmed",
        f"{enemy.lower()}: You left her in the freezer.",
        "--helped",
        friend,
        "--note",
        "It snowed.",
    )
    assert (game.standing(enemy), game.standing(friend)) == (-2, 2) and "freezer" in game("why", enemy).out
    met = {}
    while len(met) < 2:
        document = game.take(*PLAIN)
        tables = {origin.get("table", "") for origin in document.origins}
        met |= {name: (tables, markdown(document)) for name in {enemy, friend} & {*people_of(document)}}
        game("report", "--outcome", "abandoned")
        game("amend", document.data["patron"]["name"], "--standing", 0)
        assert len(game.status["jobs"]) < 12
    assert "job/past/enemy" in met[enemy][0] and re.search(
        rf"{enemy}, in \w+: You did them harm in week \d+.*freezer", met[enemy][1]
    )
    assert (
        met[friend][0] & {"job/past/discount", "job/past/warning", "job/past/way-in"} and "good turn" in met[friend][1]
    )


def test_a_district_sets_heat_and_being_wanted_takes_from_it_until_the_crew_lies_low(game):
    def heat_below_districts():
        site = game.take(*PLAIN).data["site"]
        ledger = Campaign(game.folder).ledger
        assert site["owner"].casefold() in ledger.factions
        return ledger.districts[ledger.job.brief.district].heat, site["heat"], site["owner"]

    usual, heat, owner = heat_below_districts()
    game("report", "--identified")
    assert (usual, game.status["wanted"], game.standing(owner)) == (heat, 2, -1)
    usual, heat, _ = heat_below_districts()
    assert heat == max(1, usual - 2)
    game("report", "--outcome", "failed")
    game("rest", 1)
    assert game.status["wanted"] == 1


def test_fixers_who_trust_the_crew_find_work_and_take_their_cut(game):
    fixers = [one["name"] for one in game.status["people"]]
    for name in fixers:
        game("amend", name, "--standing", 3)
    while not (job := game.take(*PLAIN).data)["pay"]["fixer_cut"]:
        game("report", "--outcome", "done")
    cash, kept = game.status["cash"], 0 if job["betrayal"] else job["pay"]["offered"] - job["pay"]["fixer_cut"]
    assert job["pay"]["fixer_cut"] == round(0.15 * job["pay"]["offered"])
    assert any(f"It comes through {name}" in job["offer"][-1] for name in fixers)
    game("report", "--outcome", "done")
    assert game.status["cash"] == cash + kept


@pytest.mark.parametrize(("trusted", "one_in"), [(0, 1), (1, 2), (2, 4)])
def test_each_fixer_is_won_over_half_as_readily_as_the_last(game, monkeypatch, trusted, one_in):
    fixers, chances = [one["name"] for one in game.status["people"]], []
    for name in fixers[:trusted]:
        game("amend", name, "--standing", 1)
    game.take(*PLAIN)
    monkeypatch.setattr(Stream, "chance", lambda stream, *chance: chances.append(chance) or True)
    game("report", "--outcome", "done")
    assert chances == [(1, one_in)] and Campaign(game.folder).ledger.jobs[0].report.noticed_by in fixers[trusted:]


def test_a_job_that_was_done_for_nothing_pays_nothing(game):
    job = game.take(*PLAIN).data
    assert job["pay"]["offered"] and not job["betrayal"]
    cash = game.status["cash"]
    game("report", "--outcome", "done", "--paid", 0)
    assert game.status["cash"] == cash


@pytest.mark.parametrize("deed", ["--harmed", "--killed"])
def test_snake_eyes_is_somebody_whom_the_crew_wronged_and_cannot_be_declined(game, deed):
    victim = game.take(*PLAIN).data["site"]["chief"]["name"]
    game("report", deed, victim)
    game("look", "--patron", 11)
    assert "cannot be declined" in game.try_to("decline").err
    game("accept", "--format", "json")
    marked = gen.load(game.file).data["marked"]
    assert (marked["hunter"]["name"] == victim) == (deed == "--harmed")
    assert victim in marked["hunt"]["text"] and "in week" in marked["hunt"]["text"]


def test_a_job_can_be_aimed_at_a_person_or_a_faction(game):
    patron = game.take(*PLAIN).data["patron"]["name"]
    game("report", "--outcome", "done")
    document = game.take("--against", patron)
    assert patron in document.data["mission"]["text"] and patron != document.data["patron"]["name"]
    assert patron in [who["name"] for who in document.data["site"]["people"] if who["source"] == "premise"]
    assert document.data["site"]["name"] in document.data["mission"]["text"] and not faults_of(document)
    game("report", "--killed", patron)
    assert "is dead" in game.try_to("look", "--against", patron).err
    faction = game.status["factions"][2]["name"]
    assert game.take("--against", faction).data["site"]["owner"] == faction


def test_a_site_that_is_hit_twice_is_the_same_building_patched(game):
    first = game.take(*PLAIN).data["site"]
    dead, spared = first["chief"]["name"], first["staff"][0]["name"]
    game("report", "--killed", dead, "--harmed", spared)
    document = game.take("--site-name", first["name"].upper())
    again, page = document.data["site"], markdown(document)
    assert [one["outline"] for one in again["map"]["spaces"]] == [one["outline"] for one in first["map"]["spaces"]]
    assert (again["name"], again["owner"], again["staff"][0]["name"]) == (first["name"], first["owner"], spared)
    assert (again["security"], again["guards"]["count"]) == (first["security"] - 1, first["guards"]["count"] + 1)
    assert "Patched since" in again["third_way"]["cost"] and again["doors"][1]["pins"] != first["doors"][1]["pins"]
    assert dead not in page and first["goal"]["text"] not in page and faults_of(document) == []


def test_faction_clocks_fill_and_change_the_map(game):
    before = game.status["districts"]
    while game.status["districts"] == before:
        assert game("look", *PLAIN).out.count("* ") == len(game.status["factions"])
        game("decline")
    assert game.status["week"] < 60 and game.status["jobs"] == []


def test_running_out_of_money_brings_a_lender(cli):
    game = Game(cli).begin(1, "--cash", 0)
    lender = game.take().data["patron"]["name"]
    assert f"{lender} has bought up your debts, {-game.status['cash']:,}" in markdown(gen.load(game.file), players=True)


def test_a_rename_is_logged_and_a_reroll_recasts(game):
    name = game.take(*PLAIN).data["site"]["chief"]["name"]
    game("report", "--harmed", name)
    game.take("--against", name)
    quietly = ("--format", "json")
    assert game.cli("edit", game.file, f"{name}.name", "Ines Roy", *quietly).code == 0
    assert f"{name} is now called Ines Roy" in game("log").out and game.standing("Ines Roy") == -2
    game("undo")
    assert game.standing(name) == -2 and name in people_of(gen.load(game.file))
    assert game.cli("reroll", game.file, name, *quietly).code == 0
    assert game.standing(name) == -2 and "did them harm" not in markdown(gen.load(game.file))
    assert name not in people_of(gen.load(game.file))
    assert "already somebody" in game.cli("edit", game.file, "patron.name", name, *quietly).err


def test_undo_sets_a_jobs_files_aside(game):
    game("look", *PLAIN)
    game("accept", "--format", "json,md")
    written = sorted(path.read_bytes() for path in game.folder.glob("jobs/*"))
    game("undo")
    assert game.status["job"] is None and not [*game.folder.glob("jobs/*")]
    assert sorted(path.read_bytes() for path in game.folder.glob("set-aside/1/*")) == written and len(written) == 3


@pytest.mark.parametrize("name", ["job-fixture", "job-rumor", "job-marked"])
def test_any_saved_job_can_be_brought_in(game, name):
    game("accept", DATA / f"format-1/{name}.json", "--format", "md")
    game("report", "--outcome", "done", "--identified")
    assert (
        len(game.status["people"]) > 3
        and gen.load(DATA / f"format-1/{name}.json").title in game("book", "--format", "md", "--out", "-").out
    )


def test_the_dead_are_recast_in_a_job_that_is_brought_in(game, write):
    document = make("job", patron="45")
    game("add", "person", name := document.data["patron"]["name"])
    game("amend", name, "--dead")
    assert "is dead" in game("accept", write("mine.json", document.to_json()), "--format", "json").err
    assert name not in markdown(gen.load(game.file))
    assert "not a job" in Game(game.cli, "d").begin().try_to("accept", DATA / "format-1/floor-fixture.json").err


def test_the_debrief_asks_in_a_terminal(game, monkeypatch):
    job = game.take(*PLAIN).data
    monkeypatch.setattr("gen.cli.campaign._is_a_terminal", lambda: True)
    game("report", stdin=f"x\nf\n1,200\ny\n1\nZork\n{job['site']['chief']['name']}\n\nIt went badly.\n")
    report = Campaign(game.folder).ledger.jobs[0].report
    assert (report.outcome, report.paid, report.identified, report.note) == ("failed", 1200, True, "It went badly.")
    assert (report.helped, report.harmed, report.killed) == (
        [job["patron"]["name"]],
        [job["site"]["chief"]["name"]],
        [],
    )


def test_the_players_book_has_only_what_they_know(game):
    job = game.take(*PLAIN).data
    game("report", "--note", "<b>We</b> sang.", "--killed", job["site"]["chief"]["name"])
    game("note", "The van is haunted.")
    game("look", *PLAIN)
    game("book")
    ledger = Campaign(game.folder).ledger
    secrets = ["The van is haunted.", *(one.facts.secret for one in ledger.factions.values())]
    whole, known = (" ".join(text_of(pdf(game.folder / name)).split()) for name in ("book.pdf", "book.players.pdf"))
    assert all(text[:25] in whole and text[:25] not in known for text in secrets) and "Wants to" not in known
    public = (job["title"], "<b>We</b> sang.", ledger.headlines[-1][1][:25], *ledger.districts)
    assert [text for text in public if text not in known] == []
    assert "<b>We</b>" not in (game.folder / "book.players.html").read_text("utf-8")


def test_somebody_who_comes_back_is_who_they_were(game):
    chief = game.take(*PLAIN).data["site"]["chief"]
    game("report", "--harmed", chief["name"], "--loose-end", "")
    (again,) = (who for who in game.take(*PLAIN).data["site"]["people"] if who["name"] == chief["name"])
    assert all(again[name] == chief[name] for name in ("role", "alignment", "hp", "armour", "damage"))


def test_a_secret_amendment_stays_out_of_the_players_book(game):
    before = game("book", "--format", "md", "--for", "players", "--out", "-").out
    fixer = game.status["people"][0]["name"]
    game("amend", fixer, "--dead", "--standing", -2, "--secret", "--why", "Poisoned.")
    assert game("book", "--format", "md", "--for", "players", "--out", "-").out == before
    assert "Poisoned." in game("why", fixer).out


def test_a_name_is_found_without_its_accents(game):
    game("add", "person", "Espérance Roy")
    assert "Espérance Roy" in game("why", "esperance").out


def test_cash_is_counted_in_the_systems_currency(cli, write):
    game = Game(cli).begin(1, "--cash", 4_000, "--system", write("mine.yaml", "currency: eddies\nlike: d20"))
    for words in (["status"], ["book", "--format", "md", "--out", "-"]):
        assert "4,000 eddies" in game(*words).out


def test_the_same_seed_and_commands_give_the_same_campaign_anywhere(cli, write):
    write("mine.yaml", "currency: eddies\nlike: d20")
    games = [Game(cli, folder).begin(5, "--system", "mine.yaml") for folder in ("a", "far/b")]
    Path("mine.yaml").unlink()
    for game in games:
        assert "eddies" in markdown(game.take(*PLAIN))
        game("report", "--outcome", "done")
        game("look")
    assert games[0].files() == games[1].files()


@pytest.mark.parametrize("line", ['{"event": "rested", "weeks": "two"}', '{"event": "declined"}', "<<<<<<< HEAD"])
def test_a_broken_line_is_named_and_left_alone(game, line):
    game("note", "First.")
    log = game.folder / "log.jsonl"
    log.write_text(f"{log.read_text()}\n{line}\n")
    before, result = game.files(), game.try_to("rest", 1)
    assert result.code == 1 and "log.jsonl, line 3" in result.err and game.files() == before


def test_a_log_saved_by_another_editor_reads_the_same(game):
    game("note", "Café.")
    log = game.folder / "log.jsonl"
    log.write_bytes(log.read_text("utf-8").replace("}", ', "mine": 1}').replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    game("rest", 1)
    assert "Café." in game("log").out and '"mine": 1' in log.read_text("utf-8")


def test_a_full_disk_at_any_write_loses_nothing(game, monkeypatch):
    game("look", *PLAIN)
    before, replace = game.status, Path.replace
    for allowed in range(4):
        calls = iter(range(99))

        def failing(path, target, calls=calls, allowed=allowed):
            if next(calls) >= allowed:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return replace(path, target)

        with monkeypatch.context() as patched:
            patched.setattr(Path, "replace", failing)
            assert "No space left" in game.try_to("accept", "--format", "md").err
        assert game.status == before
    game("accept", "--format", "md")
    assert len([*game.folder.glob("jobs/*")]) == 3


def test_commands_at_once_take_turns(game):
    spending = [
        subprocess.Popen([*COMMAND, "campaign", "spend", "1", "--dir", game.folder], stdout=subprocess.DEVNULL)
        for _ in range(4)
    ]
    assert [one.wait() for one in spending] == [0] * 4 and game.status["cash"] == 10**6 - 4


def test_the_players_book_gives_the_last_standing_that_was_no_secret(game):
    game("add", "person", "Al", "--standing", -2)
    for words, believed in ((["3", "--secret"], -2), (["2"], 2), (["-3", "--secret"], 2)):
        game("amend", "Al", "--standing", *words)
        assert Campaign(game.folder).ledger.as_the_crew_knows_it().party("Al").standing == believed


def test_one_of_the_crew_can_die(game):
    game("add", "crew", "Moth", "--about", "hacker")
    game("amend", "moth", "--dead")
    assert "**Moth** (hacker, dead)" in game("book", "--format", "md", "--out", "-").out
    game.take()
    assert "one of the crew" in game.try_to("report", "--killed", "Moth").err


def test_sums_may_be_typed_as_they_are_printed(game):
    cash = game.status["cash"]
    game("spend", "1,200")
    assert game.status["cash"] == cash - 1200 and "not a whole number" in game.try_to("spend", "1,20").err


def test_a_campaign_in_format_1_opens_and_carries_on(cli):
    """The fixture is never regenerated."""
    game = Game(cli, shutil.copytree(DATA / "campaign-1/folder", "old"))
    then, now = json.loads((DATA / "campaign-1/status.json").read_bytes()), game.status
    assert {name: now[name] for name in then} == then and game("book", "--format", "md").lines
    game("report", "--outcome", "done")
    assert faults_of(game.take()) == []
    (game.folder / "campaign.json").write_text('{"format": 2}')
    assert "newer cyberprep" in game.try_to("status").err


@pytest.mark.parametrize("seed", seeds(2, 30))
def test_any_history_adds_up_remembers_and_can_be_undone(cli, seed):
    game, dice = Game(cli).begin(seed, "--cash", 3_000), random.Random(seed)
    states, gained, dead, dealt, remembered = [game.status], 3_000, set(), [], []

    def step(*words):
        game(*words)
        states.append(game.status)
        assert states[-1]["cash"] == gained - 625 * states[-1]["week"]
        assert {one["name"] for one in states[-1]["people"] if not one["alive"]} == dead

    while len(states[-1]["jobs"]) < (20 if THOROUGH else 8):
        step("look")
        if dice.random() < 0.2 and Campaign(game.folder).ledger.offer.kind != "marked":
            step("decline")
            continue
        known = {one["name"] for one in states[-1]["people"]}
        step("accept", "--format", "json", "--for", "gm")
        document = gen.load(game.file)
        cast, page = people_of(document), markdown(document)
        assert faults_of(document) == [] and not dead & {*cast} and len({*cast}) == len(cast)
        dealt += [
            origin["row"]["text"] for origin in document.origins if origin.get("table") in ("job/premise", "job/twist")
        ]
        remembered.append(
            bool(re.search(r"(in|from|since) week \d", page)) and bool(known & {*cast} or "Still open" in page)
        )
        deeds = {
            name: dice.choice(["--helped", "--harmed", "--killed"]) for name in dice.sample(cast, dice.randrange(3))
        }
        dead |= {name for name, deed in deeds.items() if deed == "--killed"}
        gained += (paid := dice.randrange(6_000))
        outcome = dice.choice(["done", "done", "failed", "abandoned"])
        flags = [word for name, deed in deeds.items() for word in (deed, name)] + dice.choice([[], ["--identified"]])
        step("report", "--outcome", outcome, "--paid", paid, *flags)
        gained -= (spent := dice.randrange(2_000))
        step("spend", spent)
    assert sum(remembered[3:]) >= 0.75 * len(remembered[3:]) and len({*dealt}) == len(dealt)
    for state in states[-2::-1]:
        game("undo")
        assert game.status == state
