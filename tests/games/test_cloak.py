import json
import re
import subprocess
from pathlib import Path
from uuid import UUID

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from gen.dice.address import Stream, key_of
from gen.games.cloak.game import Game
from gen.games.cloak.move import Move, next_field_struck
from tests.helpers import COMMAND, DATA, make, pdf, seeds, text_of

TAIL = "-7a18-4b36-8e07-52c9d3a61f70"
STRONG = {"wing": "dominant", "group": "vanguard", "flaw": "paranoia"}


@pytest.mark.parametrize(
    ("start", "value", "ends"),
    [
        ("9521c0de", 3, [(3, 16)]),
        ("6d3a91c2", 4, [(1, 6), (3, 15), (4, 15)]),
        ("b2915c07", 3, [(0, 0), (3, 11), (4, 12), (5, 17), (6, 17)]),
        ("f7420c4e", 3, [(0, 0), (3, 21)]),
    ],
)
def test_worked_examples(cli, start, value, ends):
    found = cli("cloak", "read", start + TAIL, "--value", value, "--format", "json").json
    assert [(end["read"], end["total"]) for end in found] == ends
    assert [end["success"] for end in found] == [total >= 16 for _, total in ends]


def test_letters():
    assert Move("", 0, digits="99", letters="aa").boxes == 2
    assert Move("", 0, digits="192", letters="dd").total == 12 + 9 + 2
    assert Move("123", 1, digits="9").burn("f").total == 5
    assert Move("123", 1).burn("f").total == 0


def test_scorched_earth_strikes_the_field_after_the_active_one():
    assert next_field_struck("." * 8 + "1" * 24) == "." * 8 + "1111" + "...." + "1" * 16
    assert next_field_struck("." * 21 + "1" * 11) == "." * 21 + "1" * 11


def test_the_kit():
    kit = make("cloak", wing="Dominant", group="alliance", flaw="egomania").data
    assert kit["start"] == {"opsec": 4, "cloak": 3, "dagger": 4, "risk": 5}
    assert {one["name"]: one["ticked"] for one in kit["objectives"] if one["ticked"]} == {"Popular defense groups": 1}
    assert all(UUID(uuid).version == 4 and str(UUID(uuid)) == uuid for uuid in kit["uuids"])


def game_on(start, **state):
    game = Game(make("cloak", **STRONG).data)
    game.state = replace(game.state, strip=start.ljust(32, "0"), **state)
    return game


def take(game, action, **facts):
    next(one for one in game.choices() if one.action == action and one._asdict() | facts == one._asdict()).take()


def test_a_stored_copy_is_not_read_and_a_flaw_costs_risk():
    game = game_on("e439")
    for action, facts in [("attempt", {}), ("read", {}), ("store", {"character": "9"}), ("read", {}), ("read", {})]:
        take(game, action, **facts)
    take(game, "spend")
    take(game, "stop")
    assert replace(game.state.moves[0], read=3, total=16, risk=5) == game.state.moves[0]
    assert (game.state.cloak, game.state.dagger, game.unwritten.kind) == (4, 5, "report")


def test_a_spent_uuid_ends_the_move_and_frozen_risk_bites():
    game = game_on("." * 31 + "9", risk=14)
    for action in ("attempt", "read", "stop"):
        take(game, action)
    assert (game.state.uuids_used, game.state.risk, game.state.opsec) == (2, 16, 3)
    assert [choice.action for choice in game.choices()] == ["weaken", "weaken"]


def test_random_play_always_ends_within_the_rules():
    for seed in seeds(60, 1_000):
        game, stream = Game(make("cloak", seed).data), Stream(key_of(seed))
        while choices := game.choices():
            basics = sum(game.complete(n) for n in range(6))
            assert basics >= 4 or all(choice.objective < 6 for choice in choices)
            stream.choice(choices).take()
            assert 0 <= game.state.opsec <= 4 and 0 <= game.state.risk <= 16
        assert (game.state.ending == "loss") == (game.state.opsec == 0)


def answers(seed, best):
    """What a player types who looks one move ahead, or one who always takes the first choice."""
    game, typed = Game(make("cloak", seed, **STRONG).data), []

    def worth(state, number):
        trial = Game(game.kit | {"game": to_builtins(state)})
        trial.choices()[number].take()
        if trial.state.move:
            return max(worth(trial.state, n) for n, one in enumerate(trial.choices()) if one.action != "store")
        state = trial.state
        stuck = not state.moves[-1].read
        return 3 * sum(state.ticked) + 2 * sum(state.ticked[6:]) - state.risk - 5 * stuck

    while game.unwritten or game.choices():
        if entry := game.unwritten:
            entry.text = ""
            typed += [f"We wrote {entry.kind} <b>number</b> {len(typed)}.", ""]
            continue
        choices = game.choices()
        number = max(range(len(choices)), key=lambda n: worth(game.state, n)) if best else 0
        typed += [str(number + 1)] * (len(choices) > 1 or not game.state.move)
        choices[number].take()
    return typed, game.state.ending


def play(seed):
    return ["cloak", "play", "--seed", seed, *(word for name, value in STRONG.items() for word in (f"--{name}", value))]


@pytest.mark.parametrize("wins", [True, False])
def test_a_whole_game_to_its_chronicle(cli, wins):
    seed, typed = next((s, typed) for s in seeds(30) for typed, end in [answers(s, wins)] if (end != "loss") == wins)
    result = cli(*play(seed), stdin="\n".join(["nonsense", *typed, ""]))
    assert ("revolution has begun" if wins else "group is broken") in result.out
    assert "\u0336" in result.out and "Type a number" in result.out
    assert "We wrote epilogue <b>number</b>" in text_of(pdf(f"out/cloak-{seed}.game.pdf"))


def test_a_killed_game_carries_on_where_it_was(cli):
    typed, _ = answers("1", best=True)
    cut = next(index for index, line in enumerate(typed) if line.startswith("We wrote")) + 1
    cli(*play("1"), "--out", "whole", "--format", "json", stdin="\n".join([*typed, ""]))
    with subprocess.Popen([*COMMAND, *play("1")], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as player:
        player.stdin.write("\n".join([*typed[:cut], ""]).encode())
        player.stdin.flush()
        seen = b""
        while b"| | " not in seen:
            more = player.stdout.read1()
            assert more
            seen += more
        player.kill()
    cli("cloak", "play", "out/cloak-1.game.json", "--format", "json", stdin="\n".join([*typed[cut:], ""]))
    resumed, whole = (json.loads(Path(folder, "cloak-1.game.json").read_bytes()) for folder in ("out", "whole"))
    assert resumed["data"] == whole["data"]


def test_read_counts_the_risk_from_a_flaw_and_a_spent_uuid(cli):
    uuid = "b2915c07-7a18-4b36-8e07-52c9d3a61f70"
    ends = cli("cloak", "read", uuid, "--value", 3, "--flaw", "Hesitancy", "--format", "json").json
    assert [(end["read"], end["risk"]) for end in ends] == [(0, 1), (3, 2), (4, 2), (5, 1), (6, 1)]
    last = cli("cloak", "read", uuid, "--value", 3, "--burned", 29, "--flaw", "paranoia", "--format", "json").json[-1]
    assert last["risk_from"] == {"failure": 1, "flaw": 1, "spent_uuid": 1}
    assert "+1 spent UUID" in cli("cloak", "read", uuid, "--value", 3, "--burned", 30).out
    assert "paranoia" in cli("cloak", "read", uuid, "--value", 3, "--flaw", "sloth").err


def test_the_action_lies_in_the_leading_power():
    for power in ("USA", "China", "Europe", "India"):
        kit = make("cloak", power=power.lower())
        (city,) = (origin["row"] for origin in kit.origins if origin["part"] == "world.city")
        assert (kit.data["world"]["leader"]["name"], city["tags"]) == (power, [power.lower()])


def test_keys_added_by_hand_outlast_play(cli):
    document = json.loads((DATA / "format-1/cloak-unfinished.game.json").read_bytes())
    game = document["data"]["game"]
    for holder in (game, game["moves"][0], game["journal"][0]):
        holder["mine"] = {"note": None}
    game["journal"].append({"kind": "aside", "about": "", "prompt": "", "text": None, "mine": 1})
    game["heat"] = document["data"]["objectives"][1]["changes"]["heat"] = 2
    game["ticked"][1] = 3
    Path("old.game.json").write_text(json.dumps(document))
    cli("cloak", "play", "old.game.json", "--format", "json", stdin="Rain.\n\n" + "1\n" * 12)
    after = json.loads(Path("old.game.json").read_bytes())["data"]["game"]
    assert len(after["moves"]) > len(game["moves"]) and (after["mine"], after["heat"]) == ({"note": None}, 4)
    assert after["moves"][0] == game["moves"][0]
    assert after["journal"][:2] == [game["journal"][0], game["journal"][1] | {"text": "Rain."}]


def test_a_track_reaches_its_starting_value(cli):
    Path("start.yaml").write_text("cloak/start: [{text: All, opsec: 6, cloak: 9}]")
    cli("cloak", "--seed", 1, "--tables", "start.yaml", "--format", "md")
    lines = Path("out/cloak-1.md").read_text(encoding="utf-8").splitlines()
    opsec, cloak = (next(one for one in lines if one.startswith(f"**{name}")) for name in ("opsec", "cloak"))
    assert re.findall(r"\d+", opsec) == list("0123456")
    assert re.findall(r"\d+", cloak)[9:11] == ["9", "10"]
