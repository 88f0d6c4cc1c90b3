"""Exports, read back as the programs that they are for would read them."""

import io
import json
import os
import re
import shutil
import subprocess
from base64 import b64decode
from collections import Counter
from itertools import pairwise
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from PIL import Image

import gen
from gen.document.parts import walk
from gen.exchange.exporting import export_tables
from gen.exchange.leveldb import crc32c
from gen.maps.squares import unit_sides
from gen.publish.output import Order, files_for
from gen.render.style import Style
from gen.text import plain
from tests.helpers import BIG_SHEETS, DATA, ROOT, SHEETS, by_hand, library_of, make, seeds

FVTT = ROOT / ".venv/foundry/node_modules/.bin/fvtt"
needs_fvtt = pytest.mark.skipif(not FVTT.exists() and not os.environ.get("CI"), reason="It needs npm")
LINKED = "meet: ['${beast}', 'A ${2 x beast} with ${2d6x10} gp', '${meet}']\n"
LINKED += "beast:\n  dice: d66\n  rows: {'11-16, 61-66': elk, 21-56: owl}"


def files(document, form, audience="both", pixels=20):
    return files_for(document, Order((form,), audience, Style(pixels=pixels))).contents


def unpacked(content):
    """By Foundry's own command, with the names of the module's files."""
    shutil.rmtree("module", ignore_errors=True)
    (archive := ZipFile(io.BytesIO(content))).extractall("module")
    (folder,) = Path("module").iterdir()
    manifest = json.loads((folder / "module.json").read_bytes())
    assert manifest["id"] == folder.name and re.fullmatch(r"[a-z0-9-]+", folder.name)
    assert (manifest["compatibility"], manifest["packs"][0]["type"]) == (
        {"minimum": "12", "verified": "13"},
        "Adventure",
    )
    command = [FVTT, "package", "unpack", "-n", "adventure", "--in", folder / "packs", "--out", "module/unpacked"]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"XDG_DATA_HOME": str(Path.cwd())})
    (adventure,) = Path("module/unpacked").glob("*.json")
    return json.loads(adventure.read_bytes()), {f"modules/{name}" for name in archive.namelist()}


def check_every_link(adventure, pictures):
    ids = [value for path, value in walk(adventure) if path.endswith("_id")]
    assert len(ids) == len({*ids}) and all(re.fullmatch(r"[A-Za-z0-9]{16}", one) for one in ids)
    pages = {
        f"JournalEntry.{one['_id']}.JournalEntryPage.{page['_id']}"
        for one in adventure["journal"]
        for page in one["pages"]
    }
    known = pages | {
        f"{kind}.{one['_id']}" for kind, key in (("Scene", "scenes"), ("RollTable", "tables")) for one in adventure[key]
    }
    text = json.dumps(adventure)
    assert {*re.findall(r"@UUID\[(.*?)\]", text)} <= known and {*re.findall(r'modules/[^"\\]+', text)} <= pictures
    assert {f"RollTable.{one}" for one in re.findall(r'"documentId": "(\w+)"', text)} <= known
    for note in (note for scene in adventure["scenes"] for note in scene["notes"]):
        assert f"JournalEntry.{note['entryId']}.JournalEntryPage.{note['pageId']}" in pages
    folders = {one["_id"] for one in adventure["folders"]}
    for one in (*adventure["journal"], *adventure["scenes"], *adventure["tables"]):
        assert (
            one["folder"] in folders and one["ownership"] == {"default": 0} and one["_stats"]["coreVersion"] == "12.331"
        )
    return {*ids}


def test_the_checksum_is_castagnolis():
    assert crc32c(b"123456789") == 0xE3069283


@needs_fvtt
@pytest.mark.parametrize("sheet", [*BIG_SHEETS, "dungeon", "court"])
def test_a_module_unpacks_and_every_link_leads_somewhere(sheet):
    taken = set()
    for seed in seeds(1, 10):
        document = make(sheet, seed)
        (content,) = files(document, "foundry").values()
        adventure, pictures = unpacked(content)
        ids = check_every_link(adventure, pictures)
        assert taken.isdisjoint(ids)
        taken |= ids
        titles = " ".join(page["name"] for entry in adventure["journal"] for page in entry["pages"])
        entities = gen.world(document)["entities"]
        rooms = [
            one
            for one in entities
            if one["kind"] == "place" and re.search(r"(rooms|cells|places)\.|\.place", one["part"])
        ]
        assert [one["name"] for one in rooms if plain(one.get("known_as") or one["name"]) not in titles] == []
        assert sheet == "court" or not rooms or (adventure["scenes"] and adventure["tables"])
        for scene in adventure["scenes"]:
            picture = Image.open(Path("module", scene["background"]["src"].removeprefix("modules/")))
            assert picture.size == (scene["width"], scene["height"])
            assert all(0 <= x <= scene["width"] for wall in scene["walls"] for x in wall["c"][::2])


@needs_fvtt
def test_scenes_have_each_door_window_room_and_secret():
    site = make("site", form="tower")
    plan, scenes = site.data["map"], unpacked(gen.render_document(site, "foundry"))[0]["scenes"]
    kinds, walls = (
        Counter(door["kind"] for door in plan["doors"]),
        [wall for scene in scenes for wall in scene["walls"]],
    )
    assert len(scenes) == len(plan["storeys"]) > 1 and all(
        scene["lights"] or "Roof" in scene["name"] for scene in scenes
    )
    assert Counter((wall["door"], wall["ds"]) for wall in walls if wall["door"]) == {
        (1, 0): kinds["door"],
        (1, 2): kinds["lock"] + kinds["pins"],
    }
    assert sum(wall["sight"] == 0 and wall["move"] == 20 for wall in walls) == len(plan["windows"])
    assert {note["text"].partition(" ")[0] for scene in scenes for note in scene["notes"]} >= site.data["rooms"].keys()
    floor = make("floor", theme="office", dice="4 2 5x / 1 3x 5 / 6 3 6x")
    (scene,) = unpacked(gen.render_document(floor, "foundry"))[0]["scenes"]
    assert (
        sum(wall["door"] == 2 for wall in scene["walls"])
        == sum(one["kind"] == "secret" for one in floor.data["map"]["doors"])
        > 0
    )
    assert scene["tiles"] and all(tile["hidden"] for tile in scene["tiles"])


@needs_fvtt
def test_several_tables_go_as_a_module_with_their_links(cli, write):
    write("tables/t.yaml", LINKED)
    several = cli("tables", "export", "meet", "beast", "--to", "foundry")
    assert len(several.json) == 2 and "--to foundry-module" in several.err
    assert "foundry-module" not in cli("tables", "export", "beast", "--to", "foundry").err
    assert cli("tables", "export", "meet", "--to", "foundry-module", "--out", "m.zip").code == 0
    adventure, pictures = unpacked(Path("m.zip").read_bytes())
    check_every_link(adventure, pictures)
    meet, beast = adventure["tables"]
    assert [one["type"] for one in meet["results"]] == ["document", "text", "text"] and beast["formula"] == "1d6*10+1d6"
    assert "[[2d6*10]]" in meet["results"][1]["text"]


def check_vault(notes):
    """Returns each note's text by its name."""
    names = [Path(name).name for name in notes]
    assert len(names) == len({name.casefold() for name in names}) and not re.search(r'[][#|^:\\*?"<>]', "".join(names))
    texts = {Path(name).stem: content.decode() for name, content in notes.items() if name.endswith(".md")}
    for text in texts.values():
        properties = yaml.safe_load(text.split("---\n")[1])
        assert isinstance(properties["tags"], list) and not any(isinstance(one, dict) for one in properties.values())
        for target in re.findall(r"(?<!\\)\[\[(.*?)(?:\\?\|.*?)?\]\]", text):
            note, mark, inner = re.fullmatch(r"([^#^]*)([#^]?)(.*)", target).groups()
            assert note in texts or note in names, target
            assert not mark or f"\n{'### ' if mark == '#' else chr(10) + '^'}{inner}\n" in texts[note], target
    return texts


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_vault_has_a_note_for_each_person_and_every_link_resolves(sheet):
    for seed in seeds(1, 10):
        document = make(sheet, seed)
        texts = check_vault(files(document, "obsidian", "gm"))
        main = next(iter(texts.values()))
        if sheet in BIG_SHEETS:
            assert "![[" in main and "- [ ] " in main and "> [!warning]- Secret\n> " in main and "☐" not in main
        named = [
            one
            for one in gen.world(document)["entities"]
            if re.search(r"(people|staff|cast)\.\d+$|patron$|ghost$", one["part"])
        ]
        assert all(any(plain(one["name"]) in text for name, text in texts.items() if text is not main) for one in named)


@pytest.mark.parametrize(
    "name", ["job-fixture", "floor-hand-edited", "everling-fixture", "empire-fixture", "job-marked"]
)
def test_a_file_from_the_first_release_can_be_exported(name):
    document = gen.load(DATA / f"format-1/{name}.json")
    assert check_vault(files(document, "obsidian", "gm")) and files(document, "foundry")


def test_users_text_stays_text_in_exports():
    words = "[[Nowhere]] @UUID[Scene.x]{y} <img src=x> #tag %%gone%% $1"
    document = gen.edit(gen.edit(make("floor"), "B2.text", words), "premise.people.0.name", "CON: a/b [c]")
    main = next(iter(check_vault(files(document, "obsidian", "gm")).values()))
    assert all(one in main for one in (r"\[\[Nowhere", r"\<img", r"\#tag", r"\%%gone\%%", r"\$1"))
    (module,) = files(document, "foundry").values()
    log = next(
        content
        for name in ZipFile(io.BytesIO(module)).namelist()
        if name.endswith(".log")
        for content in [ZipFile(io.BytesIO(module)).read(name)]
    )
    assert b"Nowhere" in log and not re.search(rb"\[\[Nowhere|@UUID\[Scene\.x|<img src=x", log)


def test_the_players_exports_come_from_their_own_view():
    document = make("job", "hush", patron="45")

    def other_secrets(data):
        data["twist"]["text"] = data["patron"]["secret"] = data["site"]["clues"][0]["text"] = "Something else."

    for form in ("obsidian", "foundry"):
        theirs = files(document, form, "players")
        assert theirs == files(by_hand(document, other_secrets), form, "players") and "hush" not in "".join(theirs)


def test_a_campaign_is_one_vault(cli):
    cli("campaign", "new", "c", "--seed", 1, "--cash", 10**6)
    for _ in range(2):
        for step in (
            ["look", "--patron", 45],
            ["accept", "--format", "json", "--for", "gm"],
            ["report", "--outcome", "done"],
        ):
            assert cli("campaign", *step, "--dir", "c").code == 0
    assert cli("campaign", "book", "--dir", "c", "--format", "obsidian").code == 0
    gm, players = (
        check_vault({str(path): path.read_bytes() for path in Path("c", name).rglob("*.*")})
        for name in ("book.obsidian", "book.players.obsidian")
    )
    status = cli("campaign", "status", "--dir", "c", "--format", "json").json
    assert all(
        any(f"standing: {one['standing']}" in text and one["name"][:6] in name for name, text in gm.items())
        for one in status["people"]
    )
    assert sum("outcome: done" in text for text in gm.values()) == 2 and "[!warning]" not in "".join(players.values())


def test_dice_roller_is_given_only_what_it_reads():
    exported = export_tables(library_of(LINKED), ["meet"], "markdown", "Road")
    text = exported.content.decode()
    assert all(
        one in text
        for one in ("`dice: [[Road^beast]]`", "`dice: 2[[Road^beast]]`", "`dice: 2d6*10`", "| dice: 1d66% |")
    )
    assert (
        re.findall(r"(?m)^\| ([\d, -]*\d) \|", text) == ["1", "2", "3", "11-16", "21-56", "61-66"]
        and "|\n\n^beast\n" in text
    )
    assert (
        exported.notes == []
        and "save it as meet.md" in export_tables(library_of(LINKED), ["meet"], "markdown").notes[0]
    )
    assert (
        b"| dice: 1d9 |"
        in export_tables(library_of("t: {dice: 2dF, rows: [a, b, c, d, e]}"), ["t"], "markdown").content
    )


@pytest.mark.parametrize("sheet", ["floor", "site", "dungeon", "place"])
def test_universal_vtt_has_joined_walls_and_a_file_for_each_storey(sheet):
    for seed in seeds(2, 40):
        document = make(sheet, seed)
        made, plan = files(document, "uvtt"), document.data.get("map", {})
        assert (
            len({name.partition(".")[0] for name in made})
            == len(made)
            == len(plan.get("storeys") or document.data.get("floors") or [0])
        )
        scenes = [*map(json.loads, made.values())]
        assert sum(not one["closed"] for scene in scenes for one in scene["portals"]) == len(plan.get("windows", ()))
        assert any(scene["lights"] for scene in scenes)
        for scene in scenes:
            lines = [[(point["x"], point["y"]) for point in line] for line in scene["line_of_sight"]]
            assert not any(one[-1] == other[0] for one in lines for other in lines if one is not other)
            solid = {frozenset(side) for line in lines for edge in pairwise(line) for side in unit_sides(edge)}
            gaps = [[(point["x"], point["y"]) for point in one["bounds"]] for one in scene["portals"]]
            assert solid.isdisjoint(frozenset(side) for gap in gaps for side in unit_sides(gap))
            picture, size = Image.open(io.BytesIO(b64decode(scene["image"]))), scene["resolution"]["map_size"]
            assert picture.size == (20 * size["x"], 20 * size["y"])
            assert all(picture.getpixel((20 * x, 10)) < 245 for x in range(1, size["x"]))


def test_a_small_grid_is_warned_of(cli):
    assert "at least 20" in cli("floor", "--format", "uvtt", "--pixels", 19).err
    assert "at least 20" not in cli("floor", "--format", "uvtt", "--pixels", 20).err
