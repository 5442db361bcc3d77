"""The carrier board's shape and what stands on it, in mm. The base is drawn round this.

X runs to the right and Y away from you, from the board's middle. Heights are from its upper face.
"""

from dataclasses import dataclass

Point = tuple[float, float]

WIDTH, LENGTH, THICKNESS, CORNER = 50.8, 81.3, 1.6, 3.0
LEGS = 2.5  # how far the cut legs may stand out underneath

HOLES = ((-21.0, -36.5), (21.0, -36.5), (-21.0, 36.5), (21.0, 36.5))
HOLE = 3.2
BARE = 8.4  # round each hole, on both faces: an M3 washer is 7 across, and may sit off centre


@dataclass(frozen=True)
class Body:
    """A box that holds a part. A soldered part's `at` is midway between its outermost pins."""

    at: Point
    size: Point  # in X and Y
    height: float
    turn: int = 0  # its pins count rightwards at 0, away from you at 90, and so on round
    bottom: float = 0.0


# --- The Pico, from its datasheet. Its USB socket faces away from you. ---

PITCH = 2.54
PICO_Y, PICO_ROWS = 14.0, 17.78
SOCKET_HEIGHT = 8.5
PICO_UNDERSIDE = SOCKET_HEIGHT + 2.54  # its own headers stand on the sockets
PICO_TOP = PICO_UNDERSIDE + 1.0

PICO = Body((0, PICO_Y), (21.0, 51.0), PICO_TOP)  # with the sockets and all that lies under it
USB_SOCKET = Body((0, PICO_Y + 24.0), (8.0, 5.6), PICO_TOP + 2.6, bottom=PICO_TOP)
BOOTSEL = Body((-3.5, PICO_Y + 13.5), (3.4, 4.4), PICO_TOP + 2.6, bottom=PICO_TOP)  # (measure)


def pico_pin(number: int) -> Point:
    """Pins 1 to 20 run down its left side from the USB socket, and 21 to 40 back up its right."""
    side, row = (-1, number) if number <= 20 else (1, 41 - number)
    return side * PICO_ROWS / 2, PICO_Y + (10.5 - row) * PITCH


# --- The connectors, each with its plug in. ---

WIRES_BEND = 6.0  # the room that a plug's wires need above it


def _xh(pins: int, at: Point, turn: int) -> Body:
    along, across = 2.5 * (pins - 1) + 4.9, 6.8
    return Body(at, (across, along) if turn % 180 else (along, across), 9.8, turn)


CONNECTORS = {
    "Screen": _xh(7, (-21.0, 19.0), 270),
    "Dial": _xh(5, (-21.0, -3.0), 270),
    "Piezo": _xh(2, (-21.0, -22.0), 270),
    "Button": _xh(2, (-8.0, -36.0), 0),
    "Ring": _xh(3, (7.0, -36.0), 0),
    "Pen": _xh(4, (21.0, -24.0), 90),
    "Cells": Body((21.0, 13.0), (5.6, 6.8), 8.0, 270),
    "Switch": _xh(2, (21.0, 27.5), 90),
}

# --- The other parts that stand up. ---

TALL = {
    "Booster": Body((19.5, 0.0), (10.0, 12.0), 20.0, 270),  # on its edge, facing either way
    "F1": Body((19.7, 19.2), (10.4, 3.2), 17.0, 180),
    "C1": Body((19.5, -11.0), (7.0, 7.0), 12.5, 0),
}
LOW_PARTS_HEIGHT = 8.0  # all the rest are under this
