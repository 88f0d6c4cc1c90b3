import re
from html import unescape
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import gen
from gen.desk.session import Session
from gen.dice.address import Stream
from gen.document.parts import get, put
from gen.games.floor.clock import clock_odds
from gen.games.floor.play import game
from gen.games.playing import Dice
from gen.publish.generating import table_view_of
from gen.text import plain
from tests.helpers import BIG_SHEETS, by_hand, make, seeds, texts
from tests.web.conftest import Site


class Table:
    def __init__(self, sheet, seed="1", **options):
        self.document = make(sheet, seed, **options)
        self.data = self.document.data

    @property
    def session(self):
        return Session(Path("game.json"), self.document)

    def __call__(self, what, *rolls, on=""):
        self.session.make(what, on, rolls)
        return " ".join(f"{one.label} {one.text}" for one in self.session.entries[-1].said)

    def __getitem__(self, name):
        game = self.session.game
        return next(one.value for one in (*game.gauges(), *game.panel()) if one.name.startswith(name))


def test_a_night_at_a_job_goes_by_its_printed_rules():
    night = Table("job", patron="45", shape="break-in", heat=6)
    site = night.data["site"]
    hazard, clock = site["hazard"], site["clock"]
    assert hazard["encounters"][0] in night("turn", 1) and hazard["changes"][0] in night("turn", 3)
    assert "Nobody is alerted" in night("turn", 4) and (night["Turn"], night["Alert"]) == ("3", "quiet")
    alert = night("noise")
    assert hazard["tightening"][0] in alert and clock[0]["text"] in alert
    assert night["Next step"] == f"turn {clock[0]['turn']}"
    assert "Nobody has called" in night("turn", 5) and night["Heat"] == "6"
    assert hazard["tightening"][-1] in night("turn", 4) and night["Alert"] == "help called"
    night("turn", 5, 4)
    assert night["Heat"] == "2" and site["response"]["tactic"] in night("turn", 5, 2) and night["Heat"] == "6"
    with pytest.raises(gen.UserError, match="d6 cannot roll 7"):
        night("turn", 7)
    for _ in range(40):
        night("turn", 6)
    told = " ".join(one.text for entry in night.session.entries for one in entry.said)
    assert [told.count(step["text"]) for step in clock] == [1] * len(clock)


def test_a_hack_takes_its_turns_and_its_durations_count_down():
    night = Table("site", security="8")
    letter, device = next(one for one in night.data["devices"].items() if one[1]["role"] == "objective")
    assert device["security"] == 8 and device["ice"]["effect"] in night("hack", 5, 1, on=letter)
    for face, left in ((6, "3 Durations"), (2, "2 Durations"), (2, "1 Duration"), (2, "expired"), (2, "expired")):
        night("turn", face)
        assert night[f"{letter} "] == left
    night.session.reset()
    night("hack", 9, on=letter)
    night("turn", 2)
    assert (night[f"{letter} "], night.session.game.reached()) == ("in after 1 more turn", {})
    assert "It sleeps" in night("turn", 6, 6) and night.session.game.reached() == {device["id"]: "1 Duration"}
    router = next(letter for letter, one in night.data["devices"].items() if one["role"] == "edge")
    with pytest.raises(gen.UserError, match="cannot be done"):
        night("hack", 2, on=router)


def test_a_sieges_waves_come_at_their_printed_turns():
    night = Table("job", patron="45", shape="siege")
    told = " ".join(night("turn", 6) for _ in range(25))
    assert all(wave in told for wave in night.data["mission"]["waves"])


def test_a_floors_clock_gives_the_omen_and_then_the_encounter():
    floor = Table("floor")
    first, second, _ = floor.data["encounters"]
    floor("turn", 6)
    assert floor["CYBERCLOCK"] == "4" and first["omen"] in floor("turn", 4) and floor["CYBERCLOCK"] == "1"
    met = floor("turn", 2)
    assert (
        first["want"] in met and first["omen"] not in met and (floor["CYBERCLOCK"], floor["Track"]) == ("10", "SECOND")
    )
    floor("turn", 6)
    assert second["omen"] in (met := floor("turn", 5)) and second["want"] in met
    assert floor.data["premise"]["late"] in " ".join(floor("turn", 6) for _ in range(12))


def test_the_played_underclock_takes_as_long_as_its_exact_odds_say():
    data, dice, ticks = make("floor", clock="underclock").data, Dice((), Stream(1)), []
    for _ in range(400):
        played = game(data)
        while played.tracks[0].heading == "FIRST":
            [*played.move("turn", "", dice)]
        ticks.append(played.turn)
    assert sum(ticks) / len(ticks) == pytest.approx(float(clock_odds(20, "d6!", 3).ticks), abs=0.25)


def test_an_outing_spends_its_hyres_and_freezes_for_one_that_it_lacks():
    outing = Table("everling")
    start, purse = outing.data["start"], outing.data["purse"]
    gap = next(hyre for hyre in range(start, 24) if hyre not in purse)
    for _ in range(start, gap):
        assert "Frozen" not in outing("turn")
    assert outing["Hyre"] == str(gap) and outing["Purse"].split() == [str(hyre) for hyre in purse if hyre > gap]
    assert "Frozen" in outing("turn") and outing["Hyre"] == str(gap + 2)
    outing.session.step_back()
    outing("earn")
    assert "Frozen" not in outing("turn")
    while outing.session.game.actions():
        last = outing("turn")
    assert outing.data["hook"]["steps"][-1]["text"] in last and outing["Hyre"] == "maintenance"


def test_the_reality_die_falls_through_the_plots_own_steps():
    evening = Table("empire")
    steps = evening.data["plot"]["steps"]
    assert steps["5"] in evening("turn", 6) and "holds" in evening("turn", 6) and evening["Reality Die"] == "5"
    assert steps["4"] not in evening("quiet") and steps["4"] in evening("quiet")
    evening("turn", 1)
    assert evening.data["message"] in evening("turn", 3) and "may turn the die up" in evening("turn", 3)
    assert evening.data["bad_things"][2] in evening("bad", 3)


def test_a_game_survives_a_restart_and_can_be_stepped_back_or_reset(site):
    document = site.save("floor")
    box = re.search(r'class="wounds".*?data-tick="(.*?)"', site.get("play/floor").text)[1]
    for what in ("turn", f"tick {box}", "npc", "turn"):
        site.play("floor", what)
    site.play("floor", "table", table="job/twist")
    played = site.get("play/floor").text
    assert Site().get("play/floor").text == played and f'data-ticked="{box}"' in played and "Wants:" in played
    site.play("floor", "reset")
    assert 'data-ticked=""' in site.get("play/floor").text
    assert site.post("play/floor", do="back", version="old").status_code == 409
    site.play("floor", "back")
    assert Session(Path("out/floor.json"), document).game.turn == 2 and gen.load("out/floor.json") == document
    assert "not what dice show" in site.post("play/floor", do="turn", rolled="four").text


def test_a_broken_game_is_named_and_left_alone_and_another_sheets_game_is_not_used(site):
    cell = site.save("floor").data["cells"]["B2"]
    site.play("floor", f"show {cell['id']}")
    log = Path("out/floor.play.jsonl")
    kept = log.read_text()
    site.save("floor", "2")
    assert "<svg" not in site.screen
    site.play("floor", "turn")
    assert log.read_text().startswith(kept)
    log.write_text(f"{kept}oops\n")
    assert "floor.play.jsonl, line 3" in site.post("play/floor", do="turn").text and log.read_text().endswith("oops\n")
    assert "oops" not in site.screen and "will begin shortly" in site.screen


@pytest.mark.parametrize("sheet", [*BIG_SHEETS, "site", "dungeon"])
def test_the_players_screen_depends_on_nothing_that_has_not_been_shown(site, sheet):
    for seed in seeds(1, 20):
        document = site.save(sheet, seed)
        places = [one for one in table_view_of(document).sights if one.kind == "place"][1:3]
        site.play(sheet, "screen on")
        briefing = site.screen
        for place in places:
            site.play(sheet, f"show {place.id}")
        screen = site.screen
        assert all(plain(one.name) in unescape(screen) for one in places) and ("<svg" in screen) == bool(places)
        assert "<svg" not in briefing and not re.search("<(button|input|form|a) ", screen)

        def scramble(data, document=document, screen=screen, places=places):
            shown = re.sub(r"<[^>]*>", "", unescape(screen))
            # An epithet may be put inside a name: "Manager’s old office".
            shown += "".join(re.sub(r"’s \S+", "’s", one.name) for one in places)
            for path, text in texts(document.data):
                is_key = re.search(r"(map|diagram)\.|\.(room|between\.\d|role|district|start|kind|patrol\.\d+)$", path)
                if " " in text and not is_key and plain(text)[1:20] not in shown and get(data, path) == text:
                    put(data, path, "Some other words")
            # As `edit` does, a renamed room is renamed where other rooms mention it.
            for path, name in texts(document.data):
                if re.search(r"(rooms|places)\.\w+\.name$", path) and get(data, path) != name:
                    for where, text in [*texts(data)]:
                        put(data, where, text.replace(f"{name} (", "Some other words ("))

        site.save(sheet, document=by_hand(document, scramble))
        assert site.screen == screen, seed


@pytest.mark.parametrize("sheet", ["floor", "site"])
def test_only_shown_rooms_are_drawn_and_no_secret_way_is(sheet):
    for seed in seeds(6, 100):
        document = make(sheet, seed)
        table = table_view_of(document)
        first, *_ = places = [one for one in table.sights if one.kind == "place"]
        link = first.part.rpartition(".")[2]

        def keep_only_what_is_public(data, only=None):
            plan = data["map"]
            for name in ("spaces", "doors", "labels", "marks"):
                plan[name] = [one for one in plan[name] if not one.get("secret")]
            plan["spaces"] = [one for one in plan["spaces"] if not only or one.get("link", only) == only]
            plan.update({name: [] for name in ("cameras", "patrol", "crawls") if name in plan})

        everywhere = [one.id for one in places]
        public = table_view_of(by_hand(document, keep_only_what_is_public))
        alone = table_view_of(by_hand(document, lambda data, link=link: keep_only_what_is_public(data, link)))
        assert [*table.draw(everywhere)] == [*public.draw(everywhere)] != []
        assert [*table.draw([first.id])] == [*alone.draw([first.id])] != [*table.draw(everywhere)]


def test_a_floors_secrets_never_reach_the_screen(site):
    document = site.save("floor", theme="office")
    for sight in table_view_of(document).sights:
        site.play("floor", f"show {sight.id}")
    screen = plain(re.sub(r"<[^>]*>", "", unescape(site.screen)))
    secrets = [document.data["premise"]["secret"], *(cell["secret"] for cell in document.data["cells"].values())]
    assert [secret for secret in secrets if secret and plain(secret) in screen] == []
    assert document.data["premise"]["brief"] in screen and "Rebuild" not in screen


@pytest.mark.parametrize(
    ("sheet", "public"), [("floor", []), ("site", []), ("everling", ["Hyre", "Purse"]), ("empire", ["Reality Die"])]
)
def test_the_screen_has_only_the_gauges_that_the_players_keep(site, sheet, public):
    site.save(sheet)
    site.play(sheet, "screen on")
    assert "will begin shortly" not in site.screen
    assert re.findall(r'<p class="kind">([^<]*) <b>', site.screen) == public


def test_a_device_is_shown_once_the_hacker_is_in_and_no_sooner(site):
    devices = site.save("site").data["devices"]
    letter, device = next(one for one in devices.items() if one[1]["role"] == "mainframe")
    site.play("site", f"show {device['id']}")
    site.play("site", f"hack {letter}", rolled="12")
    assert device["name"] not in site.screen
    site.play("site", f"exploit {letter}")
    assert device["name"] in site.screen
    site.play("site", "back")
    assert device["name"] not in site.screen


@pytest.mark.parametrize(("code", "is_told"), [("7W00D0", True), ("7W00d0", False), ("7W00e0", False)])
def test_the_table_is_not_told_what_a_device_with_hidden_data_does(code, is_told):
    document = make("site")
    letter, device = next(iter(document.data["devices"].items()))
    changed = by_hand(document, lambda data: data["devices"][letter].update(code=code, does="holds the ledgers"))
    (sight,) = table_view_of(changed).seen([device["id"]])
    assert ("ledgers" in sight.text) == is_told


def test_the_table_is_told_one_sentence_of_a_room_and_no_figures():
    text = "Two killers (14 HP, 2d8 dmg) wait by a lift to the Vault (9) and watch it. They are bluffing."
    document = by_hand(make("site"), lambda data: data["rooms"]["1"].update(text=text, hazard=None))
    (sight,) = table_view_of(document).seen([document.data["rooms"]["1"]["id"]])
    assert sight.text.endswith("Two killers wait by a lift to the Vault (9) and watch it.")


@pytest.mark.parametrize(
    "seen",
    [
        "A sign says NO EELS.",
        "The tally reads 999,999.",
        "A couch grabs passers-by.",
        "The boots are the cleaner’s.",
        "A tin is marked “Pudding”.",
        "A parrot says “Go away!”",
        "Dr. Osei dozes in the café.",
        "Here is a **crate.**",
    ],
)
def test_the_table_is_not_told_what_follows_the_first_sentence(seen):
    document = by_hand(make("site"), lambda data: data["rooms"]["1"].update(text=f"{seen} It is a trap."))
    (sight,) = table_view_of(document).seen([document.data["rooms"]["1"]["id"]])
    assert sight.text.endswith(seen)


def test_the_table_is_told_a_hazards_warning_and_not_its_rules():
    text = "A live **cable** lies in a puddle. Roll +RFX, or take 3 damage."
    hazard = {"text": text, "turns": 1}
    document = by_hand(make("site"), lambda data: data["rooms"]["1"].update(text=text, hazard=hazard))
    (sight,) = table_view_of(document).seen([document.data["rooms"]["1"]["id"]])
    assert sight.text.endswith("A live **cable** lies in a puddle.")


@pytest.mark.parametrize("sheet", ["site", "floor", "everling", "empire"])
def test_a_places_button_is_on_its_own_first_line(site, sheet):
    document = make(sheet)
    site.save(sheet, document=document)
    page = BeautifulSoup(site.get(f"play/{sheet}").text, "html.parser")
    for sight in (one for one in table_view_of(document).sights if one.kind == "place"):
        assert page.select_one(f"#main [data-show={sight.id}]").parent.get_text().strip().startswith(sight.label)
