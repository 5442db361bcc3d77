"""Gives each part its pins, or says why it cannot have them and lets the others work without it."""

from __future__ import annotations

import board
import digitalio

from hardware.buzzer import Buzzer
from hardware.contact import Contact
from hardware.device import Device
from hardware.dial import Dial
from hardware.pen import Pen
from hardware.ring import Ring
from hardware.screen import Screen
from hardware.screen_set_up import reset, set_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.settings import Settings

# Once a part's pins exist and are its own, this is all that the chip can still object to.
_CLASHES = {
    "DIAL_A": ("DIAL_A", "DIAL_B", "must be neighbours"),
    "SERVO": ("BUZZER", "SERVO", "share a PWM slice: move one"),
    "SCL": ("SDA", "SCL", "are not an I2C pair"),
}


def connect(settings: Settings) -> Device:
    device = Device()
    pins = device.pins

    def fit(part: Any, wires: str, *more: object) -> Any:
        """The part, made with the pins of its wires and then `more`, or else an Unfitted."""
        ends = wires.split()
        for end in ends:
            pins[end] = getattr(settings, "pin_" + end.lower())
        try:
            return part(*[getattr(board, pins[end]) for end in ends], *more)
        except Exception as error:
            faults = {_fault(pins, end) for end in ends} - {""}
            device.problems.extend(sorted(faults) or [_clash(pins, ends[0], error)])
            return Unfitted()

    # Where two ask for one pin the first gets it, so an output never drives a switch.
    device.button = fit(Contact, "BUTTON")
    device.push = fit(Contact, "DIAL_PUSH")
    device.dial = fit(Dial, "DIAL_A DIAL_B", settings)
    device.screen_reset = settings.pin_screen_reset and fit(reset, "SCREEN_RESET")
    device.screen = fit(Screen, "SCL SDA", lambda bus: set_up(bus, settings))
    device.ring = fit(Ring, "RING", settings)
    device.buzzer = fit(Buzzer, "BUZZER")
    device.pen = fit(Pen, "SERVO", settings)
    if settings.cells or settings.pin_booster:
        from hardware.power import Booster, Cells
    if settings.cells and board.board_id.startswith("raspberry_pi_pico"):
        try:
            device.cells = Cells(settings, device.pen)
        except ValueError as error:  # a wire was given its pin
            device.problems.append(f"CELLS: {error}.")
    elif settings.cells:  # other boards divide their supply otherwise, or not at all
        device.problems.append("CELLS works only on a Raspberry Pi Pico.")
    if settings.pin_booster:
        enable = fit(digitalio.DigitalInOut, "BOOSTER")
        controls = device.button, device.push, device.dial
        device.booster = Booster(enable, device.ring, device.pen, device.cells, *controls)
    return device


def _fault(pins: dict[str, str], end: str) -> str:
    name = pins[end]
    if not hasattr(board, name):
        return f"PIN_{end}: this board has no pin {name}."
    twins = [one for one, its in pins.items() if getattr(board, its, 0) is getattr(board, name)]
    return "PIN_" + " and PIN_".join(sorted(twins)) + f" are both {name}." if twins[1:] else ""


def _clash(pins: dict[str, str], end: str, error: Exception) -> str:
    if end in _CLASHES and isinstance(error, (RuntimeError, ValueError)):
        one, other, cause = _CLASHES[end]
        return f"PIN_{one} {pins[one]} and PIN_{other} {pins[other]} {cause}."
    return f"PIN_{end} {pins[end]}: {error}."


class Unfitted:
    """Any part, doing nothing: an open switch, a still dial, or an output that is not there."""

    closed = pressing = unconfirmed = present = lost = powered = False
    began = counts = angle = budget_ma = 0
    pins = ()

    def _nothing(self, first: object = None, second: object = None) -> bool:
        return False

    poll = play = stop = move = show = start_afresh = allow = deinit = switch_to_output = _nothing
