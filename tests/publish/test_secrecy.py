"""Whatever is secret can change without the players' copy changing by a byte."""

import json
import re
from dataclasses import replace

import pytest

import gen
from gen.document.model import Document
from gen.document.parts import get, put
from gen.games.job.premises import SHAPES
from gen.maps.plan import squares_inside
from gen.publish.generating import view_of
from gen.publish.output import Order, warnings_for
from gen.tables.library import Library
from tests.helpers import SHEETS, by_hand, library_of, make, markdown, seeds, texts

# Written apart from the code: all that the players may read. Any other words are secret.
FLOOR = r"title|theme_rule|look|way_in|way_out|"
FLOOR += r"premise\.(brief|people\.0\.name)|rumours\.\d|cells\.\w\d\.used_as|reference\.rules\.\d\.\w+"
SITE = r"name|kind|noun|owner|look|cover|decoy|staff\.(0\.(name|role)|1\.name)|legwork\.\w+\.who|rules\..*"
PUBLIC = {
    "floor": FLOOR,
    "dungeon": rf"title|setting.*|briefing\.text|floors\.\d\.({FLOOR})",
    "site": rf"title|prize\..*|{SITE}",
    "job": rf"title|offer.*|(twist|patron)\.source\.who|site\.({SITE})"
    r"|mission\.(covers\.\d\.name|parties\.\d\.who)|marked\.(sign|rules\..*|hideouts\.\d\.text)",
    "everling": r"title|city\..*|hook\.(text|reward|briefing|question|wait|clues\.\d\.about)|"
    r"stops\.0\.ghost\.\w+|(stops\.\d|branch|others\.\d)"
    r"\.(district|characters.*|has\.\d"
    r"|place\.(name|text)|landmark\.(name|text))|concert\.title|race\.crew|hunter\.(name|text)|(rules|words)\..*",
    "atlas": r"title|city\..*|districts\.\d+\.(district|characters.*|place\.(name|text))",
    "empire": r"(era|prophets|mat|rules|making|taking_over)\..*|setting\.(name|text)"
    r"|plot\.text|places\.\d\.(name|detail)|cast\.\d\.name",
    "court": r"title|occasion|rules\..*|cast\.\d+\.(name|office|manner)",
    "gig": r"title|crowd|(qualities|songs|rules)\..*|venue\.text",
    "instrument": r"(?!secret).*",
    "slang": r"(?!secret).*",
}
VARIANTS = {
    "job": [{"patron": "11"}, *({"patron": "45", "shape": shape} for shape in SHAPES)],
    "everling": [{"shape": shape} for shape in ("search", "concert", "race", "getaway")],
    "dungeon": [{"floors": 2}],
}
BY_SHAPE = {
    "siege": r"site\.(rooms|places)\.\w+\.name|mission\.enemy\.text",
    "exchange": r"mission\.deal|patron\.name",
}
KEYS = r"(^|\.)(map|diagram)\.|\.(room|between\.\d|role|district|id|code)$"


def may_be_shown(sheet, data, path):
    holder = path.rpartition(".")[0]
    if place := re.fullmatch(r"((?:floors\.\d\.)?cells\.\w\d)\.(name|seen_as)", path):
        cell = get(data, place[1])
        return cell["kind"] in ("room", "corridor", "stairwell") and (place[2] == "seen_as" or not cell["seen_as"])
    if sheet == "job" and data["site"] and re.fullmatch(BY_SHAPE.get(data["site"]["shape"], ""), path):
        return True
    if sheet != "empire" and re.fullmatch(r"(site\.)?((rooms|places)\.\w+\.name|devices\.\w\.(name|does))", path):
        return get(data, holder)["zone"] in ("public", "street")
    return re.fullmatch(PUBLIC[sheet], path)


def with_other_secrets(sheet, data):
    secrets = [
        path
        for path, text in texts(data)
        if (" " in text or path.endswith(".name")) and not re.search(KEYS, path) and not may_be_shown(sheet, data, path)
    ]
    assert secrets
    for path in secrets:
        put(data, path, "Something else entirely")


def with_another_hidden_plan(data):
    site = data.get("site") or data
    for plan in [one["map"] for one in data.get("floors", [site]) if "map" in one]:
        plan["marks"] = [mark for mark in plan["marks"] if not mark["secret"]]
        for label in (label for label in plan["labels"] if label.get("secret")):
            label["text"] = "X"
        if "storeys" in plan:
            with_other_security(site, plan)
        else:
            plan["doors"] = [door for door in plan["doors"] if not door.get("secret")]
            plan["spaces"] = [space for space in plan["spaces"] if not space.get("secret")]


def with_other_security(site, plan):
    plan["patrol"] = plan["crawls"] = []
    for device in site["devices"].values():
        device["code"] = device["code"] if device["zone"] in ("street", "public") else "IN00D0"
    if site["shape"] != "siege":
        with_another_secure_zone(site, plan)


def with_another_secure_zone(site, plan):
    zones = {space["link"]: space["zone"] for space in plan["spaces"]}
    secure = {key for key, zone in zones.items() if zone in ("secure", "vault")}
    private = [key for key in site["rooms"] if zones[key] != "public"]
    unseen = {one for space in plan["spaces"] if space["link"] in private for one in squares_inside(space["outline"])}
    plan["furniture"] = {
        kind: kept
        for kind, spots in plan["furniture"].items()
        if (kept := [s for s in spots if (*s[:2],) not in unseen])
    }
    plan["doors"] = [door for door in plan["doors"] if not secure.issuperset(door["between"])]
    plan["windows"] = [window for window in plan["windows"] if window["link"] not in secure]
    plan["cameras"] = [camera for camera in plan["cameras"] if zones[camera["link"]] in ("street", "public")]
    labels = {place["label"] for key, place in (site["rooms"] | site["places"]).items() if key in secure}
    plan["labels"] = [label for label in plan["labels"] if label["text"] not in labels]
    for space in (space for space in plan["spaces"] if space["link"] in secure):
        space["zone"] = "secure"


def players_files(document, forms):
    return {form: gen.render_document(document, form, players=True) for form in forms}


def test_every_sheet_with_a_players_copy_is_covered():
    assert {sheet for sheet in SHEETS if view_of(make(sheet), gm=False)} == PUBLIC.keys()


@pytest.mark.parametrize("sheet", PUBLIC)
def test_other_secrets_give_the_same_players_files(sheet, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    for seed in seeds(2, 30):
        for number, option in enumerate(VARIANTS.get(sheet, [{}])):
            forms = ["json", "md", "html", *(["pdf", "png"] if seed == "0" and number < 2 else [])]
            document = make(sheet, seed, **option)
            other = by_hand(document, lambda data: with_other_secrets(sheet, data))
            if seed == "0" and ("map" in document.data or document.data.get("site")):
                assert players_files(other, ["uvtt"]) == players_files(document, ["uvtt"])
            other = replace(by_hand(other, with_another_hidden_plan), seed="another", command="another")
            assert players_files(other, forms) == players_files(document, forms), (seed, option)


@pytest.mark.parametrize("sheet", ["floor", "job", "everling", "empire"])
def test_other_secrets_in_the_tables_give_the_same_players_copy(sheet):
    built_in, library = Library(), Library()
    for name in built_in.names():
        if name.startswith(f"{sheet}/") and "secret" in built_in[name].field_names:
            rows = [replace(row, fields=row.fields | {"secret": "A **goat** did it."}) for row in built_in[name].rows]
            library.user_tables[name] = replace(built_in[name], rows=rows)
    for seed in seeds(2, 40):
        other = gen.generate(sheet, seed, tables=library)
        assert "goat** did it" in json.dumps(other.data)
        assert players_files(other, ["json", "html"]) == players_files(make(sheet, seed), ["json", "html"])


@pytest.mark.parametrize("sheet", ["floor", "site"])
def test_a_secret_slot_in_a_rooms_name_is_not_on_the_players_map(sheet):
    def generated(secret):
        rooms = "  dice: d6\n  rows:\n    1-6: 'Den ${secret}'" if sheet == "floor" else "  - 'Den ${secret}'"
        table = "floor/rooms/lab" if sheet == "floor" else "job/site/bank/room"
        options = {"theme": "lab"} if sheet == "floor" else {"kind": "bank"}
        return gen.generate(sheet, "1", options, tables=library_of(f"secret: [{secret}]\n{table}:\n{rooms}"))

    one, other = generated("of the vampire accountants"), generated("of moles")
    assert "Den of the vampire accountants" in markdown(one)
    assert players_files(one, ["json", "html", "uvtt"]) == players_files(other, ["json", "html", "uvtt"])
    assert not re.search("[\ufdd0-\ufdef]", one.to_json())


@pytest.fixture
def fair(write):
    write(
        "templates/fair.yaml", "fields:\n  booths: {count: 3, each: '${booth}'}\n  sign: Ask for ${secret} at the gate"
    )
    rows = ["Eel stall, secret: The eels are cameras.", "Tea urn, secret: A courier sleeps inside.", "Hat check"]
    tables = library_of("secret: [Madame Zed]\nbooth:\n" + "".join(f"  - {{text: {row}}}\n" for row in rows))
    return gen.generate("fair", "1", tables=tables, templates=["templates"])


def shown(document):
    return view_of(document, gm=False).data


def booth(document, name):
    return next(index for index, text in enumerate(document.data["booths"]) if text.startswith(name))


@pytest.mark.parametrize("index", range(3))
def test_deleting_or_moving_a_list_item_shows_no_secret(fair, index):
    public = shown(fair)["booths"]
    assert sorted(public) == ["Eel stall", "Hat check", "Tea urn"]
    assert (
        shown(by_hand(fair, lambda data: data["booths"].pop(index)))["booths"] == public[:index] + public[index + 1 :]
    )
    added = by_hand(fair, lambda data: data["booths"].insert(index, "Llama rides"))
    assert shown(added)["booths"] == [*public[:index], "Llama rides", *public[index:]]
    assert shown(by_hand(fair, lambda data: data["booths"].reverse()))["booths"] == public[::-1]
    assert shown(by_hand(fair, lambda data: data.update(best=data["booths"][index])))["best"] == public[index]


@pytest.mark.parametrize("with_edit", [False, True])
@pytest.mark.parametrize(
    ("words", "for_players"),
    [
        ("Fish stall **Secret:** The eels are cameras.", "Fish stall"),
        ("Big Eel stall **Secret:** The eels are spies, and bite.", "Big Eel stall"),
        ("Eel stall **Secret:** The eels are cameras. So are the crabs.", "Eel stall"),
        ("Eel stall. The eels are cameras.", "Eel stall"),
        ("Eel stall", "Eel stall"),
        ("Spying Eel stall", "Eel stall"),
    ],
)
def test_reworded_text_is_neither_stale_nor_fuller(fair, words, for_players, with_edit):
    index = booth(fair, "Eel")
    changed = (
        gen.edit(fair, f"booths.{index}", words)
        if with_edit
        else by_hand(fair, lambda d: put(d, f"booths.{index}", words))
    )
    assert changed.data["booths"][index] == words
    for document in (changed, gen.edit(changed, "title", "Mine")):
        assert shown(document)["booths"][index] == for_players
    assert document.public.get(f"booths.{index}", words) == for_players


def test_a_line_added_beside_a_reworded_one_is_shown(fair):
    def change(data):
        data["booths"] = ["Llama rides", *(text.replace("Eel stall", "Fish stall") for text in data["booths"])]

    assert sorted(shown(by_hand(fair, change))["booths"]) == ["Fish stall", "Hat check", "Llama rides", "Tea urn"]


def test_reordering_a_sites_staff_shows_no_more_of_them():
    document = make("site")
    assert shown(by_hand(document, lambda data: data["staff"].reverse())) == shown(document)


def test_a_secret_in_mid_sentence_stays_secret_whatever_replaces_it(fair):
    assert shown(fair)["sign"] == "Ask for at the gate"
    assert (
        shown(by_hand(fair, lambda data: data.update(sign="Ask for Uncle Joe at the pier")))["sign"]
        == "Ask for at the pier"
    )


def test_wholly_new_words_are_withheld_until_they_are_given_with_edit(fair):
    rewritten = by_hand(fair, lambda data: data.update(sign="Nothing doing"))
    assert shown(rewritten)["sign"] == "" and "withheld from the players" in warnings_for(rewritten, Order())[0]
    assert shown(gen.edit(rewritten, "sign", "Nothing doing"))["sign"] == "Nothing doing"
    assert shown(gen.edit(fair, "title", "Madame Zed’s fair"))["title"] == "’s fair"


def test_a_search_and_replace_over_the_whole_file_keeps_the_secret(fair):
    replaced = Document.from_dict(json.loads(fair.to_json().replace("Eel stall", "Enormous eel emporium")))
    assert shown(replaced)["booths"][booth(fair, "Eel")] == "Enormous eel emporium"
