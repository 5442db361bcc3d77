"""What the bought parts need and can bear. Nothing here is taken from the circuit."""

from math import inf
from typing import NamedTuple

USB_V, CELLS_V = 5.25, 4.8  # at their highest; the second is three new alkaline cells
PICO_GROUND, PICO_3V3, PICO_VSYS = 38, 36, 39  # its pins

# The most that each supply can carry. A stalled servo takes the booster to its limit.
BOOSTER_LIMIT_A, PICO_AND_SCREEN_A = 1.2, 0.1
WORST_A = {
    "cells": BOOSTER_LIMIT_A + PICO_AND_SCREEN_A,
    "VSYS": BOOSTER_LIMIT_A + PICO_AND_SCREEN_A,
    "boosted": BOOSTER_LIMIT_A,  # it gives less than it takes
    "3V3": 0.3,  # all that the Pico offers
}
BOOSTER_HOLES = ("SHDN", "VIN", "GND", "VOUT")
BOOSTER_GIVES_V = {"Pololu 2562": 5.0, "Pololu 2117": 12.0}

# What the far end of each lead needs, by its name there: a supply, or a pin of the firmware's.
LABELS = {
    "CELLS1": {"+": "cells", "-": "ground"},
    "BOOSTER1": {"SHDN": "booster", "VIN": "VSYS", "GND": "ground", "VOUT": "boosted"},
    "PEN1": {"servo": "servo", "5V": "boosted", "GND": "ground", "button": "button"},
    "RING1": {"IN": "ring", "5V": "boosted", "GND": "ground"},
    "DIAL1": {"A": "dial_a", "C": "ground", "B": "dial_b", "SW1": "dial_push", "SW2": "ground"},
    "SCREEN1": {
        "VCC": "3V3",
        "GND": "ground",
        "DIN": "sda",
        "CLK": "scl",
        "CS": "ground",
        "DC": "ground",
        "RST": "screen_reset",
    },
}
EITHER_WAY = {
    "BUTTON1": ["button", "ground"],
    "PIEZO1": ["buzzer", "not buzzer"],
    "SWITCH1": ["cells", "cells"],
}


class Rating(NamedTuple):
    volts: float  # between any two legs
    amps: float = inf  # of a supply that passes through it
    watts: float = inf


# By a pattern of the maker's number. A fuse's current is the one that it holds.
RATINGS = {
    r"Yageo CFR-25.*": Rating(250, watts=0.25),
    r"onsemi 1N5822G": Rating(40, amps=3),
    r"onsemi 1N5817G": Rating(20, amps=1),
    r"Bourns MF-R160": Rating(30, amps=1.6),
    r"Bourns MF-R110": Rating(30, amps=1.1),
    r"Texas Instruments SN74AHCT04N": Rating(5.5),
    r"KEMET C320C105K5R5TA": Rating(50),
    r"Panasonic ECA-1CM221": Rating(16),
    r"Sullins PPTC\d\d1LFBN-RC": Rating(250, amps=3),
    r"JST B\dB-XH-A": Rating(250, amps=3),
    r"JST B\dB-PH-K": Rating(100, amps=2),
    r"Pololu 2562": Rating(5.5),  # it limits its own current
    r"Pololu 2117": Rating(12),
}


def track_carries_a(width_mm):
    """By IPC-2221's formula for an outer layer, in 1 oz copper that may warm by 10 °C."""
    square_mils = width_mm / 0.0254 * 1.378
    return 0.048 * 10**0.44 * square_mils**0.725
