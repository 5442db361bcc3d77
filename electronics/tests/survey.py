"""Reads a built board as its buyer would: by its holes and its lettering, not by nets' names."""

import csv
import math
import re
from pathlib import Path

import datasheets
import pcbnew

from electronics import carrier, pcb, symbols
from pentimer.settings import Settings

GUIDE = (Path(__file__).parents[2] / "docs/board.md").read_text("utf-8")
FIRMWARES_PINS = {key[4:]: pin for key, pin in vars(Settings).items() if key.startswith("pin_")}
FIRMWARES_PINS |= {key.lower(): pin for key, pin in re.findall(r'PIN_(\w+) = "(\w+)"', GUIDE)}
# The Pico's pin for GP0, GP1 and so on to GP22. Every fifth from the third is a ground.
GP_PINS = [number for number in range(1, 30) if number % 5 != 3]


def at(item):
    return pcb.from_kicad(item.GetPosition())


class Survey:
    def __init__(self, folder):
        self.board = pcbnew.LoadBoard(str(folder / "pen-timer.kicad_pcb"))
        with (folder / "pen-timer-parts.csv").open(encoding="utf-8-sig") as file:
            rows = list(csv.reader(file))[1:]
        bought = {value: number for _, value, number, _ in rows}
        self.parts = {
            part.GetReference(): part
            for part in self.board.GetFootprints()
            if not part.GetAttributes() & pcbnew.FP_BOARD_ONLY
        }
        self.bought = {name: bought[part.GetValue()] for name, part in self.parts.items()}
        self.legs = {
            name: {int(pad.GetNumber()): pad.GetNetname() for pad in part.Pads()}
            for name, part in self.parts.items()
        }
        self.ground = self.under_the_pico(datasheets.PICO_GROUND)
        self.vsys = self.under_the_pico(datasheets.PICO_VSYS)
        self.v3v3 = self.under_the_pico(datasheets.PICO_3V3)
        self.booster = dict(zip(datasheets.BOOSTER_HOLES, self.in_a_row("BOOSTER1"), strict=True))

    def under_the_pico(self, number):
        """The net at a pin, found by position: its rows are 0.7 inch apart, and its pins 0.1."""
        side, row = (-1, number) if number <= 20 else (1, 41 - number)
        place = side * 8.89, carrier.PICO.at[1] + 24.13 - 2.54 * (row - 1)
        pads = self.board.GetPads()
        return next((pad.GetNetname() for pad in pads if math.dist(at(pad), place) < 0.01), "")

    def in_a_row(self, name):
        return [pad.GetNetname() for pad in sorted(self.parts[name].Pads(), key=at, reverse=True)]

    def labelled(self, name):
        """The net at each of a part's holes, by the lettering that is nearest to it."""
        texts = [text for text in self.board.GetDrawings() if isinstance(text, pcbnew.PCB_TEXT)]
        return {
            min(texts, key=lambda text: math.dist(at(text), at(pad))).GetText(): pad.GetNetname()
            for pad in self.parts[name].Pads()
        }

    def diode(self):
        """Its anode's net, and that of the leg at its printed band."""
        legs = {pin.name: pin.number for pin in symbols.pins("Device:D_Schottky")}
        return self.legs["D1"][legs["A"]], self.legs["D1"][legs["K"]]

    def supplies(self):
        """Which supply each net is. The cells' nets join VSYS by D1, the switch and F1."""
        joined = {self.vsys}
        for name in ("D1", "SWITCH1", "F1"):
            nets = set(self.legs[name].values())
            joined |= nets if nets & joined else set()
        named = {self.vsys: "VSYS", self.v3v3: "3V3", self.booster["VOUT"]: "boosted"}
        return dict.fromkeys(joined, "cells") | named | {self.ground: "ground"}

    def signals(self):
        """Which of the firmware's pins each net follows. KiCad's library gives the gates."""
        ways = [(*self.legs[name].values(), False) for name in ("R1", "R2", "R3", "R4", "C3")]
        for gate in range(1, 7):
            legs = {leg.role: leg.number for leg in symbols.pins("74xx:74LS04", gate)}
            ways.append((self.legs["U1"][legs["input"]], self.legs["U1"][legs["output"]], True))
        signals = {}
        for key, pin in FIRMWARES_PINS.items():
            found = [(self.under_the_pico(GP_PINS[int(pin[2:])]), False)]
            for net, inverted in found:
                found += [(end, inverted != flips) for start, end, flips in ways if start == net]
            signals |= {net: "not " * inverted + key for net, inverted in found if net}
        return signals

    def volts(self, on_usb):
        """On each supply, with the switch and the booster on. No diode's drop is counted."""
        volts = {self.ground: 0.0}
        if on_usb:
            volts[self.vsys] = datasheets.USB_V
        else:
            volts.setdefault(self.labelled("CELLS1")["+"], datasheets.CELLS_V)
        either_way = [tuple(self.legs[name].values()) for name in ("F1", "SWITCH1")]
        ways = [self.diode(), *either_way, *(way[::-1] for way in either_way)]
        while fed := {b: volts[a] for a, b in ways if volts.get(a) and b not in volts}:
            volts |= fed
        if volts.get(self.vsys):
            volts[self.v3v3] = 3.3
        if volts.get(self.booster["VIN"]):
            volts[self.booster["VOUT"]] = datasheets.BOOSTER_GIVES_V[self.bought["BOOSTER1"]]
        return volts
