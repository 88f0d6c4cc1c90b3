"""The one thing that is wrong with a picture. Every setting leaves its top right corner clear for it."""

from gen.dice.address import Stream
from gen.maps.settings.figures import stamp
from gen.maps.settings.sketch import RIGHT, TOP, Sketch

CLEAR_WIDTH = 7.0

# Measured from the corner, so leftwards and downwards.
ODDITIES = {
    "eye": "l -34 -12 -34 -6;l -44 -14 -47 -8;l -24 -14 -21 -8;l -52 -18 -57 -13;l -16 -18 -11 -13;"
    "hp -59 -23 -52 -18 -44 -14 -37 -12 -31 -12 -24 -14 -16 -18 -9 -23 -16 -28 -24 -31 -34 -33 -44 -31 -52 -28;"
    "gc -34 -22.5 9;kc -34 -22.5 5;bc -32 -20.5 1.5",
    "peeling corner": "bp -52 1 1 1 1 -40;gp -52 0 0 0 0 -40;l -40 0 -40 -10;l -28 0 -28 -19;l -44 -6 0 -6;"
    "hl -14 -24 -14 -4;hl -24 -14 -4 -14;hl -21 -21 -7 -7;hl -21 -7 -7 -21;hc -14 -14 7;kc -14 -14 2.2;"
    "hp -52 0 0 -40 -10 -36 -20 -35 -31 -36 -42 -39 -41 -28 -42 -18 -46 -8;l -39 -12 -12 -33;l -38 -17 -20 -31",
    "second sun": "l -60 -18 -32 -18;l -46 -4 -46 -32;l -56 -28 -36 -8;l -56 -8 -36 -28;hc -46 -18 8.5;"
    "l -28 -25 -6 -25;l -17 -14 -17 -36;l -25 -33 -9 -17;l -25 -17 -9 -33;hc -17 -25 7;kc -17 -25 5",
    "door in the sky": "kr -40 -33 15 27;br -36 -14 1 1;br -31 -21 1 1;br -37 -27 1 1;p -25 -33 -15 -36 -15 -4 -25 -6;"
    "kc -17.5 -21 1;r -43 -35 18 2",
    "cloud on wires": "l -47 0 -47 -22 *2 26 0;c -51 -26 6;c -17 -26 6;c -27 -22 8;c -39 -20 10;br -51 -31.6 34 10;"
    "l -51 -32 -17 -32;l -21 -32 -21 -35;gp -21 -34 -18 -37 -18 -43 -24 -43 -24 -37",
}


def draw_oddity(sketch: Sketch, stream: Stream) -> None:
    stamp(sketch, stream.choice(list(ODDITIES.values())), RIGHT, TOP)
