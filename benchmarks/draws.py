"""One grammar, three levels deep with ten picks an expansion, in four tools. Prints expansions a second."""

import json
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

COUNT = 30_000
# One origin, three phrases, and two words in each.
GRAMMAR = {
    "origin": [f"Scene {n}: <phrase>, then <phrase>, then <phrase>." for n in range(20)],
    "phrase": [f"the <quality> <thing> of room {n}" for n in range(20)],
    "quality": [f"quality{n}" for n in range(20)],
    "thing": [f"thing{n}" for n in range(20)],
}
_NODE = """
const grammar = require("tracery-grammar").createGrammar(%s), began = performance.now();
for (let i = 0; i < %d; i++) grammar.flatten("#origin#");
console.log((performance.now() - began) / 1000);
"""


def spelt(opening: str, closing: str) -> dict[str, list[str]]:
    return {name: [row.replace("<", opening).replace(">", closing) for row in rows] for name, rows in GRAMMAR.items()}


def timed(expand: Callable[[], object], count: int = COUNT) -> float:
    began = time.perf_counter()
    for _ in range(count):
        expand()
    return COUNT / (time.perf_counter() - began)


def rates(folder: Path) -> dict[str, float]:
    """The other tools are installed into `folder`."""
    quiet = {"check": True, "capture_output": True, "cwd": folder}
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "--target", "peers", "tracery==0.1.1", "gametables==0.1.0"], **quiet
    )
    subprocess.run(["npm", "install", "--prefix", ".", "tracery-grammar@2"], **quiet)
    sys.path.append(str(folder / "peers"))
    import gametables
    import tracery

    import gen
    from gen.tables.lone_rolls import rolls
    from gen.tables.roller import Journal, Memory, Roller

    (folder / "grammar.yaml").write_text(json.dumps(spelt("${", "}")))
    library, grammar = gen.load_tables(folder / "grammar.yaml"), tracery.Grammar(spelt("#", "#"))
    tables = {name: gametables.GameTable(name, rows, format="^") for name, rows in spelt("^", "^").items()}
    gametables.GameTable.maxlimit = 10**9  # Or it stops expanding after 20 visits to a table.
    script = _NODE % (json.dumps(spelt("#", "#")), COUNT)

    def on_a_sheet() -> None:
        roller = Roller(Journal(library, "s", Memory()))
        for number in range(100):
            roller.text(str(number), "origin")

    tools = {
        "cyberprep": lambda: timed(lambda: deque(rolls(library, "origin", "s", COUNT), maxlen=1), 1),
        "cyberprep, dealing and keeping origins": lambda: timed(on_a_sheet, COUNT // 100),
        "npm tracery-grammar": lambda: COUNT / float(subprocess.run(["node", "-e", script], **quiet).stdout),
        "PyPI gametables": lambda: timed(tables["origin"].result),
        "PyPI tracery": lambda: timed(lambda: grammar.flatten("#origin#")),
    }
    # They take turns, so that a busy spell slows them all.
    rounds = [{name: measure() for name, measure in tools.items()} for _ in range(5)]
    return {name: max(one[name] for one in rounds) for name in tools}
