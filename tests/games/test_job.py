from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from math import prod
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gen
from gen.dice.address import Stream, key_of
from gen.errors import UserError
from gen.games.job import odds
from gen.games.job.hiring import look_for_work
from gen.games.job.profile import parse_profile
from gen.tables.library import Library
from gen.text import plain
from tests.helpers import make, many, seeds

GRID = """\
Snake Eyes, Gangster, Smuggler, Extortionist, Hacker, Terrorist
Conman, Rumor, Dealer, Infobroker, Fixer, Fixer
Runner, Syndicate, Rumor, Mercenary, Fixer, Fixer
Corp Manager, Corp Manager, Corp Police, Rumor, Media Head, Corp Spider
Corp Manager, Corp Manager, Researcher, Corp Soldier, Rumor, Neuranet
Bureaucrat, Gov't Police, Spy, Mil. Officer, Politician, Rumor"""
MONTHS = dict(enumerate((1.8, 2.2, 2.6, 3.0, 3.4, 3.8, 4.3, 4.8, 5.4, 6.0), 3))
OFFERS = dict(enumerate((80, 85, 90, 95, 100, 105, 110, 120, 135, 150), 3))


def jobs():
    return [document.data for document in many("job", 120, 1_000)]


def sites():
    return [job["site"] for job in jobs() if job["site"]]


def test_the_patron_grid_and_pay_ladder():
    for first, line in enumerate(GRID.splitlines(), 1):
        for second, kind in enumerate(line.split(", "), 1):
            job = make("job", patron=f"{first}{second}", monthly_spend=1000, fixers=20).data
            assert (job["patron"]["roll"], job["patron"]["kind"]) == (10 * first + second, kind)
            if kind == "Snake Eyes":
                assert job["pay"] is job["site"] is None
                continue
            base = round(MONTHS[first + second] * 1000)
            assert (job["resale"], job["pay"]) == (base, None) if kind == "Rumor" else job["pay"]["base"] == base
            assert kind != "Fixer" or job["pay"]["fixer_cut"] == 0


def test_offers_and_cheats():
    paid = [job for job in jobs() if job["pay"]]
    for job in paid:
        pay = job["pay"]
        assert pay["offered"] == round(Fraction(pay["base"] * OFFERS[pay["price_roll"]], 100))
        assert pay["betrayal"] == (pay["modifier_roll"] == 2) == bool(job["betrayal"])
        assert pay["betrayal"] or pay["price_roll"] == pay["modifier_roll"]
    assert any(job["betrayal"] and job["betrayal"]["tells"] for job in paid)


def test_looking_for_work():
    alone, helped = ([look_for_work(fixers, Stream(key_of(seed))) for seed in seeds(10_000)] for fixers in (0, 1))
    assert mean(search.weeks for search in alone) == pytest.approx(3, abs=0.08)
    assert not any(search.through_fixer for search in alone)
    assert mean(search.through_fixer for search in helped) == pytest.approx(2 / 5, abs=0.02)


def test_higher_dice_mean_harder_sites():
    ratings = [make("job", patron=patron).data["site"]["security"] for patron in ("12", "23", "34", "45", "56")]
    assert ratings == sorted(ratings, reverse=True) and ratings[0] > ratings[-1]


@pytest.mark.parametrize(
    ("target", "success", "turns"),
    [(0, "0", "9"), (5, "1/6", "37/9"), (7, "5/12", "23/9"), (10, "5/6", "23/18"), (13, "1", "1")],
)
def test_hacking_odds(target, success, turns):
    assert (str(odds.p_success(target)), str(odds.mean_turns(target))) == (success, turns)


def test_heat():
    means = [round(float(odds.mean_arrival(heat)), 2) for heat in (12, 10, 8, 6, 4, 2)]
    assert means == [23.44, 19.94, 16.65, 12.97, 9.53, 7.0]
    assert odds.p_arrival(1, 5) == 1 - Fraction(5, 6) ** 5
    assert odds.p_arrival(7, 2) == Fraction(21, 36) / 36


def test_every_valid_code_survives_a_round_trip():
    ices = ["00", *(kind + rating for kind in "WB" for rating in "123456")]
    for security, radio, ice, data, control in product("0123456789ABCDEFI", "WwN", ices, "DdEe0", "C0"):
        code = security + radio + ice + data + control
        assert (
            str(parse_profile(code))
            == code
            == str(parse_profile(security.lower() + radio + ice[::-1] + data + control))
        )


@given(st.text("09AFIWwNBDdEeCx16 ", min_size=5, max_size=7) | st.text(max_size=8))
def test_any_code_is_a_profile_or_a_users_error(text):
    try:
        profile = parse_profile(text)
    except UserError as error:
        assert "haracter" in str(error)
    else:
        assert parse_profile(str(profile)) == profile


def test_device_command(cli):
    facts = cli("device", "IN3WD0", "--site-security", 5, "--skill", 2, "--format", "json").json
    expected = {"code": "INW3D0", "security": 5, "wireless": "none", "ice": {"kind": "white", "rating": 3}}
    assert facts | expected | {"p_success": "5/12", "mean_turns": "23/9", "control": False} == facts
    assert cli("device", "mainframe", "--format", "json").json["security"] is None
    assert "Character 2" in cli("device", "AxB400").err
    attempt = cli("device", "0NB600", "--hack", "--format", "json").json["hack"]
    assert (attempt["turns"], attempt["durations"], attempt["ice"]["triggered"]) == (sum(attempt["dice"]) + 2, 1, True)


def test_every_site_has_two_routes_with_exact_costs():
    for site in sites():
        routes, links = site["routes"], {frozenset(link) for link in site["links"]}
        assert len({route["devices"][0] for route in routes}) == len(routes) >= 2
        assert len({(route["mean_turns"], route["p_ice"], route["start"]) for route in routes}) == len(routes)
        for route in routes:
            assert route["devices"][-1] == site["objective"]
            assert {frozenset(step) for step in pairwise(route["devices"])} <= links
            profiles = [parse_profile(site["devices"][name]["code"]) for name in route["devices"]]
            assert Fraction(route["mean_turns"]) == sum(
                odds.mean_turns(one.security_at(site["security"])) for one in profiles
            )
            assert Fraction(route["p_ice"]) == 1 - prod(Fraction(6 - one.ice.rating, 6) for one in profiles if one.ice)


def repeats_in_tens(table):
    rows = [
        next(((one["file"], one["line"]) for one in document.origins if one.get("table") == table), document.seed)
        for document in many("job", 120, 1_000)
    ]
    return mean(max(Counter(rows[first : first + 10]).values()) >= 3 for first in range(0, len(rows), 10))


def test_ten_jobs_seldom_repeat_a_premise_or_twist_three_times():
    assert repeats_in_tens("job/premise") + repeats_in_tens("job/twist") <= 0.1


@pytest.mark.parametrize("patron", ["11", "22", "45"])
def test_the_offer_writes_nothing_and_matches_the_sheet(cli, tmp_path, patron):
    heard = " ".join(cli("job", "--seed", 3, "--patron", patron, "--offer").out.split())
    assert list(tmp_path.iterdir()) == []
    job = make("job", "3", patron=patron).data
    assert heard == " ".join([job["title"].upper(), *map(plain, job["offer"])])


def test_a_device_and_a_kind_of_site_in_yaml_alone(write):
    mine = write(
        "mine.yaml",
        "job/site-kind:\n  extend: true\n  rows: [zoo]\n"
        "job/site/zoo/room: [Otter house, Aviary]\n"
        "job/device:\n  extend: true\n  rows:\n    - {text: Fish cannon, code: 4W000C, weight: 1000}",
    )
    site = gen.generate("site", "1", {"kind": "zoo"}, tables=gen.load_tables(mine))
    page = gen.render_document(site, "html").decode()
    assert "Otter house" in page and "Fish cannon" in page and "4W000C" in page


def test_there_is_enough_content():
    library = Library()
    least = {"device": 50, "site-kind": 12, "premise": 50, "twist": 50, "ice/white": 20, "ice/black": 12}
    least |= {name.removeprefix("job/"): 5 for name in library.names() if "/motive/" in name and "any" not in name}
    assert [name for name, count in least.items() if len(library[f"job/{name}"].rows) < count] == []
    assert len({row.fields["mission"] for row in library["job/premise"].rows}) >= 12


@pytest.mark.parametrize("players", [1, 4, 12])
def test_a_crew(players):
    crew = make("crew", players=players).data["operatives"]
    assert len({one["handle"] for one in crew}) == players
    assert int(crew[0]["hacking"]) > 0
