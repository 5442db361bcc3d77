"""The circuit, as parts and the nets that join them. The board and the guides are made from this.

A net that reaches the Pico has its pin's name. The breadboard and the carrier share their controls,
screen and servo. The carrier drives the ring and the piezo at 5 V, and adds the cells.
"""

from collections.abc import Mapping
from dataclasses import dataclass

# The Pico's pins 1 to 40. They run down its left side from the USB socket, and back up its right.
PICO = """GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 3V3_EN GND VSYS VBUS"""
PINS = PICO.split()


@dataclass(frozen=True)
class Part:
    name: str
    value: str
    nets: Mapping[str, str]  # by terminal, in the order of its pins; "" is left unconnected


def _between(name: str, value: str, first: str, second: str) -> Part:
    return Part(name, value, {"1": first, "2": second})


def _diode(value: str, anode: str, cathode: str) -> Part:
    return Part("D1", value, {"K": cathode, "A": anode})


def _lead(name: str, nets: Mapping[str, str]) -> Part:
    """A part on wires. On the carrier they end in a plug."""
    return Part(name, f"XH {len(nets)}", nets)


def _ring(data: str, supply: str) -> list[Part]:
    return [
        _between("R1", "330 Ω", data, "RING_IN"),
        _lead("Ring", {"IN": "RING_IN", "5V": supply, "GND": "GND"}),
    ]


def _piezo(drive: str, other_leg: str) -> list[Part]:
    return [
        _between("R2", "330 Ω", drive, "PIEZO_1"),
        _lead("Piezo", {"one leg": "PIEZO_1", "other leg": other_leg}),
    ]


BUTTON = _lead("Button", {"one tab": "GP2", "other tab": "GND"})
DIAL = _lead("Dial", {"A": "GP6", "C": "GND", "B": "GP7", "SW1": "GP8", "SW2": "GND"})
SCREEN = [
    _between("R5", "4.7 kΩ", "GP4", "3V3"),
    _between("R6", "4.7 kΩ", "GP5", "3V3"),
    _lead(
        "Screen",
        {
            "VCC": "3V3",
            "GND": "GND",
            "DIN": "GP4",
            "CLK": "GP5",
            "CS": "GND",
            "DC": "GND",
            "RST": "GP3",
        },
    ),
]
# It spares the Pico's pin when a worn lead joins the signal to 5 V or to ground.
SERVO_GUARD = _between("R3", "330 Ω", "GP14", "PEN_SERVO")

# --- The breadboard, stage by stage. Its 5 V is USB's. ---

BREADBOARD = (
    # A pixel wants data at 0.7 of its supply. The diode lowers that until the Pico's 3.3 V will do.
    [BUTTON, _diode("1N4001", "5V", "RING_SUPPLY"), *_ring("GP16", "RING_SUPPLY")],
    [DIAL, *_piezo("GP10", "GND")],
    SCREEN,
    [SERVO_GUARD, _lead("Servo", {"signal": "PEN_SERVO", "5V": "5V", "GND": "GND"})],
)

# --- The carrier. Its 5 V is the booster's. ---

# Six inverters, as (input, output). Their inputs take 3.3 V, even while the chip has no supply.
GATES = (
    ("GP16", "RING_NOT"),
    ("GND", ""),
    ("GP10", "TONE_NOT"),
    ("TONE_NOT", "TONE"),
    ("GND", ""),
    ("RING_NOT", "RING_DATA"),
)


def _inverters() -> Part:
    nets = {"GND": "GND", "VCC": "5V"}
    for gate, (taken, given) in enumerate(GATES, 1):
        nets |= {f"{gate}A": taken, f"{gate}Y": given}
    legs = "1A 1Y 2A 2Y 3A 3Y GND 4Y 4A 5Y 5A 6Y 6A VCC"
    return Part("U1", "74AHCT04", {leg: nets[leg] for leg in legs.split()})


CELLS = [
    Part("Cells", "PH 2", {"+": "CELLS", "-": "GND"}),
    _between("F1", "1.6 A fuse", "CELLS", "FUSED"),
    _lead("Switch", {"one tab": "FUSED", "other tab": "SWITCHED"}),
    _diode("1N5822", "SWITCHED", "VSYS"),
    Part("Booster", "U1V11F5", {"SHDN": "GP22", "VIN": "VSYS", "GND": "GND", "VOUT": "5V"}),
    _between("R8", "4.7 kΩ", "GP22", "GND"),  # every pin floats in deep sleep: this keeps it off
    Part("C1", "220 µF", {"+": "5V", "-": "GND"}),
]
_AROUND_THE_PICO = [
    *CELLS,
    _inverters(),
    _between("C2", "1 µF", "5V", "GND"),
    *_ring("RING_DATA", "5V"),
    *_piezo("TONE", "PIEZO_2"),
    # In silence one gate rests high. R7 drains the piezo, so that all of that voltage is on C3.
    _between("C3", "1 µF", "TONE_NOT", "PIEZO_2"),
    _between("R7", "4.7 kΩ", "PIEZO_1", "PIEZO_2"),
    BUTTON,
    DIAL,
    *SCREEN,
    SERVO_GUARD,
    _between("R4", "330 Ω", "GP2", "PEN_BUTTON"),
    _lead("Pen", {"servo": "PEN_SERVO", "5V": "5V", "GND": "GND", "button": "PEN_BUTTON"}),
]

# The Pico's pins in each socket. Most of its right side is unused, and needs no joints.
SOCKETS = {"J1": range(1, 21), "J2": range(21, 23), "J3": range(28, 30), "J4": range(36, 40)}


def _socket(name: str, numbers: range) -> Part:
    used = {net for part in _AROUND_THE_PICO for net in part.nets.values()}
    nets = {f"{n} {PINS[n - 1]}": PINS[n - 1] if PINS[n - 1] in used else "" for n in numbers}
    return Part(name, f"Socket {len(numbers)}", nets)


CARRIER = [*(_socket(*socket) for socket in SOCKETS.items()), *_AROUND_THE_PICO]
