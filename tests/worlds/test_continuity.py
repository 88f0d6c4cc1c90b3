"""Each rule of the check, on a small world that passes until one thing is broken."""

import pytest

from gen.worlds.continuity import faults
from gen.worlds.model import Entity, Way, World


def entity(name, kind, at=None, **facts):
    return Entity(id=name, kind=kind, name=name, at=at, part="", **facts)


def sound():
    """hall - office - vault, with the vault locked, and hall - yard - office."""
    doors = [("hall", "office"), ("hall", "yard"), ("yard", "office")]
    return World(
        entities=[
            *(entity(name, "place") for name in ("hall", "office", "yard", "vault")),
            entity("clerk", "person", "office", mentions=["album"]),
            entity("patron", "person", offstage=True),
            entity("pass", "thing", "clerk", key=True),
            entity("crowbar", "thing", "yard", key=True),
            entity("album", "thing", "vault", opened_by=["crowbar"]),
            entity("truth", "fact", needed=True, clues=["clerk", "hall", "yard"]),
        ],
        ways=[
            *(Way(between=door) for door in doors),
            Way(between=("office", "vault"), locked=True, opened_by=["pass"]),
        ],
        starts=["hall"],
        goal="album",
    )


def test_a_sound_world_passes():
    assert faults(sound()) == [] == faults(World())


@pytest.mark.parametrize(
    ("name", "change", "said"),
    [
        ("clerk", {"mentions": ["nephew"]}, "clerk (clerk) refers to nephew"),
        ("patron", {"offstage": False}, "patron (patron) is nowhere"),
        ("crowbar", {"at": "attic"}, "there is no attic"),
        ("pass", {"at": "pass"}, "pass (pass) is nowhere"),
        ("pass", {"at": "vault"}, "opens the lock between office (office) and vault (vault)"),
        ("crowbar", {"at": "album"}, "opens album"),
        ("album", {"opened_by": None}, "crowbar (crowbar) has no use"),
        ("truth", {"clues": ["clerk", "office", "yard"]}, "has them in 2"),
        ("patron", {"id": "clerk"}, "the same id"),
    ],
)
def test_a_broken_entity(name, change, said):
    world = sound()
    for field, value in change.items():
        setattr(world.by_id()[name], field, value)
    assert any(said in fault for fault in faults(world)), faults(world)


def test_a_place_that_no_way_leads_to():
    world = sound()
    world.entities.append(entity("attic", "place"))
    world.ways.append(Way(between=("attic", "hall"), one_way=True))
    assert faults(world) == ["attic (attic) cannot be reached."]


def test_keys_that_lock_one_another_in():
    world = sound()
    world.ways[1:3] = [Way(between=("hall", "yard"), locked=True, opened_by=["album"])]
    assert sum("opens the lock" in fault or "opens album" in fault for fault in faults(world)) == 2


def test_a_bribe_is_a_second_route():
    world = sound()
    del world.ways[2]
    assert faults(world) == ["There is only one route to album (album)."]
    world.ways.append(Way(between=("hall", "office"), kind="bribe", one_way=True))
    assert faults(world) == []
