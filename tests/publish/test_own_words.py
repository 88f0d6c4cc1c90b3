"""Rerolls, edits, hand edits and undos, in any order, lose no word that the game master wrote."""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

import gen
from gen.document.model import Document
from gen.document.parts import get, put, walk
from gen.publish import changes, revising
from gen.tables.library import Library
from gen.tables.roller import within
from tests.helpers import DATA, THOROUGH, by_hand, make, markdown, texts

LIBRARY = Library()
STARTS = {
    "floor": lambda: make("floor", "3"),
    "dungeon": lambda: make("dungeon", "3", floors=2),
    "old floor": lambda: gen.load(DATA / "format-1/floor-lockjaw.json"),
    "job": lambda: make("job", "5", patron="45", size="small"),
    "empire": lambda: make("empire", "3"),
    "instrument": lambda: make("instrument", "3"),
}
NOT_PROSE = re.compile(r"(^|\.)(map|diagram|between|room|rules|reference|meets|cast\.\w+_room|vault)(\.|$)")
numbers = st.integers(0, 10_000)


def says(data, word):
    return [path for path, text in texts(data) if word in text]


class Changes(RuleBasedStateMachine):
    def __init__(self, start):
        super().__init__()
        self.document, self.written, self.overwritten = start, [], set()
        self.earlier = []  # The data before each change that led here.

    def new_word(self):
        self.written.append(f"zq{len(self.written)}qz")
        return self.written[-1]

    def prose(self, number):
        paths = [path for path, text in texts(self.document.data) if text.count(" ") > 2 and not NOT_PROSE.search(path)]
        own = [path for path in paths if "zq" in get(self.document.data, path)]
        paths = own if own and number % 3 == 0 else paths
        return paths[number % len(paths)]

    def become(self, after, target):
        """The game master's words stay on the sheet unless they were in what changed, and then they are told."""
        told = " ".join(changes.described(self.document, after))
        for word in self.written:
            if (was := says(self.document.data, word)) and not says(after.data, word):
                assert any(word in one["text"] for one in after.set_aside), (word, was)
                assert "Your own words were removed" in told
                assert not target or self.may_remove(target, was[0]), (target, was)
        if self.earlier is not None:
            self.earlier.append(self.document.data)
        self.document = Document.from_dict(json.loads(after.to_json()))

    def may_remove(self, target, path):
        """Only a change to a room, a line or a person is held to touching nothing else."""
        small = re.search(
            r"cells\.\w\d\.(text|item|file)|people|twist$|customs|\.secret$|omen|prophets|\bice\.", target
        )
        return (
            not small
            or within(path, target.rpartition(".")[0] or target)
            or target.startswith(("site.ice", "prophets"))
        )

    @rule(number=numbers, near_own=st.booleans())
    def reroll(self, number, near_own):
        parts = sorted({origin["part"] for origin in self.document.origins})
        own = says(self.document.data, "zq")
        nearby = [part for part in parts if any(path.split(".")[:2] == part.split(".")[:2] for path in own)]
        parts = nearby if near_own and nearby else parts
        part = parts[number % len(parts)]
        try:
            after = gen.reroll(self.document, part, tables=LIBRARY)
        except gen.UserError as error:
            assert re.search("no other way|no roll of its own|is not a part", str(error)), part
            return
        self.become(after, part)

    @rule(number=numbers)
    def edit(self, number):
        path, word = self.prose(number), self.new_word()
        self.become(gen.edit(self.document, path, f"Typed in with edit: {word}", tables=LIBRARY), "")
        assert word in get(self.document.data, path)

    @rule(number=numbers)
    def reword_by_hand(self, number):
        path = self.prose(number)
        words = f"{get(self.document.data, path)} And by hand {self.new_word()}."
        self.document = by_hand(self.document, lambda data: put(data, path, words))

    @rule(number=numbers, position=numbers)
    def add_a_line(self, number, position):
        lists = [
            path
            for path, value in walk(self.document.data)
            if isinstance(value, list) and not NOT_PROSE.search(path)
            if path.endswith((".notes", "premise.clues"))
            or (value and all(str(one).count(" ") > 2 and isinstance(one, str) for one in value))
        ]
        path, text = lists[number % len(lists)], f"A line of my own, {self.new_word()}."
        line = {"kind": "mine", "text": text} if path.endswith("notes") else text
        line = (
            {"room": get(self.document.data, path)[0]["room"], "text": text} if path.endswith("premise.clues") else line
        )
        self.document = by_hand(self.document, lambda data: get(data, path).insert(position % 3, line))

    @rule(steps=st.none() | st.integers(1, 4))
    def undo(self, steps):
        with suppress(gen.UserError):
            after, earlier = revising.undo(self.document, steps), self.earlier
            self.earlier = None
            if earlier is not None and steps:
                assert after.data == earlier[-steps]
            self.become(after, "")
            self.earlier = earlier[:-steps] if earlier is not None and steps else None

    @invariant()
    def nothing_is_lost(self):
        kept = json.dumps([self.document.data, self.document.set_aside])
        assert [word for word in self.written if word not in kept] == []

    def teardown(self):
        assert markdown(self.document)


@pytest.mark.parametrize("start", STARTS)
def test_no_order_of_changes_loses_a_word(start):
    examples = (60 if THOROUGH else 6) // (2 if start in ("job", "dungeon") else 1)
    document = STARTS[start]()
    run_state_machine_as_test(
        lambda: Changes(document),
        settings=settings(max_examples=examples, stateful_step_count=14, phases=[Phase.generate]),
    )


def job():
    return make("job", "5", patron="45")


@pytest.mark.parametrize("part", ["twist", "hazard", "room 2", "devices"])
def test_a_line_added_to_a_list_outlives_a_reroll(part):
    document = by_hand(job(), lambda data: data["site"]["hazard"]["encounters"].insert(1, "A llama."))
    encounters = gen.reroll(document, part).data["site"]["hazard"]["encounters"]
    assert "A llama." in encounters and len(encounters) == len(document.data["site"]["hazard"]["encounters"])


def test_own_words_stay_in_a_list_whose_other_lines_follow_a_reroll():
    def change(data):
        data["offer"] = [f"{data['offer'][0]} She hates llamas.", "Bring a llama.", *data["offer"][1:]]

    document = by_hand(job(), change)
    after = gen.reroll(document, "patron")
    assert after.data["offer"][0].endswith("She hates llamas.") and after.data["offer"][1] == "Bring a llama."
    assert document.data["patron"]["name"] not in " ".join(after.data["offer"]) and after.set_aside == []


def test_a_reroll_finds_its_item_in_a_list_that_was_shortened():
    document = by_hand(make("instrument"), lambda data: data["customs"].pop(0))
    before, after = document.data["customs"], gen.reroll(document, "customs.0").data["customs"]
    assert after[0] != before[0] and after[1:] == before[1:]


@pytest.mark.parametrize(
    ("sheet", "path", "other"), [("job", "site.look", "twist"), ("floor", "cells.B2.text", "trail")]
)
def test_a_hand_edit_over_an_edit_stays(sheet, path, other):
    edited = gen.edit(job() if sheet == "job" else make("floor"), path, "Auntie Ruth")
    after = gen.reroll(by_hand(edited, lambda data: put(data, path, "Uncle Joe")), other)
    assert get(after.data, path) == "Uncle Joe" and "Auntie Ruth" not in json.dumps(after.data)


def test_an_edit_whose_holder_is_rerolled_is_named_and_kept(cli):
    cli("floor", "--seed", 1, "--theme", "suite", "--dice", "2 2 2 2 2 2 2 2 2", "--format", "json")
    cli("edit", "out/floor-1.json", "B2.denizen.want", "a llama", "--format", "json")
    assert "'set_aside' in the file: a llama" in cli("reroll", "out/floor-1.json", "B2", "--format", "json").err
    document = gen.load("out/floor-1.json")
    for number in range(25):
        document = gen.edit(document, "title", f"Title {number}")
    assert "a llama" in [one["text"] for one in document.set_aside]


def test_undo_goes_back_twenty_steps_and_a_second_undo_returns(cli, write):
    states = [make("floor")]
    for number in range(22):
        states.append(gen.reroll(states[-1], "B2") if number % 2 else gen.edit(states[-1], "title", f"Title {number}"))
    saved = write("mine.json", states[-1].to_json())
    assert len(saved.read_bytes()) < 9 * len(states[0].to_json())
    assert "only 20 steps" in cli("undo", saved, "--steps", 21, "--format", "json").err
    for steps, reached in (["--steps", 20], 2), ([], 22), ([], 2), ([], 22), (["--steps", 3], 19), (["--steps", 4], 15):
        assert cli("undo", saved, *steps, "--format", "json").code == 0
        assert gen.load(saved).data == states[reached].data
    assert not gen.load(saved).hand_edited
