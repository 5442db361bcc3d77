"""Draws the wiring diagram and writes the pin table, both from hardware/pins.py."""

import re
from typing import Literal

import schemdraw
from schemdraw import elements as parts

from pentimer_desktop import FIRMWARE

GOES_TO = {
    "BUTTON": "The button; its other side goes to ground",
    "SDA": "The OLED's SDA (optional)",
    "SCL": "The OLED's SCL (optional)",
    "DIAL_A": "The encoder's A or CLK; its middle pin goes to ground",
    "DIAL_B": "The encoder's B or DT",
    "DIAL_PUSH": "The encoder's switch or SW; its other side goes to ground",
    "BUZZER": "The piezo, through 100 Ω; its other side goes to ground",
    "SERVO": "The servo's signal wire, orange or yellow",
    "RING": "The ring's DIN, through the level shifter and 330 Ω",
}
# GP0 upwards, by the number of the pin on the board. Every fifth pin is a ground.
PHYSICAL = [pin for pin in range(1, 30) if pin % 5 != 3] + [0, 0, 0, 31, 32, 34]


def pin_map() -> dict[str, int]:
    source = (FIRMWARE / "hardware/pins.py").read_text()
    return {name: int(n) for name, n in re.findall(r"^(\w+) = board\.GP(\d+)", source, re.M)}


def table() -> str:
    rows = [f"| GP{n} | {PHYSICAL[n]} | {GOES_TO[name]} |" for name, n in pin_map().items()]
    return "\n".join(
        [
            "| Pico | Pin number | Goes to |",
            "|---|---|---|",
            *rows,
            "| 3V3 | 36 | The OLED's VCC, and an encoder board's + |",
            "| VBUS | 40 | 5 V for the servo, the ring and the level shifter |",
            "| GND | 38, or any other | Every part's ground |",
        ]
    )


def diagram() -> bytes:
    pins = pin_map()
    sheet = schemdraw.Drawing(canvas="svg", show=False, fontsize=11, bgcolor="white", margin=0.6)
    sheet.config(unit=2, lw=1.5)

    def chip(name: str, at: tuple[float, float], size: tuple[float, float]) -> None:
        (x, y), (width, height) = at, size
        sheet.add(parts.Rect((0, 0), size, fill="#eef1f6").at(at).theta(0))
        sheet.add(parts.Label().at((x + width / 2, y + height / 2)).label(name))

    def text(words: str, x: float, y: float, align: Literal["left", "center", "right"]) -> None:
        sheet.add(parts.Label().at((x - 0.1, y - 0.1)).label(words, halign=align, fontsize=10))

    def wire(x: float, y: float, to_x: float) -> None:
        sheet.add(parts.Line().at((x, y)).to((to_x, y)))

    def supply(x: float, bottom: float, top: float, volts: str) -> None:
        sheet.add(parts.Vdd().at((x, top)).theta(0).label(volts))
        sheet.add(parts.Ground().at((x, bottom)).theta(0))

    chip("Pico", (0, 0), (4, 13))
    left = {
        "BUTTON": 12,
        "SDA": 10,
        "SCL": 9,
        "DIAL_A": 6,
        "DIAL_B": 5,
        "DIAL_PUSH": 3,
        "BUZZER": 1,
    }
    right = {"SERVO": 7, "RING": 2.5}
    y: float
    for name, y in left.items():
        text(f"GP{pins[name]} ({PHYSICAL[pins[name]]})", 0.15, y, "left")
    for name, y in right.items():
        text(f"GP{pins[name]} ({PHYSICAL[pins[name]]})", 3.85, y, "right")
    for name, y, symbol in (
        ("VBUS (40)", 12, parts.Vdd().label("5 V")),
        ("3V3 (36)", 11, parts.Vdd().label("3.3 V")),
        ("GND (38)", 10, parts.Ground()),
    ):
        text(name, 3.85, y, "right")
        wire(4, y, 17 - y)
        sheet.add(symbol.at((17 - y, y)).theta(0))

    for name, label in (("BUTTON", "Button"), ("DIAL_PUSH", "Dial's switch")):
        sheet.add(
            parts.Button()
            .endpoints((0, left[name]), (-3, left[name]))
            .flip()
            .label(label, "bottom")
        )
        sheet.add(parts.Ground().theta(0))
    sheet.add(parts.Resistor().at((0, 1)).left().label("100 Ω"))
    sheet.add(parts.Crystal().left().label("Piezo"))
    sheet.add(parts.Ground().theta(0))
    for name, corner, signals in (
        ("OLED\n(optional)", (-7, 8.5), {"SDA": "SDA", "SCL": "SCL"}),
        ("Encoder", (-7, 4.5), {"DIAL_A": "A", "DIAL_B": "B"}),
    ):
        chip(name, corner, (3.6, 2))
        for signal, words in signals.items():
            wire(-3.4, left[signal], 0)
            text(words, -3.5, left[signal], "right")
    supply(-6, 8.5, 10.5, "3.3 V")
    sheet.add(parts.Ground().at((-6, 4.5)).theta(0))

    wire(4, 7, 10)
    chip("74AHCT125", (5, 1.5), (3, 2))
    supply(6.5, 1.5, 3.5, "5 V")
    text("1A", 5.1, 2.9, "left")
    text("1Y", 7.9, 2.9, "right")
    text("1OE to ground", 6.5, 1.8, "center")
    wire(4, 2.5, 5)
    sheet.add(parts.Resistor().at((8, 2.5)).right().label("330 Ω"))
    for name, signal, y, farads in (
        ("Servo", "signal", 7, "470 µF"),
        ("Ring", "DIN", 2.5, "1000 µF"),
    ):
        chip(name, (10, y - 1), (3.4, 2))
        text(signal, 10.1, y, "left")
        supply(12.5, y - 1, y + 1, "5 V")
        capacitor = parts.Capacitor2(polar=True).at((14.6, y + 1)).down()
        sheet.add(capacitor.label(farads, "bottom"))
        supply(14.6, y - 1, y + 1, "5 V")
    return bytes(sheet.get_imagedata("svg"))
