"""The court sheet."""

from typing import NamedTuple, TypedDict

from gen.data import Data
from gen.dice.address import Stream
from gen.document.identities import Home
from gen.document.parts import only
from gen.games.drafting import Draft, fields
from gen.marks import finished

HOMES = [Home("cast.*", "person")]
SUITS = ("hearts", "diamonds", "spades", "clubs")  # In the order that they act.
RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh")
_STARTS_WITH = {"monarch": 3, "noble": 2, "servant": 1}
_DECK_RUNS = (1, 2, 3)


class Deed(TypedDict):
    text: str
    proof: str
    keeper: int
    weeper: int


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
    secrets = base + 1 if suit in ("hearts", "spades") else base
    rumours = base + 1 if suit in ("hearts", "diamonds") else base
    return secrets, rumours


def build(draft: Draft, players: int) -> None:
    if occasion := draft.row("occasion", "court/occasion"):
        draft["title"], draft["occasion"] = occasion["title"], occasion.text
    if draft.due("deal") or draft.asked == "cast":
        draft.redone.append("deal")
        draft.fixed("cast", [])
        for seat, card in enumerate(deal(players, draft.roller.stream("deal"))):
            draft[f"cast.{seat}"] = {"class": class_of(card), **card._asdict(), "order": SUITS.index(card.suit) + 1}
    seats = [*draft.each("cast", players)]
    for seat, courtier in seats:
        _courtier(courtier, [one.get("name") for one in draft["cast"][:seat]], seat)
    for seat, courtier in seats:
        if courtier.due("motive"):
            mark = _somebody_else(courtier, "motive.mark", len(seats), seat)
            courtier["motive"] = courtier.roller.given(mark=draft.mention(f"cast.{mark}")).text(
                "motive", "court/motive"
            )
    if not draft.asked or "deal" in draft.redone:
        _deal_secrets(draft.afresh())
    else:
        _redo_secrets(draft)
    draft.rules("rules", "court/rule")


def _courtier(courtier: Draft, taken: list[str], seat: int) -> None:
    courtier.identify("person")
    if name := courtier.row("name", "court/name"):
        courtier["name"] = f"{name.text} the {_ORDINALS[seat % len(_ORDINALS)]}" if name.text in taken else name.text
    courtier.text("office", f"court/office/{courtier['class']}", follows=["deal"])
    courtier.text("manner", "court/manner")


def _somebody_else(draft: Draft, part: str, seats: int, *taken: int) -> int:
    return draft.roller.choose(part, [seat for seat in range(seats) if seat not in taken])


def _deal_secrets(draft: Draft) -> None:
    cast, secrets = draft["cast"], list[Data]()
    draft.roller.forget("secrets")
    for seat, one in enumerate(cast):
        for _ in range(holdings(one["class"], one["suit"])[0]):
            secrets.append(_secret(draft, len(secrets), seat) | {"finder": None})
    draft["secrets"] = secrets
    for seat, one in enumerate(cast):
        draft.roller.forget(f"cast.{seat}.rumours")
        count = holdings(one["class"], one["suit"])[1]
        one["rumours"] = [_rumour(draft, f"cast.{seat}.rumours.{n}", seat) for n in range(count)]


def _redo_secrets(draft: Draft) -> None:
    for index, secret in draft.each("secrets", 0):
        if secret.due():
            old = secret["text"]
            secret[""] = _secret(draft, index, secret["keeper"])
            edited(draft.root, f"secrets.{index}.text", old, secret["text"])
    for seat, courtier in draft.each("cast", 0):
        for number, rumour in courtier.each("rumours", 0):
            if rumour.due():
                for heard in (one for one in draft["secrets"] if finished(one["text"]) == finished(rumour["text"])):
                    heard["finder"] = None
                rumour[""] = _rumour(draft, f"cast.{seat}.rumours.{number}", seat)


def _secret(draft: Draft, index: int, keeper: int) -> Data:
    path = f"secrets.{index}"
    deed = _deed(draft, path, keeper)
    binder = _somebody_else(draft, f"{path}.binder", len(draft["cast"]), keeper, deed["weeper"]) if index % 2 else None
    return {**deed, "number": index + 1, "binder": binder}


def _deed(draft: Draft, path: str, keeper: int) -> Deed:
    weeper = _somebody_else(draft, f"{path}.weeper", len(draft["cast"]), keeper)
    named = draft.roller.given(keeper=draft.mention(f"cast.{keeper}"), weeper=draft.mention(f"cast.{weeper}"))
    words = fields(named.draw(path, "court/secret"), "text", "proof")
    return Deed(text=words["text"], proof=words["proof"], keeper=keeper, weeper=weeper)


def _rumour(draft: Draft, path: str, hearer: int) -> Data:
    """Half are somebody's real secret, which makes the hearer its Finder."""
    roller, secrets = draft.roller, draft["secrets"]
    unfound = [n for n, secret in enumerate(secrets) if secret["keeper"] != hearer and secret["finder"] is None]
    if unfound and roller.roll(f"{path}.truth", "d2") == 1:
        secret = secrets[roller.choose(f"{path}.which", unfound)]
        secret["finder"] = hearer
        return {"text": secret["text"], "true": True}
    accused = _somebody_else(draft, f"{path}.about", len(draft["cast"]), hearer)
    return {"text": _deed(draft, path, accused)["text"], "true": False}


def edited(data: Data, path: str, old: str, new: str) -> None:
    """A true rumour quotes its secret."""
    if path.startswith("secrets."):
        for rumour in (rumour for one in data["cast"] for rumour in one["rumours"]):
            if finished(rumour["text"]) == finished(old):
                rumour["text"] = new


def players(data: Data) -> Data:
    cast = [only(one, "name", "class", "rank", "suit", "order", "office", "manner") for one in data["cast"]]
    return only(data, "title", "occasion", "rules") | {"cast": cast}


def names(data: Data) -> dict[str, str]:
    printed = {one["name"]: f"cast.{index}" for index, one in enumerate(data["cast"])} | {"title": "occasion"}
    return printed | {f"secret {index + 1}": f"secrets.{index}" for index in range(len(data["secrets"]))}


def template_names() -> Data:
    return {"in_acting_order": _in_acting_order, "deck_runs": _DECK_RUNS, "kept_by": _kept_by, "holds_of": _holds_of}


def _kept_by(seat: int, secrets: list[Data]) -> list[Data]:
    return [secret for secret in secrets if secret["keeper"] == seat]


def _holds_of(seat: int, secrets: list[Data]) -> list[int]:
    """The seats that this one could use a hold over: the Keeper of each secret that it is the Binder of."""
    return list(dict.fromkeys(secret["keeper"] for secret in secrets if secret.get("binder") == seat))


def _in_acting_order(cast: list[Data]) -> list[Data]:
    """By suit, and then the higher card first."""
    return sorted(cast, key=lambda one: (one["order"], -RANKS.index(one["rank"]) if one["rank"] in RANKS else 0))
