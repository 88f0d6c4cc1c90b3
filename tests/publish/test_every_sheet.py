import json
import os
import re

import pytest

import gen
from gen.games.catalogue import find_sheet
from gen.publish.generating import run, view_of
from gen.tables.library import Library
from gen.tables.roller import Journal, Memory
from gen.text import plain
from tests.helpers import BIG_SHEETS, SHEETS, in_own_process, make, many, seeds, texts

# A leftover slot, Python's None, a doubled word, a wrong article or a broken join.
FAULT = re.compile(
    r"\$\{|(?<![.?!] )\bNone\b(?! [a-z])|(?<![-’])\b([a-z]+) \1\b(?![-’])(?<!had had)(?<!ha ha)"
    r"|\b[Aa] [aio][a-z]{2,}\b(?<!one)(?<!once)|\b[Aa]n [b-dfgj-np-tv-z][a-z]{2,}|\b[Tt]he The\b"
    r"|(?<!\.)\.\.(?!\.)|[a-z]{2}[.,;:] ?[,;]| [,;]| \.(?![\w.])| \(\)"
)


def faults(text):
    return [text[max(0, found.start() - 30) : found.end() + 30] for found in FAULT.finditer(plain(text))]


@pytest.mark.parametrize("sheet", SHEETS)
def test_no_text_has_a_leftover_slot_or_a_broken_join(sheet):
    documents = many(sheet, 120, 1_000) if sheet in BIG_SHEETS else many(sheet, 15, 1_000)
    said = {text for document in documents for _, text in texts(document.data)}
    assert sorted({fault for text in said for fault in faults(text)}) == []


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_templates_join_texts_cleanly(sheet):
    for seed in seeds(6 if sheet in BIG_SHEETS else 2, 100):
        page = gen.render_document(make(sheet, seed), "md").decode().replace("\\", "")
        assert faults(re.sub(r"(?<!\*)\*(?!\*)", "", page)) == [], seed


@pytest.mark.parametrize("sheet", SHEETS)
def test_every_name_in_a_row_is_given_by_the_sheet(sheet, monkeypatch):
    """But for the words of 2d6, which are the pack's own."""
    found, library, stood_in, stand_in = find_sheet(sheet), Library(), set(), Journal.stand_in
    monkeypatch.setattr(Journal, "stand_in", lambda journal, name: stood_in.add(name) or stand_in(journal, name))
    for seed in seeds(12 if sheet in BIG_SHEETS else 3, 1_000):
        run(found, seed, found.checked_options({}), library, Memory())
        assert {name for name in stood_in if "-" not in name} <= {"currency", "intelligence"}, seed


def test_floors_mention_only_rooms_that_they_have():
    for floor in (document.data for document in many("floor", 200, 1_000)):
        said = [text for path, text in texts(floor) if " " in text and not path.startswith("map")]
        mentioned = {cell for text in said for cell in re.findall(r"\b[ABC][123]\b", text)}
        assert not [cell for cell in mentioned if floor["cells"][cell]["kind"] in ("solid", "ducts")]


def test_jobs_mention_only_rooms_that_they_have():
    for job in (document.data for document in many("job", 120, 1_000) if document.data["site"]):
        rooms = {place["label"]: place for place in (job["site"]["rooms"] | job["site"]["places"]).values()}
        for _, text in texts([job["twist"], job["mission"], job["betrayal"], job["site"]["hazard"]]):
            for found in re.finditer(r" \((\d+)\)", text):
                assert text[: found.start()].lower().endswith(rooms[found[1]]["name"].lower())


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_same_seed_gives_the_same_json_in_another_process(sheet):
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    other = in_own_process("make", sheet, "--seed", "née 7", "--format", "json", "--out", "-", env=environment)
    assert other.stdout.decode() == make(sheet, "née 7").to_json()


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_players_copy_holds_no_secret_or_seed(sheet):
    for seed in (f"xyzzy{number}" for number in seeds(8 if sheet in BIG_SHEETS else 2)):
        document = make(sheet, seed)
        if not view_of(document, gm=False):
            assert not [path for path, _ in texts(document.data) if "secret" in path.split(".")]
            return
        private = re.compile(
            r"secret|twist(?!\.source)|betrayal|clues|finale|(?<!legwork\.)\bice\b|denizen|tells|cast.*rumours|motive"
            r"|message|endings|showdown|behind|confession|hidden|options"
        )
        secrets = [plain(text) for path, text in texts(document.data) if private.search(path) and len(text) > 30]
        assert secrets
        for form in ("json", "md", "html"):
            copy = gen.render_document(document, form, players=True).decode()
            copy = re.sub(r"</?b>|\*\*|\\", "", copy)
            assert "xyzzy" not in copy
            assert [text for text in secrets if text in copy] == []


def test_a_trap_terminal_looks_like_any_other_to_the_players():
    for document in many("site", 20):
        shown = view_of(document, gm=False).data
        assert shown["terminals"] == sorted([document.data["decoy"], document.data["staff"][1]["name"]])
        assert not [one for one in document.data["devices"].values() if one["code"] in json.dumps(shown)]
