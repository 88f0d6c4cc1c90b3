import json

import pytest

import gen
from gen.tables.library import Library
from gen.tables.lone_rolls import rolls
from gen.tables.plain_lists import as_plain_list

GRAMMAR = {
    "top": ["${pair} and ${pair}", "$${kept} ${word}", {"text": "heavy ${pair}", "weight": 5}],
    "pair": ["${word} ${word}", "alone"],
    "word": [f"w{number}" for number in range(30)],
}


def test_rolling_in_bulk_gives_the_same_results(write):
    library = Library([write("grammar.yaml", json.dumps(GRAMMAR))])
    plain = as_plain_list(library, library["top"])
    assert (plain.depth, plain.draws) == (3, 6)
    assert list(rolls(library, "top", "s", 1_000))[:999] == list(rolls(library, "top", "s", 999))


@pytest.mark.parametrize("row", ["${top}", "${2d6}", "${word | cap}", "${word as w} ${w}", "${missing}", "${open"])
def test_anything_more_takes_the_usual_way(write, row):
    library = Library([write("grammar.yaml", json.dumps(GRAMMAR | {"pair": ["fine", row]}))], strict=False)
    assert as_plain_list(library, library["top"]) is None


def test_the_limits_hold_in_bulk(write):
    doubling = {f"t{n}": [f"${{t{n + 1}}}" * 10] for n in range(9)} | {"t9": ["x"]}
    library = Library([write("bomb.yaml", json.dumps(doubling))])
    with pytest.raises(gen.UserError, match="over the limit"):
        next(rolls(library, "t0", "s", 1_000))
