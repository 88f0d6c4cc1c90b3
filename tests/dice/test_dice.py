from collections import Counter
from fractions import Fraction
from itertools import accumulate

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gen.dice.address import Stream, key_of, pick
from gen.dice.expression import parse, roll
from gen.dice.faces import OPEN, format_faces, parse_faces
from gen.dice.odds import odds, totals
from gen.errors import UserError

d = icepool.d


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2d6+1", 2 @ d(6) + 1),
        ("d3 − 2", d(3) - 2),
        ("D%", d(100)),
        ("d66", d(6) * 10 + d(6)),
        ("4d6kh3", d(6).highest(4, 3)),
        ("2d20kl1", d(20).lowest(2)),
        ("d6!", d(6).explode(depth=20)),
        ("(1d4+1)×100", (d(4) + 1) * 100),
        ("3d6/2-d4", (3 @ d(6)) // 2 - d(4)),
        ("2d6-d4", 2 @ d(6) - d(4)),
    ],
)
def test_odds_agree_with_icepool(text, expected):
    assert odds(parse(text)) == {total: Fraction(ways, expected.denominator()) for total, ways in expected.items()}
    assert list(totals(parse(text))) == list(expected.outcomes())


@pytest.mark.parametrize("text", ["2d6", "d66", "4d6kh3", "d4!"])
def test_rolls_follow_the_odds(text):
    seen = Counter(roll(parse(text), Stream(key_of(number))) for number in range(20_000))
    assert set(seen) <= set(odds(parse(text)))
    assert all(abs(seen[total] / 20_000 - chance) < 0.012 for total, chance in odds(parse(text)).items())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2d6r1", 2 @ d(6).reroll([1], depth=1)),
        ("d6rr1", d(5) + 1),
        ("d6rr3", icepool.Die([1, 2, 4, 5, 6])),
        ("d6rr>=5", d(4)),
    ],
)
def test_rerolled_dice_have_their_odds_and_follow_them(text, expected):
    chances = {total: Fraction(ways, expected.denominator()) for total, ways in expected.items()}
    seen = Counter(roll(parse(text), Stream(key_of(number))) for number in range(20_000))
    assert odds(parse(text)) == chances and seen.keys() == chances.keys()
    assert all(abs(seen[total] / 20_000 - chance) < 0.012 for total, chance in chances.items())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1001d6", "1,000 dice"),
        ("d1000001", "1,000,000 sides"),
        ("2d", "goes wrong"),
        ("d6/0", "divide"),
        ("d1!", "explode"),
    ],
)
def test_bad_dice_name_the_cause(text, said):
    with pytest.raises(UserError, match=said):
        parse(text)


def test_odds_refuse_work_that_would_take_too_long():
    with pytest.raises(UserError, match="limit"):
        odds(parse("1000d1000000"))


@given(st.text("0123456789dkhl!%+-*/()x ", max_size=14) | st.text(max_size=20))
def test_any_text_is_dice_or_a_users_error(text):
    try:
        dice = parse(text)
    except UserError as error:
        assert str(error)
    else:
        assert isinstance(roll(dice, Stream(1)), int)


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("2–5", [(2, 5)]),
        ("1, 4", [(1, 1), (4, 4)]),
        ("11+", [(11, OPEN)]),
        ("96-00", [(96, 100)]),
        ("-2--1", [(-2, -1)]),
    ],
)
def test_faces_as_people_write_them(text, spans):
    assert parse_faces(text) == spans
    assert parse_faces(format_faces(spans)) == spans


def test_picks_follow_weights():
    seen = Counter(pick(key_of(number), list(accumulate([1, 3, 6]))) for number in range(30_000))
    assert [round(seen[index] / 3_000) for index in range(3)] == [1, 3, 6]


def test_addresses_are_the_same_on_every_machine():
    assert key_of("7", "cells.B2") == 10350832339020046314
    stream = Stream(key_of("7"))
    assert [stream.between(1, 6) for _ in range(6)] == [5, 1, 1, 3, 2, 1]
