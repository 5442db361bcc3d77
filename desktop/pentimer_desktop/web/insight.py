"""What the page says that no pin does, read from the running firmware's own objects."""

from __future__ import annotations

from .names import Names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.loop import Loop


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


def holds_clock(loop: Loop | None) -> bool:
    """Whether a restart now would cost the table a clock, or its alarm."""
    return loop is not None and (loop.app.screen.holds_clock or is_ringing(loop))


def clock_in_play(loop: Loop | None) -> list[int]:
    """One that has started and has no answer yet, for `keep_clock`. Empty if there is none."""
    if not (loop and loop.app.screen.holds_clock):
        return []
    screen: Any = getattr(loop.app.screen, "stopped", loop.app.screen)
    total_ms, left_ms, *rest = screen.countdown.state()
    if loop.app.view.running:  # as it reads, so that it changes only once a second
        left_ms = min(total_ms, 1000 * screen.countdown.seconds_left())
    clock = [int(screen.ready.is_of_game), total_ms, left_ms]
    clock.extend(rest)
    return clock


def keep_clock(loop: Loop, clock: list[int]) -> None:
    """Have the firmware save it, as it does a clock that has stood for a while."""
    from pentimer.countdown import Countdown  # only now are the board's modules there for it

    list(loop.app.context.evening.keep_clock(Countdown(*clock[1:]), bool(clock[0])))


def is_grave(screen: Any) -> bool:
    """Whether a choice here may start a clock or erase something."""
    return bool(screen.may_start_clock or type(screen).__name__ == "Confirm")


def is_idle(loop: Loop) -> bool:
    """Whether it has seen to every input, and opened its save."""
    return not loop.app.is_busy()


def choice(loop: Loop | None) -> Any:
    """The screen in charge, if its dial selects or counts something that the table can see."""
    if loop is None or loop.app.view.dark or loop.app.is_busy():
        return None
    screen, context = loop.app.screen, loop.app.context
    if (context.warnings or context.news) and not screen.is_plain:
        return None
    return screen if hasattr(screen, "values") or is_counting(screen) else None


def is_counting(screen: Any) -> bool:
    """Whether it is a running clock that keeps a count."""
    return bool(getattr(screen, "limits", None))


def labels(loop: Loop, screen: Any) -> list[str]:
    """A choice's values as the screen words them, but with the names as typed."""
    if screen.is_ready:
        lengths = [f"{seconds} s" for seconds in screen.values]
        return lengths if len(lengths) > 1 else ["Start"]
    if type(screen).__name__ == "Untimed":
        return ["Done"]
    words = [screen.label(value) for value in screen.values]
    if screen.seats:
        seats = _by_seat(loop)
        for place, value in enumerate(screen.values):
            if value in screen.seats:
                words[place] = seats[value]
    elif type(screen).__name__ == "Answers":
        seats = _by_seat(loop)
        for place, answer in enumerate(screen.values):
            step, chosen = answer.step, answer.chosen
            said = seats[chosen] if chosen in step.seats else words[place].split(": ")[-1]
            words[place] = f"{seats[step.who]}: {said}" if step.who else said
    elif hasattr(screen, "people"):
        people = Names(screen.setup, loop.settings.players).people()
        words[: len(screen.people)] = [people[person] for person in screen.people]
    elif type(screen).__name__ == "First":
        words[:-1] = Names(screen.setup, loop.settings.players).chairs()
    return words


def _by_seat(loop: Loop) -> dict[int, str]:
    match = loop.app.context.match
    chairs = Names(match.setup, loop.settings.players).chairs()
    return {seat: chairs[match.chair(seat) - 1] for seat in match.seats}


def heading(loop: Loop) -> tuple[str, str]:
    """The title and the question of the screen in charge."""
    screen: Any = loop.app.screen
    if loop.app.view.running:
        press = "+1" if is_counting(screen) else screen.ready.step.stop or "Stop"
        return screen.ready.title, "Yellow button: " + press
    if choice(loop) is None:
        return "", ""
    return screen.title, "Start the clock" if screen.is_ready else screen.prompt


def as_typed(loop: Loop, title: str) -> str:
    """A title that names someone in the game, with that name as it was typed."""
    match = loop.app.context.evening.match
    if not match or hasattr(loop.app.screen, "setup"):  # there, Seat 2 is a place and no person
        return title
    names = Names(match.setup, loop.settings.players)
    shown = match.setup.labels() + match.setup.people()
    return (names.chairs() + names.people())[shown.index(title)] if title in shown else title


def is_readable(image: bytes) -> bool:
    """Whether the firmware can read a flash image."""
    from pentimer import Refused  # only now are the board's modules there for these
    from pentimer.game.evening import Evening

    try:
        list(Evening(bytearray(image), [], "on").read())
    except Refused:
        return False
    return True
