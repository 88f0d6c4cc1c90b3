from fractions import Fraction
from itertools import pairwise, product
from statistics import mean

import pytest

from gen.errors import UserError
from gen.games.everling import districts, race
from gen.publish.generating import view_of
from gen.tables.library import Library
from tests.helpers import make, many


def outings():
    return [document.data for document in many("everling", 200, 1_000)]


def test_districts_are_mixtures_of_their_directions():
    district = districts.parse_district("Charm, SOUTH-east upper")
    assert districts.name_of(district) == "upper south east charm"
    assert districts.characters(district) == ["religious", "performance", "philosophy", "noble"]
    assert districts.parse_district("northwest") == districts.parse_district("west north")
    assert sum("personal" not in districts.characters(one) for one in districts.EVERY) == 16


@pytest.mark.parametrize(
    ("text", "said"), [("north south", "both north and south"), ("uper", "'upper'"), ("", "not a direction")]
)
def test_wrong_districts(text, said):
    with pytest.raises(UserError, match=said):
        districts.parse_district(text)


def test_all_81_districts_generate():
    names = [districts.name_of(district) for district in districts.EVERY]
    assert [make("everling", district=name).data["district"]["district"] for name in names] == names
    assert sorted(one["district"] for one in make("atlas").data["districts"]) == sorted(set(names))


def test_stops_are_connected_and_fit_their_districts():
    marks = {tuple(at): mark["name"] for mark in outings()[0]["city"]["landmarks"] for at in mark["at"]}
    assert (len(marks), marks[districts.parse_district("west")]) == (11, "Lucky Gem")
    for outing in outings():
        stops = outing["stops"]
        assert 5 <= len(stops) <= 7
        assert all(districts.distance(a["at"], b["at"]) == 1 for a, b in pairwise(stops))
        assert sum(bool(stop["clues"]) for stop in stops) >= 3
        for stop in stops:
            assert set(stop["place"]["blend"]) <= set(stop["characters"])
            assert len(stop["place"]["blend"]) == min(3, len(stop["characters"]))
            assert (stop["landmark"] or {}).get("name") == marks.get(tuple(stop["at"]))


def test_the_players_cannot_tell_which_branch_is_right():
    for document in many("everling", 200, 1_000)[:50]:
        shown, stops, branch = view_of(document, gm=False).data, document.data["stops"], document.data["branch"]
        assert districts.distance(branch["at"], stops[-2]["at"]) == 1
        assert (shown["stops"][-1]["label"][-1], shown["branch"]["label"][-1]) == ("a", "b")
        assert stops[-1]["place"]["name"] not in str(shown["hook"])
    assert mean(outing["stops"][-1]["label"].endswith("a") for outing in outings()) == pytest.approx(0.5, abs=0.05)


def test_a_day_is_24_hyres_and_the_popular_get_the_late_ones():
    ghosts = [stop["ghost"] for outing in outings() for stop in outing["stops"]]
    assert all((len(ghost["day"]), sum(ghost["day"])) == (23, 24) for ghost in ghosts)
    assert min(sum(map(bool, ghost["day"])) for ghost in ghosts) >= 12
    ghosts.sort(key=lambda ghost: ghost["popularity"])
    most, least = (mean(sum(ghost["day"][-3:]) for ghost in some) for some in (ghosts[:300], ghosts[-300:]))
    assert most > 3 * least


def test_concerts_add_up_and_end_before_maintenance():
    for concert in (outing["concert"] for outing in outings()):
        raised = concert["guests"] + concert["benefactors"] * concert["pledge"]
        assert raised + concert["short"] == concert["needed"] == sum(concert["spending"].values())
        assert 5 <= concert["benefactors"] <= 10 and concert["hyre"] + concert["length"] - 1 <= 23


def test_race_odds_by_counting_every_race():
    passed = 0
    for dice in product(range(1, 7), repeat=6):
        place = 6
        for roll in map(sum, zip(dice[::2], dice[1::2], strict=True)):
            place = min(6, max(1, place - (2 if roll >= 10 else 1 if roll >= 7 else -1)))
        passed += place <= 4
    assert race.p_qualify(0) == Fraction(passed, 6**6)


def test_there_is_enough_content():
    library = Library()
    kinds = {kind for district in districts.EVERY for kind in districts.blends(district)}
    assert len(kinds) == 9 + 24
    assert all(len(library[f"everling/location/{kind}"].rows) >= (3 if "-" in kind else 10) for kind in kinds)
    assert len(library["everling/hook"].rows) >= 30
