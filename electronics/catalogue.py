"""What to buy for each value in the circuit, and its footprint and symbol in KiCad's libraries."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from .circuit import CARRIER, Part

LIBRARIES = Path("/usr/share/kicad")  # where Debian puts them


@dataclass(frozen=True)
class Kind:
    bought: str
    footprint: str
    symbol: str


def _connector(pins: int, bought: str, footprint: str) -> Kind:
    return Kind(bought, footprint, f"Connector_Generic:Conn_01x{pins:02}")


def _jst(family: str, pins: int, ending: str, pitch: str) -> Kind:
    number = f"B{pins}B-{family}-{ending}"
    footprint = f"Connector_JST:JST_{family}_{number}_1x{pins:02}_P{pitch}mm_Vertical"
    return _connector(pins, f"JST {number}", footprint)


def _socket(pins: int) -> Kind:
    footprint = f"Connector_PinSocket_2.54mm:PinSocket_1x{pins:02}_P2.54mm_Vertical"
    return _connector(pins, f"Sullins PPTC{pins:02}1LFBN-RC", footprint)


_RESISTOR = "Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal"

KINDS = {
    "330 Ω": Kind("Yageo CFR-25JB-52-330R", _RESISTOR, "Device:R"),
    "4.7 kΩ": Kind("Yageo CFR-25JB-52-4K7", _RESISTOR, "Device:R"),
    "74AHCT04": Kind("Texas Instruments SN74AHCT04N", "Package_DIP:DIP-14_W7.62mm", "74xx:74LS04"),
    "1N5822": Kind(
        "onsemi 1N5822G", "Diode_THT:D_DO-201AD_P15.24mm_Horizontal", "Device:D_Schottky"
    ),
    "1 µF": Kind("KEMET C320C105K5R5TA", "Capacitor_THT:C_Disc_D5.0mm_W2.5mm_P2.50mm", "Device:C"),
    **{f"Socket {pins}": _socket(pins) for pins in (2, 4, 20)},
    "PH 2": _jst("PH", 2, "K", "2.00"),
    **{f"XH {pins}": _jst("XH", pins, "A", "2.50") for pins in (2, 3, 4, 5, 7)},
    "220 µF": Kind(
        "Panasonic ECA-1CM221", "Capacitor_THT:CP_Radial_D6.3mm_P2.50mm", "Device:C_Polarized"
    ),
    # The library lacks the MF-R160. This sister of it has the same pitch, and is a shade larger.
    "1.6 A fuse": Kind("Bourns MF-R160", "Fuse:Fuse_Bourns_MF-RG500", "Device:Polyfuse"),
    "U1V11F5": _connector(
        4, "Pololu 2562", "Connector_PinHeader_2.54mm:PinHeader_1x04_P2.54mm_Vertical"
    ),
}


def reference(part: Part) -> str:
    """KiCad wants each to end in a number."""
    return part.name if part.name[-1].isdigit() else part.name.upper() + "1"


def parts_list() -> list[tuple[str, ...]]:
    """The carrier's parts, under a heading. The lowest come first, as they are best soldered."""
    names = defaultdict(list)
    for part in CARRIER:
        names[part.value].append(part.name)
    return [
        ("Count", "Part", "Maker and number", "Marked on the board"),
        *(
            (str(len(names[value])), value, kind.bought, ", ".join(sorted(names[value])))
            for value, kind in KINDS.items()
        ),
    ]
