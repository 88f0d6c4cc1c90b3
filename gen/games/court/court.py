"""The court sheet."""

from typing import NamedTuple

from gen.dice.address import Stream
from gen.document.identities import Home
from gen.document.parts import only
from gen.games.reference import printed_rules
from gen.games.sheet import Data
from gen.tables.roller import Roller

HOMES = [Home("cast.*", "person")]
SUITS = ("hearts", "diamonds", "spades", "clubs")  # In the order that they act.
RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_STARTS_WITH = {"monarch": 3, "noble": 2, "servant": 1}


class Card(NamedTuple):
    rank: str
    suit: str


def deal(players: int, stream: Stream) -> list[Card]:
    """One king, so that there is one Monarch, and a Noble to start with."""
    king = Card("king", stream.choice(SUITS))
    deck = [Card(rank, suit) for suit in SUITS for rank in RANKS]
    noble = Card(stream.choice(("jack", "queen")), stream.choice(SUITS))
    return [
        king,
        noble,
        *stream.shuffled(card for card in deck if card.rank != "king" and card != noble)[: players - 2],
    ]


def class_of(card: Card) -> str:
    return {"king": "monarch", "queen": "noble", "jack": "noble"}.get(card.rank, "servant")


def holdings(station: str, suit: str) -> tuple[int, int]:
    """How many secrets and how many rumours one starts with."""
    base = _STARTS_WITH[station]
    return base + (suit in ("hearts", "spades")), base + (suit in ("hearts", "diamonds"))


def generate(roller: Roller, players: int) -> Data:
    occasion = roller.draw("occasion", "court/occasion")
    cast = [_courtier(roller.under(f"cast.{n}"), card) for n, card in enumerate(deal(players, roller.stream("deal")))]
    called = [one["name"] for one in cast]
    secrets: list[Data] = []
    for index, one in enumerate(cast):
        one["motive"] = _motive(roller.under(f"cast.{index}"), [name for name in called if name != one["name"]])
        for _ in range(holdings(one["class"], one["suit"])[0]):
            secrets.append(_deed(roller, f"secrets.{len(secrets)}", index, called) | {"number": len(secrets) + 1})
    for index, one in enumerate(cast):
        count = holdings(one["class"], one["suit"])[1]
        one["rumours"] = [_rumour(roller, f"cast.{index}.rumours.{n}", index, called, secrets) for n in range(count)]
    for index, secret in enumerate(secrets):
        others = [seat for seat in range(players) if seat not in (secret["keeper"], secret["weeper"])]
        secret["binder"] = roller.choose(f"secrets.{index}.binder", others) if index % 2 else None
    rules = printed_rules(roller, "court/rule")
    return {"title": occasion["title"], "occasion": occasion.text, "cast": cast, "secrets": secrets, "rules": rules}


def _courtier(roller: Roller, card: Card) -> Data:
    station = class_of(card)
    return {
        "name": roller.text("name", "court/name"),
        "class": station,
        **card._asdict(),
        "order": SUITS.index(card.suit) + 1,
        "office": roller.text("office", f"court/office/{station}"),
        "manner": roller.text("manner", "court/manner"),
    }


def _motive(roller: Roller, others: list[str]) -> str:
    return roller.given(mark=others[roller.choose("motive.mark", range(len(others)))]).text("motive", "court/motive")


def _deed(roller: Roller, path: str, keeper: int, called: list[str]) -> Data:
    weeper = roller.choose(f"{path}.weeper", [seat for seat in range(len(called)) if seat != keeper])
    row = roller.given(keeper=called[keeper], weeper=called[weeper]).draw(path, "court/secret")
    text = roller.edited(f"{path}.text", row.text)
    return {"text": text, "proof": row["proof"], "keeper": keeper, "weeper": weeper, "finder": None}


def _rumour(roller: Roller, path: str, hearer: int, called: list[str], secrets: list[Data]) -> Data:
    """Half are somebody's real secret, which makes the hearer its Finder."""
    unfound = [n for n, secret in enumerate(secrets) if secret["keeper"] != hearer and secret["finder"] is None]
    if unfound and roller.roll(f"{path}.truth", "d2") == 1:
        secret = secrets[roller.choose(f"{path}.which", unfound)]
        secret["finder"] = hearer
        return {"text": secret["text"], "true": True}
    accused = roller.choose(f"{path}.about", [seat for seat in range(len(called)) if seat != hearer])
    return {"text": _deed(roller, path, accused, called)["text"], "true": False}


def players(data: Data) -> Data:
    cast = [only(one, "name", "class", "rank", "suit", "order", "office", "manner") for one in data["cast"]]
    return only(data, "title", "occasion", "rules") | {"cast": cast}


def names(data: Data) -> dict[str, str]:
    printed = {one["name"]: f"cast.{index}" for index, one in enumerate(data["cast"])} | {"title": "occasion"}
    return printed | {f"secret {index + 1}": f"secrets.{index}" for index in range(len(data["secrets"]))}
