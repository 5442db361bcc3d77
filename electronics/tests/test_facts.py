"""Holds the built board to datasheets.py, so that a mistake in the circuit itself is found.

Each mistake is planted in a copy of the source, and its board passes KiCad's design rules.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import datasheets
import pcbnew
import pytest
from survey import Survey

ROOM = 1.2  # a rated current or power must be this many times the worst load


def wrong_labels(survey):
    carried = survey.signals() | survey.supplies()
    found = {
        f"{name} {label}"
        for name, needs in datasheets.LABELS.items()
        for label, need in needs.items()
        if carried.get(survey.labelled(name).get(label)) != need
    }
    return found | {
        name
        for name, needs in datasheets.EITHER_WAY.items()
        if sorted(carried.get(net, "") for net in survey.legs[name].values()) != needs
    }


def reversed_parts(survey):
    """KiCad's library has C1's + at pad 1, and U1's supply at 14 and 7."""
    on_usb, (anode, cathode) = survey.volts(on_usb=True), survey.diode()
    higher_and_lower = {
        "C1": (survey.legs["C1"][1], survey.legs["C1"][2]),
        "U1": (survey.legs["U1"][14], survey.legs["U1"][7]),
        "BOOSTER1": (survey.booster["VIN"], survey.booster["GND"]),
        "D1": (cathode, anode),  # it keeps USB from the cells
    }
    found = {
        name
        for name, (higher, lower) in higher_and_lower.items()
        if on_usb.get(higher, 0) <= on_usb.get(lower, 0)
    }
    return found if survey.volts(on_usb=False).get(survey.vsys) else found | {"D1"}


def worst_amps(survey):
    return {net: datasheets.WORST_A.get(supply, 0) for net, supply in survey.supplies().items()}


def thin_tracks(survey):
    """Each is taken to carry the whole of its supply's current."""
    amps = worst_amps(survey)
    return {
        track.GetNetname()
        for track in survey.board.GetTracks()
        if datasheets.track_carries_a(pcbnew.ToMM(track.GetWidth()))
        < ROOM * amps.get(track.GetNetname(), 0)
    }


def overloaded_parts(survey):
    """A signal may be at any level up to the booster's, as when the pen's lead is pinched."""
    found, amps = set(), worst_amps(survey)
    states = survey.volts(on_usb=False), survey.volts(on_usb=True)
    signals_v = states[1][survey.booster["VOUT"]]
    highest = {net: max(volts.get(net, 0) for volts in states) for net in survey.supplies()}
    for name, number in survey.bought.items():
        ratings = [r for kind, r in datasheets.RATINGS.items() if re.fullmatch(kind, number)]
        if not ratings:
            found.add(f"{name} unrated")
            continue
        nets = [net for net in survey.legs[name].values() if net]
        volts = max(highest.get(net, signals_v) for net in nets)
        ohms = re.fullmatch(r"(.+) (k?)Ω", survey.parts[name].GetValue())
        loads = {
            "volts": volts,
            "amps": ROOM * max(amps.get(net, 0) for net in nets),
            "watts": ROOM * volts**2 / float(ohms[1] + ohms[2].replace("k", "e3")) if ohms else 0,
        }
        found |= {f"{name} {unit}" for unit in loads if loads[unit] > getattr(ratings[0], unit)}
    return found


@pytest.mark.parametrize("check", [wrong_labels, reversed_parts, thin_tracks, overloaded_parts])
def test_the_board_keeps_to_the_facts(built, check):
    assert check(Survey(built)) == set()


def test_the_formula_for_tracks_gives_the_figures_of_ipcs_chart():
    amps = [datasheets.track_carries_a(mm) for mm in (0.3, 0.78, 1.37)]
    assert amps == pytest.approx([1, 2, 3], abs=0.02)


# The check, what it must find, and what is replaced by what throughout the source.
MISTAKES = {
    "the pen's 5V and GND swapped": (
        wrong_labels,
        {"PEN1 5V", "PEN1 GND"},
        {
            '"5V": "5V", "GND": "GND", "button"': '"5V": "GND", "GND": "5V", "button"',
            '(17, -23.5), "Pen.2"': '(17, -22.81)]),\n(HEAVY, ["Pen.3", (17, -22.75)',
        },
    ),
    "the ring's 5V and GND swapped": (
        wrong_labels,
        {"RING1 5V", "RING1 GND"},
        {'"5V": supply, "GND": "GND"': '"5V": "GND", "GND": supply', '"Ring.2"]': '"Ring.3"]'},
    ),
    "the cells' marks swapped": (
        wrong_labels,
        {"CELLS1 +", "CELLS1 -"},
        {'{"+": "CELLS", "-": "GND"}': '{"-": "CELLS", "+": "GND"}'},
    ),
    "the screen's data and clock misnamed": (
        wrong_labels,
        {"SCREEN1 DIN", "SCREEN1 CLK"},
        {'"DIN": "GP4"': '"CLK": "GP4"', '"CLK": "GP5"': '"DIN": "GP5"'},
    ),
    "the servo on the next pin": (
        wrong_labels,
        {"PEN1 servo"},
        {'"330 Ω", "GP14"': '"330 Ω", "GP15"', '"J1.19"': '"J1.20"'},
    ),
    "the piezo's other leg on ground": (
        wrong_labels,
        {"PIEZO1"},
        {'_piezo("TONE", "PIEZO_2")': '_piezo("TONE", "GND")', '"R7.2", "Piezo.2"': '"R7.2"'},
    ),
    "C1 reversed": (
        reversed_parts,
        {"C1"},
        {
            '{"+": "5V", "-": "GND"}': '{"+": "GND", "-": "5V"}',
            '"Booster.4", "C1.1"': '"Booster.4", "C1.2"',
            "(7.0, 7.0), 12.5, 0": "(7.0, 7.0), 12.5, 180",
        },
    ),
    "D1 reversed": (
        reversed_parts,
        {"D1"},
        {
            '"SWITCHED", "VSYS")': '"VSYS", "SWITCHED")',
            "((13.65, 30.6), 90)": "((13.65, 30.6), 270)",
            "(13.65, 31.45)": "(13.65, 29.75)",
            '["D1.1", (': '["D1.2", (',
            '28.75), "D1.2"': '28.75), "D1.1"',
        },
    ),
    "power tracks of 0.2 mm": (
        thin_tracks,
        {"CELLS", "FUSED", "SWITCHED", "VSYS", "5V"},
        {"0.35, 0.9, 1.5": "0.35, 0.2, 0.2"},
    ),
    "a signal's track from USB to the booster": (
        thin_tracks,
        {"VSYS"},
        {'(SUPPLY, ["D1.1"': '(SIGNAL, ["D1.1"'},
    ),
    "a diode of 1 A": (overloaded_parts, {"D1 amps"}, {"1N5822": "1N5817"}),
    "a fuse of 1.1 A": (overloaded_parts, {"F1 amps"}, {"Bourns MF-R160": "Bourns MF-R110"}),
    "resistors of 33 ohms": (
        overloaded_parts,
        {"R1 watts", "R2 watts", "R3 watts", "R4 watts"},
        {"330 Ω": "33 Ω", "330R": "33R"},
    ),
    "a booster of 12 V": (
        overloaded_parts,
        {"U1 volts", "R1 watts", "R2 watts", "R3 watts", "R4 watts"},
        {"Pololu 2562": "Pololu 2117"},
    ),
    "a part with no known rating": (overloaded_parts, {"C1 unrated"}, {"ECA-1CM": "ECA-0JM"}),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_in_the_source_is_found(tmp_path, mistake):
    check, found, edits = MISTAKES[mistake]
    copy = tmp_path / "electronics"
    shutil.copytree(Path(__file__).parents[1], copy, ignore=shutil.ignore_patterns("build"))
    for old, new in edits.items():
        paths = [path for path in copy.glob("*.py") if old in path.read_text("utf-8")]
        assert paths, old
        for path in paths:
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    subprocess.run([sys.executable, "-m", "electronics"], cwd=tmp_path, check=True)
    assert check(Survey(copy / "build")) == found
