import re
from collections import Counter
from fractions import Fraction

import pytest

import gen
from gen.dice.address import Stream, key_of
from gen.games.commission import odds as commission
from gen.games.court.court import holdings
from gen.games.cube import COLOURS, faces_after, matches
from gen.games.gig.gig import result_odds
from gen.games.mechs.mechs import p_strike_wins
from gen.games.shootout.shootout import p_click
from gen.publish.worlds import faults_of
from tests.helpers import library_of, make, markdown, seeds

SOLVED = faces_after([])


def test_the_cube_turns_like_a_real_one():
    assert all(faces_after([face] * 4) == SOLVED == faces_after([face, f"{face}'"]) for face in COLOURS)
    assert faces_after(["R"])["U"] == ["white", "white", "green"] * 3
    assert faces_after(["U"])["F"] == ["red"] * 3 + ["green"] * 6
    assert [count for count in range(1, 106) if faces_after(["R", "U"] * count) == SOLVED] == [105]


def test_rivals_have_reachable_cubes():
    for rival in (one for seed in seeds(30) for one in make("mechs", seed).data["rivals"]):
        faces = faces_after(rival["cube"]["twists"])
        assert faces == rival["cube"]["faces"]
        assert sorted(twist[0] for twist in rival["cube"]["twists"][:6]) == sorted(COLOURS)
        assert 3 <= max(map(matches, faces.values())) == rival["matches"][0] < 9
    assert p_strike_wins([1, 1, 1, 5, 5, 5], [1, 2, 2, 2, 5, 6]) == Fraction(12, 36)


@pytest.mark.parametrize(
    ("station", "suit", "expected"),
    [
        ("monarch", "hearts", (4, 4)),
        ("noble", "diamonds", (2, 3)),
        ("servant", "spades", (2, 1)),
        ("servant", "clubs", (1, 1)),
    ],
)
def test_what_a_courtier_starts_with(station, suit, expected):
    assert holdings(station, suit) == expected


def test_a_court():
    for seed in seeds(40):
        court = make("court", seed, players=7).data
        cast, real = court["cast"], {secret["text"] for secret in court["secrets"]}
        assert Counter(one["class"] for one in cast)["monarch"] == 1
        assert len({(one["rank"], one["suit"]) for one in cast}) == 7
        for seat, one in enumerate(cast):
            kept = [secret for secret in court["secrets"] if secret["keeper"] == seat]
            assert (len(kept), len(one["rumours"])) == holdings(one["class"], one["suit"])
            assert all(one["name"] in secret["text"] and secret["weeper"] != seat for secret in kept)
            assert all(rumour["true"] == (rumour["text"] in real) for rumour in one["rumours"])


def test_a_court_with_one_name_to_go_round():
    court = gen.generate("court", "1", tables=library_of("court/name: [Louis]")).data
    assert [one["name"] for one in court["cast"]][:3] == ["Louis", "Louis the Second", "Louis the Third"]


def test_a_true_rumour_follows_its_secret():
    document = make("court")
    index, secret = next((n, one) for n, one in enumerate(document.data["secrets"]) if one["finder"] is not None)
    for after in (gen.reroll(document, f"secret {index + 1}"), gen.edit(document, f"secret {index + 1}", "A goat.")):
        heard = [rumour["text"] for rumour in after.data["cast"][secret["finder"]]["rumours"]]
        assert after.data["secrets"][index]["text"] in heard and secret["text"] not in heard


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("court", ["a card for each coin", "Make a new secret", "To silence is to kill", "† marks a ruling"]),
        ("shootout", ["never reset"]),
        ("mechs", ["clockwise from the oldest", "anticlockwise from the youngest"]),
    ],
)
def test_the_rules_that_a_game_turns_on_are_printed(sheet, words):
    assert [one for one in words if one not in markdown(make(sheet))] == []


def test_a_genre_sets_a_crowds_tastes_and_the_band_is_told_every_ruling():
    document = make("gig", genre="doom metal")
    assert [one["taste"] for one in document.data["tastes"]] == ["slow", "strong", "dark", "indifferent"]
    page = markdown(document, players=True)
    assert "counts twice" in page and "low is careful and high is quick" in page and "Doom metal" not in page


@pytest.mark.parametrize("sheet", ["court", "gig", "mechs", "shootout", "commission", "cloak", "crew", "npc", "place"])
def test_whatever_was_rolled_can_be_rolled_again(sheet):
    document = make(sheet)
    parts = {re.sub(r"\d+", "", origin["part"]): origin["part"] for origin in document.origins if "row" in origin}
    for part in parts.values():
        after = gen.reroll(document, part)
        assert after.data != document.data and faults_of(after) == [], part
    assert markdown(after)


def test_the_steps_ladder():
    assert [commission.steps_for(count) for count in range(4, 11)] == [10, 15, 21, 28, 36, 45, 55]
    assert [commission.qualities_at(steps) for steps in (9, 10, 14, 15)] == [3, 4, 4, 5]


@pytest.mark.parametrize("hasty", [True, False])
def test_commission_odds_match_play(hasty):
    ends = Counter()
    for seed in seeds(10_000):
        stream, progress, steps = Stream(key_of(seed)), 2, 15
        while 0 < progress < steps:
            good = stream.between(1, 6) + stream.between(1, 6) >= 6
            progress, steps = (progress + 1, steps - hasty) if good else (progress - 1, steps - 1)
        ends[sum(steps >= need for need in (1, 3, 6, 10, 15)) if progress else 0] += 1
    exact = commission.outcomes(15, 2, hasty=hasty)
    assert sum(exact.values()) == 1
    assert all(abs(ends[made] / 10_000 - chance) < 0.015 for made, chance in exact.items())


def test_the_gig_roll_has_two_peaks():
    chances = result_odds()
    assert [total for total in chances if chances[total] == max(chances.values())] == [6, 14]
    assert chances[6] == Fraction(510, 5760)
    assert all(
        sum(one["taste"] != "indifferent" for one in make("gig", seed).data["tastes"]) >= 2 for seed in seeds(20)
    )


def test_a_gun_clicks_when_the_roll_is_over_the_number():
    assert [p_click(10, number) for number in (1, 9, 10, 30)] == [Fraction(9, 10), Fraction(1, 10), 0, 0]
