"""Puts the one-evening circuit on a half-size breadboard, hole by hole."""

from dataclasses import dataclass

from .circuit import BREADBOARD, PINS, Part

LEFT_GROUND, RIGHT_GROUND, THREE_VOLTS, FIVE_VOLTS = "left -", "right -", "left +", "right +"
RAILS = {"3V3": THREE_VOLTS, "5V": FIVE_VOLTS}

# The wire that feeds each rail from the Pico. It goes in with the first part that needs the rail.
FEEDS = {
    LEFT_GROUND: ("a3", "Ground"),
    RIGHT_GROUND: ("j3", "Ground"),
    FIVE_VOLTS: ("j1", "5 V from USB"),
    THREE_VOLTS: ("j5", "3.3 V"),
}
# The small parts' legs, in the circuit's order. The wires to the other parts follow from these.
LEGS = {
    "D1": ("j26", FIVE_VOLTS),
    "R1": ("i20", "i23"),
    "R2": ("b14", "b25"),
    "R3": ("a19", "a22"),
    "R5": ("b6", THREE_VOLTS),
    "R6": ("b7", THREE_VOLTS),
}
NOTES = {
    "D1": f"Its band goes to {LEGS['D1'][0]}",
    "R5": "Pulls up SDA",
    "R6": "Pulls up SCL",
    "Ring: 5V": "Behind the diode, not on the rail",
    "Dial: A": "One outer leg (CLK)",
    "Dial: C": "The middle leg (GND)",
    "Dial: B": "The other outer leg (DT)",
    "Dial: SW1": "One leg of the pair (SW)",
    "Dial: SW2": "Its other leg. A KY-040 has none.",
    "Screen: DIN": "Or SDA",
    "Screen: CLK": "Or SCL",
    **dict.fromkeys(("Screen: CS", "Screen: DC", "Screen: RST"), "If it has one"),
    "Servo: signal": "Orange",
    "Servo: 5V": "Red",
    "Servo: GND": "Brown",
}


@dataclass(frozen=True)
class Link:
    """A wire or a small part. Each end is a hole, a rail, or a bought part's "Name: terminal"."""

    stage: int
    start: str
    end: str
    part: str = "wire"
    note: str = ""


def pin_hole(number: int) -> str:
    return f"c{number}" if number <= 20 else f"h{41 - number}"


def _free_beside(hole: str) -> str:
    """The outermost hole of the same strip with no small part in it or over it."""
    row = int(hole[1:])
    covered = {
        start[0]
        for start, end in LEGS.values()
        if int(start[1:]) <= row <= int((end if end[-1].isdigit() else start)[1:])
    }
    columns = "abcde" if hole[0] <= "e" else "jihgf"
    return next(f"{column}{row}" for column in columns if column not in covered)


def _way_to(net: str, part: Part) -> str:
    if net == "GND":
        return RIGHT_GROUND if "5V" in part.nets else LEFT_GROUND
    if net in RAILS:
        return RAILS[net]
    if net in PINS:
        return _free_beside(pin_hole(PINS.index(net) + 1))
    small = [other for stage in BREADBOARD for other in stage if other.name in LEGS]
    legs = (leg for s in small for leg in zip(s.nets.values(), LEGS[s.name], strict=True))
    return _free_beside(next(hole for its_net, hole in legs if its_net == net))


def _links_of(stage: int, part: Part) -> list[Link]:
    if part.name in LEGS:
        return [Link(stage, *LEGS[part.name], part.value, NOTES.get(part.name, ""))]
    ends = {f"{part.name}: {terminal}": _way_to(net, part) for terminal, net in part.nets.items()}
    return [Link(stage, name, end, note=NOTES.get(name, "")) for name, end in ends.items()]


def links() -> list[Link]:
    done: list[Link] = []
    for stage, parts in enumerate(BREADBOARD, 1):
        new = [link for part in parts for link in _links_of(stage, part)]
        unfed = {link.end for link in new} - {link.end for link in done}
        done += [
            Link(stage, hole, rail, note=note)
            for rail, (hole, note) in FEEDS.items()
            if rail in unfed
        ]
        done += new
    return done
