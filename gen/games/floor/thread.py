"""The story that runs down through a dungeon, with people and things that turn up on floor after floor."""

from collections.abc import Collection
from itertools import pairwise

from gen.document.identities import Ids
from gen.games.floor.model import Dungeon, Floor, Line, Note, Thing, Thread
from gen.games.floor.premise import person
from gen.games.floor.work import Work
from gen.marks import finished
from gen.tables.roller import Roller
from gen.worlds.casting import cast


def cast_thread(roller: Roller, ids: Ids, dungeon: Dungeon, own: Collection[str] = ()) -> None:
    roller.journal.banned = ()
    roller.forget("thread")
    story = cast(roller, "thread", roller.drawn("thread", "floor/thread"), ids, {})
    entry, work = story.entry, Work(roller, ids, dungeon.floors[0])
    dungeon.title = entry["title"]
    dungeon.thread = Thread(
        id=ids.new("fact"),
        text=entry.text,
        secret=entry["secret"],
        last=entry["last"],
        outcome=entry["outcome"],
        people=[person(work, story, role) for role in story.all("person")],
        things=[Thing(id=role.id, name=role.name, text=role.field(entry, "text")) for role in story.all("thing")],
    )
    beats = [entry["first"], *spread(entry.texts("middle"), len(dungeon.floors) - 1)]
    for index, (floor, beat) in enumerate(zip(dungeon.floors, beats, strict=True)):
        put_beat(roller.under(f"floors.{index}"), floor, beat, own)


def spread(scenes: list[str], floors: int) -> list[str]:
    """A scene or a blank for each floor, evenly, ending on the last scene."""
    due = [-(-number * len(scenes) // floors) for number in range(floors + 1)] if floors else []
    return [scenes[now - 1] if now != earlier else "" for earlier, now in pairwise(due)]


def put_beat(roller: Roller, floor: Floor, text: str, own: Collection[str] = ()) -> None:
    """In a room that the floor's own premise leaves alone."""
    for cell in floor.cells.values():
        cell.notes = [note for note in cell.notes if note.kind != "thread" or finished(note.text) in own]
    rooms = [label for label, cell in floor.cells.items() if cell.kind == "room"]
    busy = {floor.entrance, *(one.room for one in floor.premise.placed())}
    quiet = [label for label in rooms if label not in busy]
    floor.thread = Line(room=roller.choose("thread", quiet or rooms), text=text) if text else None
    if floor.thread:
        floor.cells[floor.thread.room].notes.append(Note(kind="thread", text=text))
