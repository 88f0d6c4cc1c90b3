"""Furniture symbols, drawn from above with their backs to the top.

Shapes: r x y w h (rectangle), c x y radius (circle), p x y ... (polygon), l x y ... (line).
They are white; a leading g fills them grey and a leading k black.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from gen.maps import svg


class Piece(NamedTuple):
    width: int
    depth: int
    habit: str  # Where it likes to stand: wall, corner, centre, rows or loose.
    most: int
    shapes: str


def _each(shape: str, xs: Iterable[float], ys: Iterable[float] = (0,)) -> str:
    return ";".join(shape.format(x=x, y=y) for y in ys for x in xs)


PIECES = {
    "desk": Piece(2, 2, "wall", 2, "r .15 .25 1.7 .8;kr .7 .35 .6 .3;c 1 1.45 .27"),
    "cubicle": Piece(2, 2, "rows", 6, "l .1 1.8 .1 .15 1.9 .15;r .25 .3 1.5 .65;kr .7 .4 .55 .25;c 1 1.35 .26"),
    "boss-desk": Piece(3, 3, "centre", 1, "gr .2 1 2.6 1;r 1.1 1.2 .8 .5;c 1.5 .55 .36;c .85 2.45 .27;c 2.15 2.45 .27"),
    "table": Piece(2, 2, "loose", 2, "r .3 .6 1.4 .8;" + _each("c {x} {y} .2", (0.65, 1.35), (0.3, 1.7))),
    "round-table": Piece(2, 2, "loose", 3, "c 1 1 .52;" + _each("c {x} {y} .2", (0.42, 1.58), (0.42, 1.58))),
    "long-table": Piece(4, 2, "centre", 1, "gr .25 .55 3.5 .9;" + _each("c {x} {y} .2", (0.7, 1.57, 2.43, 3.3), (0.26, 1.74))),
    "map-table": Piece(3, 2, "centre", 1, "r .15 .15 2.7 1.7;gp .4 .5 1.1 .35 1.3 .9 .9 1.6 .7 1;gp 1.6 .45 2.6 .4 2.5 1.1 2 1 1.8 1.5;kc 1 .7 .1;kc 2.2 .7 .1"),
    "model": Piece(3, 3, "centre", 1, "r .2 .2 2.6 2.6;" + _each("gr {x} {y} .5 .5", (0.45, 1.25, 2.05), (0.45, 2.05)) + ";kr 1.2 1.2 .6 .6;c .7 1.5 .22;c 2.3 1.5 .22"),
    "chair": Piece(1, 1, "loose", 3, "r .22 .25 .56 .55;kr .22 .2 .56 .14"),
    "armchair": Piece(1, 1, "loose", 4, "gp .1 .15 .9 .15 .9 .9 .7 .9 .7 .38 .3 .38 .3 .9 .1 .9;r .3 .38 .4 .45"),
    "seats": Piece(3, 1, "rows", 4, _each("r {x} .25 .55 .55;kr {x} .2 .55 .14", (0.2, 0.88, 1.56, 2.24))),
    "sofa": Piece(2, 1, "wall", 2, "gp .1 .22 1.9 .22 1.9 .95 1.7 .95 1.7 .42 .3 .42 .3 .95 .1 .95;r .3 .42 .7 .48;r 1 .42 .7 .48"),
    "bench": Piece(2, 1, "wall", 2, "r .15 .28 1.7 .5;l .15 .53 1.85 .53"),
    "counter": Piece(3, 2, "centre", 1, "gp .15 .3 .75 .3 .75 1.1 2.85 1.1 2.85 1.7 .15 1.7;c 1.7 .65 .27;kr 2.1 1.25 .45 .28"),
    "shelf": Piece(3, 1, "wall", 3, "r .1 .22 2.8 .6;" + _each("l {x} .22 {x} .82", (1, 2)) + ";gr .25 .34 .55 .36;gr 2.15 .34 .35 .36;c 1.4 .52 .16"),
    "stacks": Piece(3, 1, "rows", 8, "gr 0 .15 3 .7;l 0 .5 3 .5;" + _each("l {x} .15 {x} .85", (0.75, 1.5, 2.25))),
    "pigeonholes": Piece(2, 1, "wall", 7, _each("r {x} {y} .36 .3", (0.1, 0.46, 0.82, 1.18, 1.54), (0.22, 0.52))),
    "cabinet": Piece(1, 1, "wall", 4, "r .12 .22 .76 .66;l .35 .72 .65 .72"),
    "locker": Piece(2, 1, "wall", 3, _each("gr {x} .22 .45 .6", (0.1, 0.55, 1, 1.45))),
    "gun-rack": Piece(2, 1, "wall", 4, "r .1 .22 1.8 .3;" + _each("kr {x} .3 .1 .62", (0.35, 0.75, 1.15, 1.55))),
    "crate": Piece(1, 1, "corner", 5, "r .14 .14 .74 .74;l .14 .14 .88 .88;l .88 .14 .14 .88"),
    "sack": Piece(1, 1, "corner", 4, "gc .5 .56 .33;kp .5 .28 .35 .08 .65 .08"),
    "pallet": Piece(2, 2, "loose", 2, "gr .3 .3 1.4 1.4;" + _each("l {x} .3 {x} 1.7", (0.65, 1, 1.35))),
    "barrel": Piece(1, 1, "corner", 3, "c .5 .5 .36;c .5 .5 .22"),
    "rack": Piece(2, 1, "rows", 6, "kr .08 .18 .87 .22;kr 1.05 .18 .87 .22;r .08 .18 .87 .68;r 1.05 .18 .87 .68;" + _each("kc {x} .63 .07", (0.3, 0.55, 1.27, 1.52))),
    "tape-drive": Piece(2, 1, "wall", 4, "r .1 .2 1.8 .75;" + _each("c {x} .57 .26;kc {x} .57 .07", (0.6, 1.4))),
    "terminal": Piece(1, 1, "wall", 2, "kp .28 .2 .72 .2 .82 .58 .18 .58;r .16 .68 .68 .22"),
    "console": Piece(3, 2, "wall", 1, "p .1 .22 2.9 .22 2.9 1.3 2.3 .95 .7 .95 .1 1.3;" + _each("kr {x} .36 .55 .3", (0.45, 1.22, 2)) + ";c 1.5 1.45 .28"),
    "screen": Piece(2, 1, "wall", 2, "kr .1 .28 1.8 .16;l .4 .6 .25 .85;l 1 .6 1 .9;l 1.6 .6 1.75 .85"),
    "printer": Piece(1, 1, "wall", 1, "gr .12 .22 .76 .45;r .3 .67 .4 .28"),
    "plant": Piece(1, 1, "corner", 2, "gp .5 .08 .6 .36 .9 .28 .7 .52 .88 .8 .58 .7 .46 .94 .38 .66 .1 .7 .3 .48 .14 .22 .42 .32;kc .5 .52 .08"),
    "planter": Piece(3, 1, "rows", 4, "r .1 .15 2.8 .7;" + _each("gc {x} .5 .22", (0.5, 1.17, 1.83, 2.5))),
    "bed": Piece(1, 2, "wall", 3, "r .1 .22 .8 1.6;r .25 .32 .5 .26;gr .1 .75 .8 1.07"),
    "bunk": Piece(2, 1, "wall", 3, "r .12 .22 1.76 .7;r .22 .35 .28 .44;gr .65 .22 1.23 .7"),
    "sink": Piece(1, 1, "wall", 2, "r .1 .2 .8 .62;gc .5 .53 .2"),
    "toilet": Piece(1, 1, "wall", 3, "r .22 .2 .56 .2;c .5 .65 .24"),
    "stove": Piece(2, 1, "wall", 1, "r .1 .2 1.8 .72;" + _each("kc {x} .56 .16", (0.45, 0.95)) + ";gr 1.3 .34 .45 .44"),
    "vending": Piece(1, 1, "wall", 2, "gr .08 .2 .84 .7;kr .2 .7 .4 .2"),
    "safe": Piece(1, 1, "wall", 2, "gr .1 .2 .8 .72;c .5 .56 .2;kc .5 .56 .06"),
    "cage": Piece(2, 2, "corner", 2, "r .25 .25 1.5 1.5;" + _each("l {x} .25 {x} 1.75;l .25 {x} 1.75 {x}", (0.62, 1, 1.38))),
    "tank": Piece(2, 2, "loose", 3, "c 1 1 .78;gc 1 1 .58;kc 1 1 .12"),
    "machine": Piece(2, 2, "loose", 2, "r .2 .35 1.6 1.3;gc .75 1 .4;kc .75 1 .1;kr 1.35 .55 .28 .4;l 1.35 1.2 1.63 1.2;l 1.35 1.4 1.63 1.4"),
    "generator": Piece(2, 1, "wall", 2, "gr .1 .2 1.8 .72;kp 1.1 .26 .7 .62 .97 .62 .88 .88 1.3 .5 1.03 .5"),
    "conveyor": Piece(4, 1, "rows", 2, "r 0 .15 4 .7;" + _each("l {x} .15 {x} .85", (0.4, 0.8, 1.2, 2.4, 2.8, 3.2, 3.6)) + ";kr 1.55 .27 .5 .46"),
    "workbench": Piece(3, 1, "wall", 2, "r .1 .2 2.8 .72;gc .6 .56 .2;kr 1.2 .48 .7 .12;gr 2.2 .36 .45 .4"),
    "car": Piece(2, 3, "loose", 1, "p .5 .15 1.5 .15 1.7 .5 1.7 2.6 1.5 2.85 .5 2.85 .3 2.6 .3 .5;kp .45 .85 1.55 .85 1.45 1.25 .55 1.25;gr .55 1.25 .9 .9"),
    "forklift": Piece(2, 2, "loose", 3, "gr .55 .15 .9 1.05;c 1 .65 .24;kr .38 .25 .17 .35;kr 1.45 .25 .17 .35;kr .38 .8 .17 .35;kr 1.45 .8 .17 .35;kr .68 1.2 .12 .7;kr 1.2 1.2 .12 .7"),
    "plinth": Piece(1, 1, "loose", 3, "r .16 .16 .68 .68;kp .5 .28 .72 .5 .5 .72 .28 .5"),
    "piano": Piece(2, 2, "loose", 1, "kp .3 .3 .8 .2 1.1 .45 1.25 .85 1.7 1.05 1.7 1.45 .3 1.45;r .3 1.45 1.4 .25"),
    "speaker": Piece(1, 1, "corner", 2, "r .16 .16 .68 .68;kc .5 .5 .22"),
    "pool": Piece(3, 3, "centre", 1, "c 1.5 1.5 1.35;gc 1.5 1.5 1.08;l .8 1.2 1.05 1.05 1.3 1.2 1.55 1.05 1.8 1.2;l 1.2 1.9 1.45 1.75 1.7 1.9 1.95 1.75 2.2 1.9"),
    "scanner": Piece(2, 1, "rows", 2, "kr .15 .1 .28 .8;kr 1.57 .1 .28 .8;l .43 .35 1.57 .35;l .43 .65 1.57 .65"),
    "turnstile": Piece(1, 1, "rows", 5, "gr .05 .1 .25 .8;l .62 .5 .62 .12;l .62 .5 .95 .7;l .62 .5 .32 .7;kc .62 .5 .08"),
    "camera": Piece(1, 1, "corner", 2, "kr .18 .32 .42 .36;kp .6 .5 .88 .3 .88 .7"),
    "plate": Piece(1, 1, "loose", 6, "r .12 .12 .76 .76;kp .5 .26 .76 .74 .24 .74"),
    "void": Piece(3, 3, "centre", 1, "c 1.5 1.5 1.4;gc 1.5 1.5 1.15;kc 1.5 1.5 .88"),
    "kennel": Piece(3, 3, "centre", 1, "c 1.5 1.2 1.05;gc 1.5 1.2 .78;" + _each("c {x} 2.62 .26;kc {x} 2.62 .1", (0.7, 1.5, 2.3))),
    "hopper": Piece(3, 3, "centre", 1, "p 1.5 .15 2.7 .8 2.7 2.2 1.5 2.85 .3 2.2 .3 .8;gp 1.5 .7 2.25 1.95 .75 1.95;l 1.5 .15 1.5 .7;l 2.7 2.2 2.25 1.95;l .3 2.2 .75 1.95;kc 1.5 1.55 .14"),
    "solids": Piece(1, 1, "loose", 5, "gp .5 .12 .9 .85 .1 .85;l .5 .12 .58 .85"),
    "stairs": Piece(2, 2, "centre", 1, ";".join(f"l {0.25 + n * 0.11} {0.3 + n * 0.28} {1.75 - n * 0.11} {0.3 + n * 0.28}" for n in range(6))),
    "spiral": Piece(2, 2, "centre", 1, "c 1 1 .78;l .22 1 1.78 1;l 1 .22 1 1.78;l .45 .45 1.55 1.55;l 1.55 .45 .45 1.55;kc 1 1 .17"),
    "ladder": Piece(2, 2, "centre", 1, "l .6 .25 .6 1.75;l 1.4 .25 1.4 1.75;" + _each("l .6 {y} 1.4 {y}", (0,), (0.45, 0.82, 1.18, 1.55))),
    "chute": Piece(2, 2, "centre", 1, "r .3 .3 1.4 1.4;kr .7 .7 .6 .6;l .3 .3 1.7 1.7;l 1.7 .3 .3 1.7"),
    "hatch": Piece(2, 2, "centre", 1, "gr .25 .25 1.5 1.5;c 1 1 .52;l .48 1 1.52 1;l 1 .48 1 1.52"),
    "login-chair": Piece(2, 2, "centre", 1, "gr .62 .75 .76 .95;kr .4 .85 .18 .65;kr 1.42 .85 .18 .65;c 1 .5 .25"),
    "doorway": Piece(2, 2, "centre", 1, "kp .8 .35 1.2 .35 1.2 1 1.55 1 1 1.7 .45 1 .8 1"),
    "kerb": Piece(1, 1, "loose", 1, "gr 0 .35 1 .25"),
    "ducts": Piece(5, 5, "centre", 1, "p 0 .4 3.2 .4 3.2 2 5 2 5 2.6 2.6 2.6 2.6 1 0 1;gp .8 1.6 1.4 1.6 1.4 3.6 5 3.6 5 4.2 .8 4.2;l 1 .4 1 1;l 2 .4 2 1;l 4 2 4 2.6;l 2.4 3.6 2.4 4.2;l 3.8 3.6 3.8 4.2;c 4.2 .8 .6;l 3.8 .4 4.6 1.2;l 4.6 .4 3.8 1.2"),
    "card-table": Piece(2, 2, "loose", 4, "gp .25 .55 1.75 .55 1.65 1.05 1.3 1.35 .7 1.35 .35 1.05;" + _each("c {x} 1.62 .18", (0.5, 1, 1.5))),
    "slots": Piece(3, 1, "rows", 4, _each("gr {x} .15 .7 .45;kr {x} .6 .7 .14", (0.3, 1.15, 2))),
    "altar": Piece(3, 2, "wall", 1, "r .15 .2 2.7 1.55;gr .6 .4 1.8 .75;kc .9 .77 .1;kc 2.1 .77 .1;kp 1.5 .52 1.72 .77 1.5 1.02 1.28 .77"),
    "double-bed": Piece(2, 2, "wall", 1, "r .2 .2 1.6 1.65;r .33 .32 .58 .28;r 1.09 .32 .58 .28;gr .2 .78 1.6 1.07"),
    "container": Piece(4, 2, "rows", 4, "r .1 .2 3.8 1.6;" + _each("l {x} .2 {x} 1.8", (0.5, 1.25, 2, 2.75, 3.5))),
    "stall": Piece(2, 2, "rows", 6, "p .15 .25 1.85 .25 1.85 1.45 1.57 1.65 1.28 1.45 1 1.65 .72 1.45 .43 1.65 .15 1.45;gr .43 .25 .29 1.2;gr 1.28 .25 .29 1.2"),
    "bath": Piece(2, 1, "wall", 1, "r .1 .2 1.8 .72;gp .3 .33 1.55 .33 1.75 .56 1.55 .79 .3 .79"),
    "luggage": Piece(1, 1, "corner", 3, "gr .15 .35 .7 .48;l .38 .35 .38 .2 .62 .2 .62 .35"),
    "tree": Piece(2, 2, "corner", 5, "gp 1 .08 1.35 .3 1.72 .32 1.75 .72 1.93 1.05 1.68 1.35 1.62 1.72 1.22 1.74 .9 1.93 .6 1.68 .24 1.58 .24 1.18 .07 .85 .32 .58 .42 .22 .75 .24;kc 1 1 .12"),
    "lorry": Piece(2, 5, "wall", 2, "r .2 .2 1.6 3.3;gp .3 3.62 1.7 3.62 1.7 4.5 1.5 4.8 .5 4.8 .3 4.5;kr .45 4.25 1.1 .25"),
    "helipad": Piece(5, 5, "centre", 1, "c 2.5 2.5 2.3;c 2.5 2.5 1.95;kr 1.65 1.45 .35 2.1;kr 3 1.45 .35 2.1;kr 2 2.33 1 .34"),
    "fan": Piece(1, 1, "corner", 3, "r .1 .1 .8 .8;gc .5 .5 .28"),
    "dish": Piece(2, 2, "corner", 1, "c 1 1 .7;l 1 1 1.8 .2;kc 1 1 .14"),
    "lifeboat": Piece(3, 1, "wall", 2, "p .1 .55 .6 .2 2.4 .2 2.9 .55 2.4 .9 .6 .9;l 1.1 .2 1.1 .9;l 1.9 .2 1.9 .9"),
    "bollard": Piece(1, 1, "wall", 5, "kc .5 .45 .22"),
    "washing": Piece(3, 1, "rows", 3, "l 0 .3 3 .3;gr .3 .3 .6 .5;r 1.15 .3 .5 .35;gr 1.9 .3 .75 .55"),
    "searchlight": Piece(2, 2, "centre", 1, "c 1 1 .7;kp .75 .8 1.45 .55 1.45 1.45 .75 1.2"),
    # Marks: where a way in or a crawl comes out.
    "way-hatch": Piece(1, 1, "loose", 1, "r 0 0 1 1;kp 0 0 1 0 0 1"),
    "way-duct": Piece(1, 1, "loose", 1, "r 0 0 1 1;" + _each("kr 0 {y} 1 .14", (0,), (0.14, 0.43, 0.72))),
    "way-drain": Piece(1, 1, "loose", 1, "c .5 .5 .55;kc .5 .5 .32"),
    "way-skylight": Piece(1, 1, "loose", 1, "r 0 0 1 1;kp 0 0 1 0 .5 .5;kp 0 1 1 1 .5 .5"),
    "way-climb": Piece(1, 1, "loose", 1, "kr .1 0 .14 1;kr .76 0 .14 1;" + _each("kr .1 {y} .8 .12", (0,), (0.14, 0.44, 0.74))),
    "way-in": Piece(1, 1, "loose", 1, "kp .5 .2 .95 .9 .05 .9"),
    "way-through": Piece(1, 1, "loose", 1, "p .5 .15 1 .95 0 .95;kc .5 .68 .12"),
    # Props: what a room's entry has in bold.
    "figure": Piece(2, 2, "loose", 1, "c 1 .42 .3;gp .6 .8 1.4 .8 1.55 1.4 1.3 1.4 1.3 1.9 .7 1.9 .7 1.4 .45 1.4;l 1 1.45 1 1.9"),
    "creature": Piece(2, 2, "loose", 1, "gp .3 .8 1.3 .8 1.4 .35 1.55 .6 1.9 .75 1.9 1 1.5 1.1 1.45 1.7 1.2 1.7 1.15 1.3 .6 1.3 .55 1.7 .3 1.7;l .3 .8 .1 .45;kc 1.62 .78 .06"),
    "bird": Piece(2, 2, "loose", 1, "gp .15 .7 .7 .9 1.2 .75 1.55 .9 1.3 1.35 .65 1.35;c 1.4 .6 .26;kp 1.63 .5 1.95 .62 1.63 .72;l .85 1.35 .85 1.8;l 1.15 1.35 1.15 1.8"),
    "fish": Piece(2, 2, "loose", 1, "gp .15 .6 .6 .9 1 .55 1.5 .6 1.9 1 1.5 1.4 1 1.45 .6 1.1 .15 1.4;kc 1.5 .92 .08"),
    "papers": Piece(2, 2, "loose", 1, "gp .2 .55 .55 .45 .55 1.55 1.3 1.55 1.35 1.7 .45 1.9;r .55 .15 1.1 1.4;" + _each("l .75 {y} 1.45 {y}", (0,), (0.5, 0.85, 1.2))),
    "book": Piece(2, 2, "loose", 1, "p .1 .45 1 .6 1.9 .45 1.9 1.45 1 1.6 .1 1.45;l 1 .6 1 1.6;l .3 .8 .8 .9;l .3 1.1 .8 1.2;l 1.2 .9 1.7 .8;l 1.2 1.2 1.7 1.1"),
    "box": Piece(2, 2, "loose", 1, "r .25 .7 1.1 1.05;gp .25 .7 .65 .3 1.75 .3 1.75 1.35 1.35 1.75 1.35 .7;l 1.35 .7 1.75 .3;kr .6 1 .4 .15"),
    "phone": Piece(2, 2, "loose", 1, "kp .15 .85 .3 .4 1.7 .4 1.85 .85 1.4 .85 1.35 .65 .65 .65 .6 .85;p .7 .8 1.3 .8 1.65 1.7 .35 1.7;kc 1 1.28 .22"),
    "clock": Piece(2, 2, "loose", 1, "c 1 1 .78;l 1 .42 1 1 1.4 1.22;kc 1 1 .1"),
    "sign": Piece(2, 2, "loose", 1, "r .2 .25 1.6 .9;l .45 .55 1.55 .55;l .45 .85 1.25 .85;kr .92 1.15 .16 .7"),
    "lamp": Piece(2, 2, "loose", 1, "c 1 .95 .42;kr .82 1.35 .36 .4;l 1 .1 1 .35;l .3 .4 .52 .58;l 1.7 .4 1.48 .58;l .15 1.05 .4 1.02;l 1.85 1.05 1.6 1.02"),
    "puddle": Piece(2, 2, "loose", 1, "gp .15 1 .4 .55 .9 .6 1.25 .35 1.7 .55 1.65 .95 1.88 1.3 1.45 1.65 .95 1.5 .45 1.6;l .6 1.1 .85 .95 1.1 1.1 1.35 .95"),
    "hole": Piece(2, 2, "loose", 1, "kp .3 .8 .75 .65 .95 .3 1.25 .65 1.75 .7 1.55 1.1 1.65 1.55 1.1 1.5 .7 1.75 .55 1.25;l .3 .8 .1 .55;l 1.65 1.55 1.9 1.8"),
    "fire": Piece(2, 2, "loose", 1, "gp .55 1.8 .3 1.25 .5 .65 .72 .95 1 .12 1.28 .85 1.55 .55 1.7 1.25 1.45 1.8;kp .8 1.8 .75 1.45 1 1.05 1.25 1.45 1.2 1.8"),
    "cloud": Piece(2, 2, "loose", 1, "gc .5 1.15 .38;gc 1 .85 .48;gc 1.5 1.15 .38;gc 1 1.25 .33"),
    "trolley": Piece(2, 2, "loose", 1, "gr .45 .7 1.35 .65;l .1 .35 .45 .35 .45 .7;kc .7 1.58 .2;kc 1.55 1.58 .2"),
    "lever": Piece(2, 2, "loose", 1, "gp .3 1.75 .55 1.3 1.45 1.3 1.7 1.75;l 1 1.3 1.42 .5;kc 1.46 .42 .22"),
    "wheel": Piece(2, 2, "loose", 1, "c 1 1 .8;c 1 1 .62;l .38 1 1.62 1;l .7 .46 1.3 1.54;l 1.3 .46 .7 1.54;kc 1 1 .15"),
    "cable": Piece(2, 2, "loose", 1, "l .1 1.6 .5 1.75 .8 1.4 .45 .9 .6 .4 1 .35 1.1 .9 1.4 1.1;kr 1.35 .88 .35 .45;l 1.7 1 1.92 1;l 1.7 1.2 1.92 1.2"),
    "pipe": Piece(2, 2, "loose", 1, "gp .15 .45 1.5 .45 1.5 1.8 1.05 1.8 1.05 .9 .15 .9;kr .1 .35 .15 .65;kr .95 1.7 .65 .15"),
    "cup": Piece(2, 2, "loose", 1, "gp .35 .8 1.35 .8 1.25 1.7 .45 1.7;l 1.35 .95 1.72 .95 1.68 1.4 1.3 1.42;l .65 .6 .75 .2;l 1 .6 1.1 .2"),
    "food": Piece(2, 2, "loose", 1, "c 1 1 .58;gc 1 1 .34;l .17 .4 .17 1.65;kr .08 .35 .18 .4;l 1.83 .4 1.83 1.65"),
    "coat": Piece(2, 2, "loose", 1, "gp .7 .25 1 .5 1.3 .25 1.85 .7 1.6 1.05 1.42 .9 1.42 1.8 .58 1.8 .58 .9 .4 1.05 .15 .7;l 1 .5 1 1.8"),
    "picture": Piece(2, 2, "loose", 1, "r .15 .35 1.7 1.3;gp .35 1.45 .8 .75 1.1 1.15 1.3 .95 1.65 1.45;kc 1.45 .65 .12"),
    "reel": Piece(2, 2, "loose", 1, "gc 1 .95 .75;kc 1 .95 .12;kc 1 .52 .17;kc .63 1.17 .17;kc 1.37 1.17 .17;l 1 1.7 1.9 1.8"),
    "key": Piece(2, 2, "loose", 1, "c .5 1 .38;kc .5 1 .12;kp .88 .9 1.9 .9 1.9 1.4 1.7 1.4 1.7 1.1 1.5 1.1 1.5 1.35 1.3 1.35 1.3 1.1 .88 1.1"),
    "statue": Piece(2, 2, "loose", 1, "gc 1 .45 .3;gp .5 .85 1.5 .85 1.2 1.3 .8 1.3;r .6 1.3 .8 .55"),
    "barrier": Piece(2, 2, "loose", 1, "r .1 .55 1.8 .5;kp .3 1.05 .55 .55 .85 .55 .6 1.05;kp 1.1 1.05 1.35 .55 1.65 .55 1.4 1.05;l .4 1.05 .25 1.7;l 1.6 1.05 1.75 1.7"),
    "tent": Piece(2, 2, "loose", 1, "gp 1 .25 1.9 1.7 .1 1.7;kp 1 .9 1.3 1.7 .7 1.7"),
    "ball": Piece(2, 2, "loose", 1, "gc 1 1 .68;kp 1 .7 1.3 .92 1.18 1.26 .82 1.26 .7 .92"),
    "bell": Piece(2, 2, "loose", 1, "gp .8 .35 1.2 .35 1.42 .6 1.5 1.2 1.75 1.5 .25 1.5 .5 1.2 .58 .6;kc 1 1.65 .16;kc 1 .25 .1"),
    "net": Piece(2, 2, "loose", 1, "l .2 .7 1.3 1.8;l .2 .2 1.8 1.8;l .7 .2 1.8 1.3;l .2 1.3 1.3 .2;l .2 1.8 1.8 .2;l .7 1.8 1.8 .7"),
    "tool": Piece(2, 2, "loose", 1, "gp .25 1.6 1.15 .7 1.35 .9 .45 1.8;kp .8 .5 1.15 .15 1.85 .85 1.5 1.2"),
    "heap": Piece(2, 2, "loose", 1, "gp .1 1.65 .45 1.05 .7 .95 1 .4 1.35 .9 1.6 1.1 1.9 1.65;kc .7 1.35 .1;kc 1.05 .95 .1;kc 1.35 1.38 .1"),
    "flag": Piece(2, 2, "loose", 1, "l .4 .2 .4 1.85;gp .4 .25 1.75 .35 1.4 .7 1.75 1.1 .4 1.05;kr .2 1.75 .45 .14"),
    "button": Piece(2, 2, "loose", 1, "r .3 .3 1.4 1.4;c 1 1 .5;kc 1 1 .33"),
    "balloon": Piece(2, 2, "loose", 1, "gc 1 .72 .56;kp 1 1.25 1.14 1.42 .86 1.42;l 1 1.42 .85 1.65 1.05 1.9"),
}  # fmt: skip

SMALL = "small-"


def _shrunk(piece: Piece) -> Piece:
    shapes = re.sub(r"[\d.]+", lambda number: f"{float(number[0]) * 2 / 3:.2f}", piece.shapes)
    return piece._replace(width=2, depth=2, shapes=shapes)


PIECES |= {
    SMALL + kind: _shrunk(PIECES[kind])
    for kind in ("boss-desk", "console", "hopper", "kennel", "model", "pool", "void")
}


def footprint(kind: str, turns: int) -> tuple[int, int]:
    piece = PIECES[kind]
    return (piece.depth, piece.width) if turns % 2 else (piece.width, piece.depth)


@cache
def _shapes(kind: str, turns: int) -> list[tuple[str, list[tuple[float, float]], float]]:
    """Each shape as its letters, its points once turned clockwise, and its radius."""
    width, depth = PIECES[kind][:2]
    shapes = []
    for shape in PIECES[kind].shapes.split(";"):
        letters, *words = shape.split()
        numbers = [float(word) for word in words]
        if letters.endswith("r"):
            x, y, across, down = numbers
            numbers = [x, y, x + across, y, x + across, y + down, x, y + down]
        points = zip(numbers[::2], numbers[1::2], strict=False)
        turned = [[(x, y), (depth - y, x), (width - x, depth - y), (y, width - x)][turns] for x, y in points]
        shapes.append((letters, turned, numbers[-1]))
    return shapes


def draw_furniture(placed: dict[str, list[list[float]]], line: float = 0.07, ink: str = "#000") -> str:
    """Each place is x, y and quarter turns, and may end with a scale."""
    layers: dict[str, list[str]] = {"": [], "g": [], "l": [], "k": []}
    for kind, places in placed.items():
        for left, top, turns, *scaled in places:
            scale = scaled[0] if scaled else 1
            for letters, points, radius in _shapes(kind, int(turns)):
                moved = [(left + x * scale, top + y * scale) for x, y in points]
                if letters == "l":
                    layers["l"].append(svg.line(moved))
                else:
                    layers[letters[:-1]].append(
                        svg.circle(*moved[0], radius * scale) if letters[-1] == "c" else svg.polygon(moved)
                    )
    return (
        svg.path(layers[""], "#fff", line, ink)
        + svg.path(layers["g"], svg.GREY, line, ink)
        + svg.path(layers["l"], width=line, ink=ink)
        + svg.path(layers["k"], ink)
    )
