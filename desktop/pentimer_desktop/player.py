"""Plays a script's actions on the simulator, as a person at the table would."""

import re
from pathlib import Path

from pentimer.rules import MOST_CHOICES
from pentimer.screens.choice import STRIDES

from . import UserError
from .pace import Pace
from .picture import draw
from .reader import plain
from .script import Action
from .simulator import CLICK_US, SECOND, Simulator

LONGEST_LIST = MOST_CHOICES + 1  # clicks; by then the dial has met an end or come round
PAUSE_US = 200_000  # after which the dial takes single steps again
LONGEST_ROUND_S = 50  # of pages: some news, twelve gains, their standings and the rest take 43


class Failed(Exception):
    """The device did not do what the script says."""


def _tells_news(device: Simulator) -> bool:
    app = device.loop and device.loop.app
    return bool(app and app.context.news and app.shows_message() and not app.view.dark)


def choose(device: Simulator, wanted: str) -> None:
    """Turn until the selection reads `wanted`, then press."""
    while _tells_news(device):
        device.wait(SECOND)
    if device.loop and "numbers" in device.loop.app.screen.offer():
        _spin_to(device, wanted)
        _take(device)
        return
    offered: list[str] = []
    for direction in (1, -1):
        seen: list[str | None] = []
        for _ in range(LONGEST_LIST):
            selection = device.screen().selection
            if selection is not None and plain(wanted) in (plain(selection), selection.lstrip("+")):
                _take(device)
                return
            if selection in seen:
                break
            seen.append(selection)
            if selection is not None and selection not in offered:
                offered.append(selection)
            device.turn(direction)
    if len(offered) > 16:
        offered[8:-4] = ["..."]
    raise Failed(f"'{wanted}' is not offered (the dial has: {', '.join(offered) or 'nothing'})")


def _spin_to(device: Simulator, wanted: str) -> None:
    """In a long range of numbers: spin while that brings it nearer, pause, and spin again."""
    low, high = device.loop.app.screen.offer()["numbers"]
    number = re.fullmatch(r"[+-]?\d{1,9}", plain(wanted))
    if not (number and low <= (target := int(number[0])) <= high):
        raise Failed(f"'{wanted}' is not offered (the dial has: {low} to {high})")
    if device.screen().selection is None:  # it is dark, or under a warning
        device.turn(1)
    while (value := int(device.screen().selection or target)) != target:
        device.wait(PAUSE_US)
        way = 1 if target > value else -1
        clicks, ahead = 0, value * way
        while True:
            stride = STRIDES[min(clicks, len(STRIDES) - 1)]
            beyond = min(ahead + stride - ahead % stride, high if way > 0 else -low)
            if abs(target * way - beyond) >= abs(target * way - ahead) and clicks:
                break
            clicks, ahead = clicks + 1, beyond
        device.turn(way * clicks)


def _take(device: Simulator) -> None:
    def look() -> object:
        return device.screen(), device.pico.flash.writes  # a like question shows only in flash

    before = look()
    device.press()
    if look() == before:
        raise Failed("the press was ignored")


def expect(device: Simulator, wanted: str) -> None:
    """Look for a text, and wait for it while the screen turns pages or tells some news."""
    for _ in range(LONGEST_ROUND_S):
        if device.screen().shows(wanted):
            return
        app = device.loop and device.loop.app
        if (
            not app
            or not (app.screen.pages or _tells_news(device))
            or app.view.dark
            or app.context.warnings
        ):
            break
        device.wait(SECOND)
    raise Failed(f"'{wanted}' is not on the screen")


def perform(device: Simulator, action: Action) -> None:
    argument = action.argument
    match action.verb:
        case "choose" | "expect" if not device.pico.has_screen:
            raise Failed(f"'{action.verb}' reads the screen, and there is none: use turn and press")
        case "choose":
            choose(device, argument)
        case "expect":
            expect(device, argument)
        case "press":
            device.press()
        case "push":
            device.push()
        case "turn":
            device.turn(argument)
        case "slip":
            device.rotate(argument)
            device.wait(CLICK_US)
        case "wait":
            device.wait(argument)
        case "at":
            Pace(device).reach(argument)
        case "hold" | "release":
            device.contact(argument, action.verb == "hold")
        case "power-cycle":
            device.power_cycle()
        case "power-off":
            device.power_off()
        case "power-on":
            device.power_on()
        case "plug-screen" | "unplug-screen":
            device.plug_screen(action.verb == "plug-screen")
        case "snapshot":
            device.settle()
            try:
                draw(device).save(Path(argument), "PNG")
            except OSError as error:
                problem = f"cannot write {argument}: {error.strerror}"
                raise UserError(f"line {action.line}: {problem}") from None


def play(device: Simulator, actions: list[Action]) -> None:
    """Switch the device on and play. A failure names its line and what the screen showed."""
    if actions and actions[0].verb == "saved-game":
        device.pico.flash.data[:] = actions[0].argument
    device.power_on()
    if device.ended:
        raise Failed("the firmware stopped as it started; its console says why")
    for action in actions:
        try:
            shown = device.screen() if action.verb in ("choose", "expect") else None
            perform(device, action)
            if device.ended:
                raise Failed("the firmware stopped; its console says why")
        except Failed as failure:
            showed = f"The screen showed: {shown or device.screen()}"
            raise Failed(f"line {action.line}: {failure}. {showed}") from None
