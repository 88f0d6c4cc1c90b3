"""What version 1.1 saved. Nothing under tests/data/format-2 may be regenerated."""

import json
import shutil
from pathlib import Path

import pytest

import gen
from gen.desk.session import Session
from gen.document.parts import walk
from gen.publish.worlds import faults_of
from tests.helpers import DATA, markdown
from tests.promises.test_release_1 import squashed

FOLDER = DATA / "format-2"
each_file = pytest.mark.parametrize("file", sorted(FOLDER.glob("*.json")), ids=lambda file: file.stem)


@each_file
def test_a_file_opens_whole_and_prints_the_words_that_it_did(file):
    saved, document = json.loads(file.read_bytes()), gen.load(file)
    kept = dict(walk(document.data))
    leaves = {path: value for path, value in walk(saved["data"]) if not isinstance(value, dict | list)}
    assert saved["format"] == 2 and {path: kept.get(path) for path in leaves} == leaves
    then, now = squashed(file.with_suffix(".md").read_text("utf-8")), squashed(markdown(document))
    printed = [text for text in leaves.values() if isinstance(text, str) and text[20:] and squashed(text) in then]
    assert printed and [text for text in printed if squashed(text) not in now] == []
    assert faults_of(document) == []


@each_file
def test_a_file_takes_an_edit_and_gives_back_its_history(cli, file):
    saved, original = Path(shutil.copy(file, "mine.json")), gen.load(file)
    assert cli("edit", saved, "title", "Mine", "--format", "json").code == 0
    assert cli("undo", saved, "--format", "json").code == 0 and gen.load(saved).data == original.data
    if file.stem.endswith("changed"):
        shutil.copy(file, saved)
        assert cli("undo", saved, "--steps", 2, "--format", "json").code == 0
        assert gen.load(saved).data == gen.load(str(file).replace("changed", "fixture")).data


def test_a_game_in_progress_stands_where_it_was_left():
    file = FOLDER / "job-fixture.json"
    game = Session(file, document := gen.load(file))
    gauges = {gauge.name: gauge.value for gauge in game.game.gauges()}
    assert (gauges["Turn"], gauges["Alert"]) == ("3", "alerted") and game.ticked == {"box"}
    assert game.shown == [document.data["site"]["rooms"]["1"]["id"]]
