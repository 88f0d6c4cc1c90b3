"""How a game of cloak\\dagger looks in the terminal."""

import sys

from gen.cli import console
from gen.games.cloak.game import FROZEN, Choice, Game
from gen.games.cloak.move import BURNED, FIELDS, TARGET, characters_of
from gen.text import plain


def introduce(game: Game) -> None:
    kit, world = game.kit, game.kit["world"]
    leader = world["leader"]["text"] if "leader" in world else ""
    console.result(f"== {plain(kit['title'])} ==")
    enemy = f"The enemy is {world['power']}. {world['grip']}"
    console.paragraph(plain(f"2046. {world['city']} {leader} {enemy} {world['trend']} {world['mask']}"))
    console.paragraph(plain(" ".join(answer["text"] for answer in kit["setup"].values())))
    for one in kit["personages"]:
        console.paragraph(plain(f"{one['name']} ({one['side']}), {one['role']}. Wants {one['motive']}."), "  - ")
    console.result()
    for rule in kit["rules"]:
        console.paragraph(plain(f"{rule['name']}: {rule['text']}"))


def show_uuid(game: Game) -> None:
    """Burned characters are struck out: by the terminal if there is one, and by a combining stroke otherwise."""
    struck = "\x1b[9;2m{}\x1b[0m" if sys.stdout.isatty() else "{}\u0336"
    pairs = zip(characters_of(game.state.uuid), game.state.strip, strict=True)
    shown = [struck.format(character) if now == BURNED else character for character, now in pairs]
    print("  " + "-".join("".join(shown[start:end]) for start, end in FIELDS))


def show_state(game: Game) -> None:
    state = game.state
    console.result()
    if state.move:
        move = game.move
        console.result(
            f"Read {move.read} of {move.value * (1 + move.letters.count('b'))}. Total {move.total} of {TARGET}."
        )
    else:
        held = f"  stored {state.stored}" if state.stored else ""
        numbers = "  ".join(f"{name} {game.level(name)}" for name in ("opsec", "cloak", "dagger"))
        console.result(f"{numbers}  risk {state.risk}/{FROZEN}  flaw {' '.join(game.kit['flaw_letters'])}{held}")
    show_uuid(game)
    if state.step == "strain":
        console.result(f"Risk is frozen at {FROZEN}, and this turn has cost 1 opsec.")


def show_result(game: Game) -> None:
    made = game.state.moves[-1]
    result = f"{made.boxes} {'boxes' if made.boxes > 1 else 'box'} ticked" if made.success else "it fails"
    done = " Objective complete." if game.complete(made.objective) else ""
    console.result(f"{game.objectives[made.objective].name}: total {made.total}, {result}.{done}")


def label(game: Game, choice: Choice) -> str:
    if choice.action == "attempt":
        one, ticked = game.objectives[choice.objective], game.state.ticked[choice.objective]
        gains = [f"{name} {by:+}" for name, by in one.changes.items()]
        if one.strikes:
            gains.append("strikes a field")
        boxes = f"[{'x' * ticked}{'.' * (one.boxes - ticked)}]".ljust(5)
        name = f"{one.name} (major)" if one.major else one.name
        attempt = f"{boxes} {name}, with {choice.variable} {game.level(choice.variable)}"
        return f"{attempt} -> {', '.join(gains)}" if gains else attempt
    effect = next((rule["text"] for rule in game.kit["letters"] if rule["name"] == choice.character), "")
    cost = " Costs 1 risk." if choice.character in game.kit["flaw_letters"] else ""
    about = f": {effect}{cost}" if effect else ""
    return {
        "weaken": f"Lose 1 {choice.variable}",
        "read": f"Burn {choice.character}{about}",
        "spend": f"Burn the stored {choice.character}{about}",
        "store": f"Store a copy of {choice.character}",
        "pass": "Store nothing",
        "stop": "End the move",
    }[choice.action]
