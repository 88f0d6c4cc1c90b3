"""The shapes of network: which devices are linked, and how each shape is best drawn.

In all of them the trap lives in the mainframe, and nothing from the internet gets round the bottleneck.
"""

from typing import NamedTuple

ROLES = {
    "E": "edge",
    "T": "terminal",
    "K": "choke",
    "M": "mainframe",
    "X": "trap",
    "O": "objective",
    "S": "street",
    "P": "public",
    "F": "staff",
    "C": "cameras",
    "G": "signature",
}


class Shape(NamedTuple):
    grid: tuple[str, ...]  # I is the internet. A - is kept empty.
    links: str
    wireless: str = ""
    air_gap: int = 0  # The first column of the island.


SHAPES = {
    "star": Shape(("IET..", "..KC.", "SPMO.", ".FGX."), "ET TK KM MX MO MC MG MF MP PS"),
    "chain": Shape(("IEC.X", "SPTKM", "..FGO"), "EP SP PT TC TF TK KM MX MG MO"),
    "ring": Shape(("IETKX", "..CM.", "SP--O", "..FG."), "ET TK KM MX SP PC CM MO OG GF FP"),
    "mesh": Shape(("IETKX", ".PCM.", "SFGO."), "ET TK KM MX SP SF PF PC FC FG CG CM GO MO", wireless="SPFCG"),
    "island": Shape(("IETFK", ".CPXM", "..SGO"), "ET TP PC PS FK KM MX MO GO", air_gap=3),
}
# What a lock hangs from, by the zone that it opens on.
HUBS = {"staff": "PCTF", "secure": "CFTG", "vault": "GM"}
