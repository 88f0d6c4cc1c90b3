"""What is wrong with a sketch that can be read, but would not make a building that can be played."""

from collections.abc import Iterator
from itertools import product

from gen.dice.address import Stream
from gen.maps.buildings import doorways, graph
from gen.maps.buildings.shell import Shell, shell_of
from gen.maps.buildings.sketch import Sketch, SketchError
from gen.maps.buildings.uses import ONE_EACH, SHAFTS
from gen.maps.buildings.variants import Piece, Variant, stretched, variant_of

_DOORS = {"street": "entrance", "yard": "back"}


def check_sketch(sketch: Sketch) -> None:
    for variant in _extremes(sketch):
        _check_counts(sketch, variant)
        _check_shafts(variant)
        smallest = stretched(sketch, variant, -1, Stream(0))
        if shell := shell_of(sketch, smallest, len(smallest.rooms), Stream(0)):
            _check_ways(shell, variant)


def _extremes(sketch: Sketch) -> Iterator[Variant]:
    """With each repeat at its least and at its most, and with no wings, all of them, and all but one."""
    wings = [[], [*sketch.optional], *([letter] for letter in sketch.optional)]
    times = [[one.times[end] for one in sketch.repeats] for end in (1, 0)]
    for how_often, left_out in dict.fromkeys(product(map(tuple, times), map(tuple, wings))):
        yield variant_of(sketch, how_often, left_out)


def _at(piece: Piece, variant: Variant, cause: str, fix: str) -> SketchError:
    column, row = min(piece.cells, key=lambda cell: cell[::-1])
    storey, row = variant.storeys[piece.storey], variant.rows[row]
    where = f"'{piece.letter}' in row {row + 1}, column {variant.columns[column] + 1} of storey {storey + 1}"
    return SketchError(f"The {where} {cause}.", "storeys", storey, row, fix=fix)


def _check_counts(sketch: Sketch, variant: Variant) -> None:
    for what in ONE_EACH:
        found = [piece for piece in variant.pieces if piece.use.what == what]
        if not found:
            letter = next((letter for letter, use in sketch.key.items() if use.what == what), "")
            fix = f"Mark it with '{letter}'." if letter else "Add it to the key."
            raise SketchError(f"Every sketch has one {what}, and this has none.", "storeys", fix=fix)
        if found[1:]:
            raise _at(found[1], variant, f"is a second {what}", "A sketch has one. Join them, or use another letter.")
    if not any(piece.use.is_room and piece.use.zone == "secure" for piece in variant.pieces):
        raise SketchError("A sketch needs secure rooms besides its vault.", "storeys", fix="Mark some with 'x'.")


def _check_shafts(variant: Variant) -> None:
    shafts = [piece for piece in variant.pieces if piece.use.what in SHAFTS]
    for piece in shafts:
        same = [other for other in shafts if (other.use.what, other.cells) == (piece.use.what, piece.cells)]
        if not any(abs(other.storey - piece.storey) == 1 for other in same):
            cause = f"is a {piece.use.what} that meets none on the storey above or below"
            raise _at(piece, variant, cause, "Give it the same rows and columns on each storey.")


def _check_ways(shell: Shell, variant: Variant) -> None:
    contacts = list(doorways.contacts_in(shell))
    spaces = {space.place: space for space in reversed(shell.spaces) if space.use.is_place}
    uses = {place: space.use for place, space in sorted(spaces.items())}
    for what, room in _DOORS.items():
        (outside,) = (place for place, use in uses.items() if use.what == what)
        if not any(one.outer == outside and uses[one.inner].what not in (*_DOORS, "vault", "lift") for one in contacts):
            raise _at(spaces[outside].piece, variant, "touches nothing that can have a door", f"Put it by the {room}.")
    for place in graph.sealed_off(uses, contacts):
        fix = "A secure room or corridor must touch it." if uses[place].what == "vault" else "Let a corridor touch it."
        raise _at(spaces[place].piece, variant, "is sealed off from the street", fix)
    landings = {
        (end, one.level) for one in contacts for end in one[:2] if not all(uses[n].what in SHAFTS for n in one[:2])
    }
    for space in shell.spaces:
        if space.use.what in SHAFTS and (space.place, space.storey.level) not in landings:
            raise _at(space.piece, variant, "opens on nothing", "Let a corridor or a room touch it.")
