"""A floor's key: for each cell, a line of what is seen, then a bullet for each thing to deal with."""

from collections.abc import Iterator
from typing import NamedTuple

from gen.games.floor.layout import HIDDEN, WALKABLE, beside
from gen.games.floor.model import Cell, Creature, Denizen, Floor, Item, Kind, Note, Person
from gen.maps.furniture import PIECES
from gen.maps.tokens import SEEN, Token
from gen.text import BOLD, capitalised, listed, plain, sentence

# A bullet starts with the token that stands for it on the map.
PERSON, DENIZEN, THING, CLUE, LOOT, DISK, SHORTCUT = "@&#?$=>"
LEGEND = {SEEN: "Feature", PERSON: "In the plot", DENIZEN: "Denizen", THING: "Plot thing, key", CLUE: "Clue"}
LEGEND |= {LOOT: "Loot", DISK: "Disk", SHORTCUT: "Shortcut"}


class Bullet(NamedTuple):
    glyph: str  # Empty for what the plan already shows, such as a locked door.
    text: str
    label: str = ""

    @property
    def plain_label(self) -> str:
        """For Markdown, which has no map and so no legend."""
        return LEGEND[self.glyph] if self.glyph in (CLUE, LOOT, DISK, SHORTCUT) else ""


class Entry(NamedTuple):
    label: str
    name: str
    aside: str
    doors: str
    seen: str
    bullets: list[Bullet]
    tokens: list[Token]


def entries(floor: Floor) -> list[Entry]:
    return [_entry(floor, label, cell) for label, cell in floor.cells.items()]


def stats(who: Creature | Kind) -> str:
    armour = f", {who.armour}\xa0armour" if who.armour not in ("", "0", 0) else ""
    return f"{who.hp}\xa0HP{armour}, {who.damage}\xa0dmg"


def person_line(who: Person) -> str:
    facts = _facts(who.kind, stats(who), who.reaction.text, who.manner, "ACCESS CARD" if who.has_card else "")
    return f"**{plain(who.name)}** ({facts}) {who.text}"


def denizen_line(who: Denizen) -> str:
    """Its activity hangs on a comma, so that it suits one or many."""
    ending = "s" if who.count == 1 else ""
    facts = _facts(stats(who), who.reaction.text, "ACCESS CARD" if who.has_card else "")
    errand = f" when it should be {who.errand}" if who.errand else ""
    sentences = [
        f"**{plain(who.name)}** ({facts}), {who.activity}{errand}.",
        f"Want{ending} {who.want}" + (f"; offer{ending} {who.offers}." if who.offers else "."),
        who.threat,
    ]
    return _run_on(*sentences)


def _facts(*facts: str) -> str:
    return ", ".join(filter(None, facts))


def _run_on(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _entry(floor: Floor, label: str, cell: Cell) -> Entry:
    scenes = [note for note in cell.notes if note.kind == "scene"]
    seen = _run_on(*(note.text for note in scenes), cell.text)
    bullets = [*_ways(floor, label, cell), *_story(floor, label, cell), *_stock(cell)]
    tokens = [Token(bullet.glyph) for bullet in bullets if bullet.glyph]
    drawn: list[Cell | Note] = [cell, *scenes]
    for one in drawn:
        if BOLD.search(one.text):
            has_bullet = one is cell and cell.secret
            tokens.append(Token("" if one.draw in PIECES and not has_bullet else SEEN, one.draw))
    feature = [
        Bullet(SEEN if BOLD.search(cell.text) else "", cell.secret),
        Bullet("", _run_on(cell.rule, cell.feature_rule)),
    ]
    bullets[:0] = [bullet for bullet in feature if bullet.text]
    doors = [
        f"{other}{' (secret)' if door.hidden else ''}"
        for door in floor.doors
        for other in door.between
        if label in door.between and other != label
    ]
    return Entry(label, known_as(cell, cell.name), _aside(floor, label, cell), listed(doors), seen, bullets, tokens)


def known_as(cell: Cell, name: str) -> str:
    """What the premise has made of it, or else `name` with its epithet: Old armoury, Manager’s old office."""
    if cell.used_as or not cell.epithet:
        return cell.used_as or name
    owner, possessive, room = name.partition("’s ")
    if possessive:
        return f"{owner}’s {cell.epithet.lower()} {room}"
    ordinary = name.split(" ")[0].isalpha() and name[1:].islower()
    return f"{capitalised(cell.epithet)} {name.lower() if ordinary else name}"


def _aside(floor: Floor, label: str, cell: Cell) -> str:
    gates = [(floor.entrance, f"IN by {floor.way_in}"), (floor.exit, f"OUT by {floor.way_out}")]
    steps = [str(number) for number, step in enumerate(floor.premise.steps, 1) if step.room == label]
    is_both = cell.used_as and not cell.claimed and cell.used_as.lower() != cell.name.lower()
    facts = [cell.name] if is_both else []
    facts += [text for at, text in gates if at == label]
    if steps:
        facts.append(f"step{'s' if steps[1:] else ''} {','.join(steps)}")
    if cell.hazard:
        facts.append("hazard")
    if cell.kind in HIDDEN:
        facts.append(f"to {', '.join(door.to for door in cell.secret_doors)}")
    if cell.kind == "ducts":
        facing = [other for other in beside(label) if floor.cells[other].kind in WALKABLE]
        facts.append(f"behind the walls of {', '.join(facing)}" if facing else "out of reach")
    if floor.method.name == "cube":
        facts.append(cell.feature)
    return "; ".join(facts)


def _ways(floor: Floor, label: str, cell: Cell) -> Iterator[Bullet]:
    if cell.check:
        card = cell.check.card or ("this room" if floor.card_room == label else "")
        instead = f"Show one (there is one in {card}). Or:" if card else "Show a card. Or:"
        yield Bullet("", f"{instead} {cell.check.way_past}", "Card check")
    yield from (Bullet("", note.text, "Barred") for note in cell.notes if note.kind == "exit_lock")
    if cell.kind not in HIDDEN:
        yield from (Bullet("", f"behind {door.cover}.", f"Secret door to {door.to}") for door in cell.secret_doors)
    if label == floor.entrance and floor.detour and floor.detour_to:
        yield Bullet(SHORTCUT, floor.detour)


def _story(floor: Floor, label: str, cell: Cell) -> Iterator[Bullet]:
    premise = floor.premise
    for who in premise.people:
        if who.room == label:
            yield Bullet(PERSON, person_line(who))
            yield from (
                Bullet(THING, it.text) for it in premise.things() if (it.room, it.carried_by) == (label, who.id)
            )
    carriers = {who.id for who in premise.people if who.room == label}
    yield from (Bullet(THING, it.text) for it in premise.things() if it.room == label and it.carried_by not in carriers)
    yield from (Bullet(CLUE, clue.text) for clue in premise.clues if clue.room == label)
    for note in cell.notes:
        if note.kind not in ("scene", "exit_lock"):
            yield Bullet(THING, note.text, "Thread" if note.kind == "thread" else "")


def _stock(cell: Cell) -> Iterator[Bullet]:
    hints = _run_on(*(hint.text for hint in cell.hints))
    if cell.denizen:
        yield Bullet(DENIZEN, _run_on(denizen_line(cell.denizen), hints))
    if file := cell.file:
        line = _run_on(f"**{plain(file.title)}** ({file.kind}):", f"“{file.line}”", "" if cell.denizen else hints)
        yield Bullet(DISK, line)
    if hints and not cell.denizen and not cell.file:
        yield Bullet("", hints)
    loot = [_item_line(item) for item in (cell.item, cell.second_item) if item]
    if loot[1:] == loot[:1] != []:
        loot[1] = "There are two."
    if cell.gold:
        loot.append(f"**{cell.gold} gold**.")
    if loot:
        yield Bullet(LOOT, _run_on(*loot))


def _item_line(item: Item) -> str:
    if not item.name:
        return sentence(item.use)
    program = f" ({item.program})" if item.program else ""
    return f"**{plain(item.name)}**{program}" + (f": {item.use.removesuffix('.')}." if item.use else ".")
