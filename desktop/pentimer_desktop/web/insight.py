"""What the page says that no pin does, read from the running firmware's own objects."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.loop import Loop
    from pentimer.screens.base import Screen


def activity(loop: Loop | None) -> dict[str, bool]:
    """Whether a clock runs, its time is up, or the device has gone dark for want of use."""
    return {
        "running": loop is not None and loop.app.view.running,
        "alarm": is_ringing(loop),
        "asleep": loop is not None and loop.app.view.dark,
        "holdsClock": holds_clock(loop),
    }


def has_sound(loop: Loop) -> bool:
    return loop.app.view.sound != "off"


def is_ringing(loop: Loop | None) -> bool:
    return loop is not None and loop.app.view.lights.signal == "alarm"


def home(loop: Loop) -> Any:
    """The screen in charge, or else what is under the open menus: a screen, or the way to one."""
    return (loop.app._way_back or [loop.app.screen])[0]


def clock_holder(loop: Loop | None) -> Any:
    """The screen of a clock that has started and has no answer yet, or None."""
    return home(loop) if loop and getattr(home(loop), "holds_clock", False) else None


def holds_clock(loop: Loop | None) -> bool:
    """Whether a restart now would cost the table a clock, or its alarm."""
    return bool(clock_holder(loop)) or is_ringing(loop)


def clock_in_play(loop: Loop | None) -> list[int]:
    """As the firmware would save it, if there is one."""
    if not (holder := clock_holder(loop)):
        return []
    countdown = holder.countdown
    seconds = 0 if holder.ready.is_of_game else countdown.total_ms // 1000
    clock = [(countdown.left_ms + 99) // 100, countdown.count, seconds]
    clock.extend(countdown.wrong)
    return clock


def is_idle(loop: Loop) -> bool:
    """Whether it has seen to every input, and opened its save."""
    return not loop.app.is_busy()


def screen_in_sight(loop: Loop | None) -> Screen | None:
    """The screen in charge, unless the device is dark or a message hides its question."""
    if loop is None or loop.app.view.dark or loop.app.is_busy():
        return None
    screen = loop.app.screen
    return None if loop.app.shows_message() and not screen.is_plain else screen


def is_readable(image: bytes) -> bool:
    """Whether the firmware can read a flash image."""
    from pentimer import Refused  # only now are the board's modules there for these
    from pentimer.game.evening import Evening
    from pentimer.game.journal import Journal
    from pentimer.game.opening import read

    try:
        read(Evening(Journal(bytearray(image)), [], "on", lambda: None))
    except Refused:
        return False
    return True
