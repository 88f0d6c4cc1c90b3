import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, product
from statistics import mean

import pytest

import gen
from gen.errors import UserError
from gen.games.everling import districts, hyres, network, race
from gen.games.everling.model import read
from gen.publish.generating import view_of
from gen.publish.worlds import faults_of
from gen.tables.library import Library
from tests.helpers import THOROUGH, by_hand, library_of, make, many, markdown


def outings():
    return [document.data for document in many("everling", 120, 1_000)]


def ends_of(outing):
    return [outing["stops"][-1], outing["branch"], *outing["others"]]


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
        *stops, _ = outing["stops"]
        assert 4 <= len(stops) <= 6
        assert all(districts.distance(a["at"], b["at"]) == 1 for a, b in pairwise(stops))
        assert len(outing["links"]) >= len(stops) + 4, "a loop, and four ends"
        assert [link["kind"] for link in outing["links"]].count("fold") == 1
        assert re.search("charm|strange", outing["hook"]["sideways"], re.IGNORECASE)
        for stop in stops:
            assert set(stop["place"]["blend"]) <= set(stop["characters"])
            assert (stop["landmark"] or {}).get("name") == marks.get(tuple(stop["at"]))


def test_outings_pass_the_check():
    assert [document.seed for document in many("everling", 120, 1_000) if faults_of(document)] == []


def test_no_one_clue_settles_it_and_any_two_do():
    for outing in outings():
        ends, means = ends_of(outing), [clue["means"] for clue in outing["hook"]["clues"]]
        left = [{end["label"] for end in ends if end["has"][n] == one} for n, one in enumerate(means)]
        assert (len(ends), [*map(len, left)]) == (4, [2, 2, 2])
        assert all(one & other == {ends[0]["label"]} for one, other in combinations(left, 2))
        assert len({clue["stop"] for clue in outing["hook"]["clues"]} - {1, len(outing["stops"])}) == 3


def test_the_check_finds_a_clue_that_settles_it():
    document = make("everling")
    decoy = next(
        n for n, end in enumerate(ends_of(document.data)[1:]) if end["has"][0] == ends_of(document.data)[0]["has"][0]
    )
    spoilt = by_hand(document, lambda data: ends_of(data)[1:][decoy]["has"].__setitem__(0, "neither"))
    assert [fault[:14] for fault in faults_of(spoilt)] == ["Clue 1 settles"]
    spoilt = by_hand(document, lambda data: data["hook"]["clues"][2].update(means="neither"))
    assert [fault[:13] for fault in faults_of(spoilt)] == ["Clues 1 and 3", "Clues 2 and 3"]


def test_the_players_cannot_tell_which_end_is_right():
    for document in many("everling", 120, 1_000)[:50]:
        shown, answer = view_of(document, gm=False).data, document.data["stops"][-1]
        assert [end["label"][-1] for end in ends_of(shown)] == [*"abcd"]
        assert len({frozenset(end) for end in ends_of(shown)}) == 1
        assert f"({answer['label']})" not in str(shown)
    letters = Counter(outing["stops"][-1]["label"][-1] for outing in outings())
    assert min(letters[letter] for letter in "abcd") > len(outings()) / 7


def can_be_won(outing, *, swapping, calling_at=()):
    """By walking alone, earning nothing and paying for nothing but swaps."""
    clues = {str(clue["stop"]) for clue in outing["hook"]["clues"]}
    swaps = {stop["label"]: stop["ghost"]["swaps"] for stop in outing["stops"][:-1] if swapping}
    answer, opens, shape = outing["stops"][-1]["label"], outing["hook"]["opens"], outing["shape"]
    states = [("1", outing["start"], tuple(outing["purse"]), frozenset("1"), frozenset())]
    known = set(states)
    for here, hour, purse, seen, swapped in states:
        found = len(seen & clues) > 1 and seen >= {*calling_at} and (shape == "race" or answer in seen)
        if found and here == (answer if shape in ("search", "getaway") else "1") and opens in purse:
            return True
        onward = []
        if here in swaps.keys() - swapped and swaps[here] >= hour:
            kept = ({*range(len(purse))} - {*pair} for pair in combinations(range(len(purse)), 2))
            onward += [
                (here, hour, tuple(sorted([swaps[here], *(purse[n] for n in some)])), seen, swapped | {here})
                for some in kept
            ]
        for link in (link for link in outing["links"] if here in link["between"]):
            (there,) = {*link["between"]} - {here}
            reached = seen | {there} if there != answer or len(seen & clues) > 1 else seen
            if link["kind"] == "fold":
                onward.append((there, hour, purse, reached, swapped))
            elif purse and link["kind"] == "express":
                onward.append((there, hour, purse[1:], reached, swapped))
            elif purse:
                onward.append((there, purse[0] + 1, tuple(one for one in purse if one > purse[0]), reached, swapped))
        states += [state for state in {*onward} if state not in known]
        known.update(onward)
    return False


def test_hyres_are_enough_only_by_trading_and_never_for_everything():
    for outing in outings()[: 1_000 if THOROUGH else 40]:
        assert can_be_won(outing, swapping=True) and not can_be_won(outing, swapping=False), outing["title"]
        everywhere = [one["label"] for one in [*outing["stops"], *ends_of(outing)]]
        assert not can_be_won(outing, swapping=True, calling_at=everywhere)


@pytest.mark.parametrize(
    ("shape", "centrepiece"),
    [("search", "The answer:"), ("concert", "The ledger for"), ("race", "The course"), ("getaway", "On your trail")],
)
@pytest.mark.parametrize("options", [{"stops": 5}, {"stops": 7}, {"district": "upper strange"}])
def test_each_shape(shape, centrepiece, options):
    document = make("everling", shape=shape, **options)
    page = markdown(document)
    assert (document.data["shape"], len(document.data["stops"])) == (shape, options.get("stops", 5))
    assert centrepiece in page and faults_of(document) == []
    assert all(word in page for word in ("Lifestock", "Moorwell", "Nixly Everglade", "deserves to die", "bygons"))


def test_a_concert_takes_more_than_finding_the_target():
    for outing in (one for one in outings() if one["shape"] == "concert"):
        pledges = {stop["number"]: stop["ghost"]["pledge"] for stop in outing["stops"]}
        best_two = sorted(pledges[clue["stop"]] for clue in outing["hook"]["clues"])[1:]
        assert pledges[len(pledges)] + sum(best_two) < outing["concert"]["short"] <= sum(pledges.values())


def test_a_concert_cannot_be_funded_without_the_target():
    for outing in (one for one in outings() if one["shape"] == "concert"):
        favours = sum(stop["ghost"]["pledge"] for stop in outing["stops"][:-1])
        assert outing["concert"]["short"] == favours + len(outing["purse"]) // 2 + 1


def test_a_getaway_has_stakes_and_a_way_back_from_a_wrong_place():
    page = markdown(make("everling", shape="getaway"))
    assert page.count("(wrong, from hyre 22)") == 3
    assert all(words in page for words in ("From a wrong place:", "At a second miss:", "waiting at the way in"))
    assert "From a wrong place:" not in markdown(make("everling", shape="race"))
    assert "From a wrong place:" in markdown(make("everling", shape="concert"))


def test_whoever_is_escorted_is_said_to_travel():
    tables = library_of("everling/hook: [{text: 'Get ${patron} out.', company: '${patron} comes too.'}]")
    document = gen.generate("everling", "1", {}, tables=tables)
    assert f"{document.data['stops'][0]['ghost']['id']} comes too." in markdown(document)


def test_two_clues_are_never_one_move_away_and_the_party_has_one_hour_to_spare():
    for outing in map(read, outings()):
        assert network.hours_to_two(outing, [outing.numbered(clue.stop) for clue in outing.hook.clues]) >= 2
        assert outing.start + network.quickest(outing)[-1][1] == hyres.CLIMAX - 1


def test_the_steps_of_the_clock_come_before_the_climax():
    assert (hyres.deadlines(18, 4), hyres.deadlines(15, 4)) == ([19, 20, 21, 24], [17, 19, 21, 24])
    assert (hyres.deadlines(18, 1), hyres.deadlines(18, 0)) == ([24], [])


def test_each_hook_says_why_it_waits_or_what_a_lost_race_leaves():
    needed = {"search": "wait", "getaway": "wait", "race": "lost", "concert": "concert"}
    assert all(needed[row.fields["shape"]] in row.fields for row in Library()["everling/hook"].rows)
    search, trial = make("everling", shape="search"), make("everling", shape="race")
    assert search.data["hook"]["wait"] in markdown(search, players=True)
    assert "Fifth or worse: No reward." in markdown(trial) and "72% at +1 and 88% at +2" in markdown(trial)


def test_the_players_are_told_the_pledges_and_the_cost_of_a_wrong_finish():
    concert = make("everling", shape="concert")
    pledges = [str(stop["ghost"]["pledge"]) for stop in concert.data["stops"][1:-1]]
    assert re.findall(r"Pledges\s(\d)", markdown(concert, players=True)) == pledges
    assert "a wrong one loses two places" in markdown(make("everling", shape="race"), players=True)


def test_a_hunter_keeps_to_the_lines():
    for outing in (one for one in outings() if one["shape"] == "getaway"):
        lines = [{*link["between"]} for link in outing["links"]]
        assert all({*step} in lines for step in pairwise(outing["hunter"]["rounds"].values()))


def test_those_in_the_story_do_what_it_says():
    for document in many("everling", 120)[:20]:
        (hook,) = (origin["row"] for origin in document.origins if origin.get("table") == "everling/hook")
        cast = {stop["ghost"]["role"]: stop["ghost"] for stop in document.data["stops"] if stop["ghost"]["role"]}
        assert len(cast) == 5
        assert all(
            ghost["doing"].startswith(hook["needs"][role]["text"].partition("$")[0]) for role, ghost in cast.items()
        )


@pytest.mark.parametrize("shape", ["search", "concert", "race", "getaway"])
def test_a_hook_with_only_text(shape):
    tables = library_of("everling/hook: ['${patron} has lost ${target}.']")
    document = gen.generate("everling", "1", {"shape": shape}, tables=tables)
    assert faults_of(document) == [] and all(stop["ghost"]["doing"] for stop in document.data["stops"])
    assert "has lost" in markdown(document, players=True)


def test_each_part_can_be_rerolled_and_a_ghost_renamed():
    document = make("everling", shape="getaway")
    for part in ("stop 2", "stop 2 ghost", "hook", "race", "concert", "route", "hunter", "shortcut", "exploits"):
        after = gen.reroll(document, part)
        assert after.data != document.data and faults_of(after) == [] and markdown(after), part
    assert gen.reroll(document, "route").title == document.title
    assert gen.reroll(document, "hook").data["stops"][1]["place"] == document.data["stops"][1]["place"]
    patron = document.data["stops"][0]["ghost"]["id"]
    assert not re.search(rf"\b{patron}\b", markdown(gen.edit(document, f"{patron}.id", "M1NE")))


def test_a_day_is_24_hyres_and_the_popular_get_the_late_ones():
    ghosts = [stop["ghost"] for outing in outings() for stop in outing["stops"]]
    assert all((len(ghost["day"]), sum(ghost["day"])) == (23, 24) for ghost in ghosts)
    assert min(sum(map(bool, ghost["day"])) for ghost in ghosts) >= 12
    ghosts.sort(key=lambda ghost: ghost["popularity"])
    most, least = (mean(sum(ghost["day"][-3:]) for ghost in some) for some in (ghosts[:200], ghosts[-200:]))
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
    shapes = Counter(row.fields["shape"] for row in library["everling/hook"].rows if "needs" in row.fields)
    assert len(shapes) == 4 and min(shapes.values()) >= 12
