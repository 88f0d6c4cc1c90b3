"""What the players are told beforehand, to plan with. It is all true, and stays so when a room is rerolled."""

from gen.games.floor.work import Work

_RICH = 4  # A room with this die or higher always holds an item.


def spread(work: Work) -> None:
    floor, roller = work.floor, work.roller.under("rumours")
    roller.forget()
    rooms = {label: floor.cells[label] for label in work.cells("room") if label != floor.entrance}
    candidates = {
        "barred": [floor.exit_lock.key_room] if floor.exit_lock else [],
        "card": [floor.card_room] if floor.card_room and floor.card_room != floor.entrance else [],
        "loot": [label for label, cell in rooms.items() if cell.item and cell.item.use and cell.rolled >= _RICH],
    }
    if not any(candidates.values()):
        candidates["company"] = [label for label, cell in rooms.items() if cell.denizen]
    told = []
    for topic in [topic for topic, labels in candidates.items() if labels][:2]:
        room = work.mention(roller.stream(topic).choice(candidates[topic]))
        told.append(roller.given(room=room).draw(topic, f"floor/rumour/{topic}").text)
    if floor.spare_ticks and floor.premise.late:
        told.append(roller.given(spare=str(floor.spare_ticks)).draw("time", "floor/rumour/time").text)
    if len(told) < 3 and roller.library["floor/rumour/boss"].pile(roller.journal.banned).rows:
        told.append(roller.draw("boss", "floor/rumour/boss").text)
    floor.rumours = [*told, *filter(work.is_own, floor.rumours)]
