"""Where the carrier's low parts, tracks and lettering go, in the frame of carrier.py."""

from . import carrier
from .carrier import Point
from .circuit import SOCKETS


def _socket(numbers: range) -> tuple[Point, int]:
    (x, first), (_, last) = carrier.pico_pin(numbers[0]), carrier.pico_pin(numbers[-1])
    return (x, (first + last) / 2), 90 if last > first else 270


# Each part's `at` and `turn`, as a Body has them.
PLACES: dict[str, tuple[Point, int]] = {
    **{name: (body.at, body.turn) for name, body in (carrier.CONNECTORS | carrier.TALL).items()},
    **{name: _socket(numbers) for name, numbers in SOCKETS.items()},
    "R5": ((0, 26.2), 0),
    "R6": ((0, 22.1), 0),
    "R8": ((0, 10.19), 180),
    "R4": ((0, -3.5), 0),
    "R3": ((0, -7.59), 0),
    "D1": ((13.65, 30.6), 90),
    "U1": ((0, -19), 180),
    "C2": ((11.4, -21.56), 90),
    "R1": ((3, -26.6), 180),
    "R2": ((-11.5, -22), 90),
    "R7": ((-15.3, -22), 270),
    "C3": ((-6.3, -27.5), 180),
}

SIGNAL, SUPPLY, HEAVY = 0.35, 0.9, 1.5  # the tracks' widths

# A track runs through pads ("part.pin") and points, at 45 degrees first wherever it must bend.
# Ground has no tracks: it is poured over the rest of both faces.
Track = tuple[float, list[str | Point]]
FRONT: list[Track] = [
    (HEAVY, ["Cells.1", (22.25, 16), "F1.1"]),
    (HEAVY, ["F1.2", (17.15, 22.2), "Switch.1"]),
    (HEAVY, ["Switch.2", (16, 28.75), "D1.2"]),
    (HEAVY, ["D1.1", (12.6, 4.5), "Booster.2"]),
    (HEAVY, ["Booster.4", "C1.1", (17, -23.5), "Pen.2"]),
    (SUPPLY, ["U1.14", "C2.1", (17, -22.81)]),
    (SUPPLY, ["C2.1", (11.4, -28.5), "Ring.2"]),
    (SIGNAL, ["J4.1", "R5.2", "R6.2"]),
    (SIGNAL, ["J4.1", (-12, 31.78), "Screen.1"]),
    (SIGNAL, ["R5.1", "J1.6", (-11.5, 25.43), "Screen.3"]),
    (SIGNAL, ["R6.1", "J1.7", (-11, 22.89), "Screen.4"]),
    (SIGNAL, ["J1.9", (-15, 4), "Dial.1"]),
    (SIGNAL, ["J1.10", (-13.5, -1), "Dial.3"]),
    (SIGNAL, ["J1.11", (-12, -3.5), "Dial.4"]),
    (SIGNAL, ["J1.19", "R3.1"]),
    (SIGNAL, ["J3.2", "R8.1"]),
    (SIGNAL, ["J2.1", "U1.1"]),
    (SIGNAL, ["U1.2", "U1.13"]),
    (SIGNAL, ["U1.12", (6.2, -24.72), "R1.1"]),
    (SIGNAL, ["R1.2", "Ring.1"]),
    (SIGNAL, ["J1.14", "U1.5"]),
    (SIGNAL, ["U1.6", "U1.9", "C3.1"]),
    (SIGNAL, ["U1.8", "R2.1"]),
    (SIGNAL, ["R2.2", "R7.1", "Piezo.1"]),
    (SIGNAL, ["C3.2", (-13.1, -29.28), "R7.2", "Piezo.2"]),
]
BACK: list[Track] = [
    (SUPPLY, ["D1.1", (11.6, 32.88), "J4.4"]),
    (SIGNAL, ["J3.2", (12, 10.19), "Booster.1"]),
    (SIGNAL, ["J1.5", (-12, 14), "Screen.7"]),
    (SIGNAL, ["J1.4", (-6.9, -1.68), "R4.1"]),
    (SIGNAL, ["R4.1", (-6.9, -11.5), (-9.6, -34), "Button.1"]),
    (SIGNAL, ["R4.2", (10, -3.5), (15, -17), "Pen.4"]),
    (SIGNAL, ["R3.2", (9.9, -5.47), (13.6, -24), "Pen.1"]),
]

# Where each part's name is printed, and its turn. The parts that lie flat have theirs under them.
NAMES: dict[str, tuple[Point, int]] = {
    "Screen": ((-21, 30.6), 0),
    "Dial": ((-21, 6), 0),
    "Piezo": ((-21, -16.7), 0),
    "Button": ((-13.4, -35.6), 90),
    "Ring": ((13.7, -36), 90),
    "Pen": ((21, -16.3), 0),
    "Cells": ((16.2, 13), 90),
    "Switch": ((21, 22.4), 0),
    "Booster": ((22.7, 0), 90),
    "F1": ((13.2, 18.6), 0),
    "C1": ((14.4, -11), 90),
    "C2": ((11.4, -15.9), 90),
    "C3": ((-6.3, -30.2), 0),
    "D1": ((13.65, 31.45), 90),
    "J1": ((-8.89, -12.7), 0),
    "J2": ((5.9, -10.4), 0),
    "J3": ((5.9, 7.2), 0),
    "J4": ((5.9, 32), 0),
}

# The parts whose pins are named too: which way from each pin its name starts.
PIN_NAMES: dict[str, Point] = {
    "Screen": (3, 0),
    "Dial": (3, 0),
    "Ring": (0, 3),
    "Pen": (-3, 0),
    "Cells": (2.4, 0),
    "Booster": (-1.8, 0),
}

NOTES: list[tuple[str, Point]] = [
    ("Pico's USB", (0, 38.2)),
    ("Pen Timer", (0, 17)),
    ("PIN_BOOSTER", (0, 3.4)),
    ('= "GP22"', (0, 1.4)),
]
