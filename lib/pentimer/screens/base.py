"""What a screen is, what it may return, and what all screens share."""

from __future__ import annotations

from pentimer.countdown import Deadline, Guards
from pentimer.game.evening import Evening
from pentimer.game.journal import Journal
from pentimer.output import layout
from pentimer.output.lights import AMBER
from pentimer.output.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from hardware.device import Device
    from pentimer.game.match import Match
    from pentimer.settings import Settings


class Go:
    """A place that any screen may ask for, and that only the app can find."""


BACK = Go()  # to the screen that led here
HOME = Go()  # all the way back
MENU = Go()
TIMER = Go()  # the plain one


class Move:
    """Asks for a move of the evening to be made and acknowledged, and for the step after it."""

    by_press = False  # it is an answer whose press may start a clock that follows

    def __init__(self, make: Callable[..., str | None], *arguments: object) -> None:
        self.make = make
        self.arguments = arguments


class Open:
    """Asks for a screen whose code is large, in place of those that are open.

    The app unloads them, and calls `open_screen(context, *arguments)` in this module of screens/.
    It keeps only their own `Open`s, and so makes them again on the way back. With nothing to ask,
    `open_screen` may return a `Move`.
    """

    value: object = None  # where the dial was left

    def __init__(self, module: str, *arguments: object) -> None:
        self.module = module
        self.arguments = arguments


class Context:
    """All that a screen may touch. Only this and the self-test look at the `device`."""

    has_failed = False  # it was made anew, after a fault
    large_game = ""  # the file that was chosen last, if it may fill the memory
    news = ""  # a title, and lines under it: it covers the screen as a warning does
    _times_busy = 0
    now = 0  # when this pass began
    reported: object = None  # what the console's last line said
    stale = True  # the screen must be drawn again

    def __init__(self, settings: Settings, device: Device, journal: Journal | None = None) -> None:
        self.settings = settings
        self.device = device
        self.evening = Evening(
            journal or Journal(device.flash), settings.players, settings.sound, self.busy
        )
        self.guards = Guards()
        self.view = View(settings.pixels, settings.sound)
        self.warnings: list[str] = []

    @property
    def match(self) -> Match:
        """The game in hand, for screens that are only ever opened with one."""
        assert self.evening.match
        return self.evening.match

    def warn(self, problem: str | Exception) -> None:
        """Say something on the console, and on the screen until the next input."""
        print(problem)
        self.warnings.append(str(problem))
        self.stale = True

    def hurry(self) -> None:
        """Move the pen and the buzzer now, and not at the end of the work in hand."""
        self.device.move(self.view, self.device.milliseconds())

    def busy(self) -> None:
        """Show that slow work is under way. It also feeds the watchdog."""
        view = self.view
        self.hurry()
        self._times_busy += 1
        if not view.drawings and self._times_busy == 1:  # a start is expected to take a moment
            return
        layout.footer(view, "One moment...")
        view.lights.clear()
        view.lights.show(AMBER)
        view.lights.glow()
        view.lights.update(self.now)
        self.stale = True
        while self.device.show(view):
            pass


class Screen:
    """Each handler returns what happens next: None, a screen, a Go, an Open, a Move or work."""

    is_home = False  # there is no way back from here
    is_ready = False  # a clock waits here for its start
    is_plain = False  # its press and push are safe to make while a message covers it
    is_quick = False  # one press may follow hard on another
    may_start_clock = False
    holds_clock = False  # a restart would lose a clock that has run
    title = prompt = ""
    press_does = "ok"
    push_does = "back"
    pages: Pages | None = None
    opened_by: Open | None = None

    context: Context

    def offer(self) -> Offer:
        """What the controls do, for a front end with buttons. web/offers.py lists the keys."""
        return {
            "title": self.title,
            "prompt": self.prompt,
            "press": self.press_does,
            "push": self.push_does,
            "is_final": self.may_start_clock,
        }

    def enter(self, at: int) -> None:
        """The screen takes charge, for the first time or again."""

    def tick(self, now: int) -> Next:
        """Called on every pass."""

    def press(self, at: int) -> Next:
        """The button, which made its first contact at `at`."""

    def turn(self, clicks: int) -> Next:
        """The dial; clockwise is positive."""

    def push(self, at: int) -> Next:
        return MENU if self.is_home else BACK

    def draw(self, view: View) -> None:
        """Say what the screen and the ring show."""


class Pages:
    """What a screen goes through when it is left alone. `page` is None for the screen's own."""

    def __init__(self, context: Context, make: Callable[[], Iterator[Page]], each_ms: int) -> None:
        self._context = context
        self._make = make
        self._each_ms = each_ms
        self.restart()

    def restart(self) -> None:
        self.page: Page | None = None
        self._to_come = self._make()
        self._ends = Deadline()

    def tick(self, now: int) -> None:
        context = self._context
        if self._ends.expires(now) and not (context.news or context.warnings):
            context.stale = True
            try:
                self.page = next(self._to_come)
            except StopIteration:
                self.restart()
        if self._ends.at is None:
            self._ends.set(now, self._each_ms)


def rows_of(match: Match) -> list[layout.Row]:
    """By side. A cooperative game has only one."""
    table = match.table
    if table.winning == "nobody":
        row = layout.Row(0, "Together", sum(match.totals()), 0)
        row.gain = sum(table.last_points.values())
        return [row]
    rows = []
    for side, seat in enumerate(match.seats, 1):
        row = layout.Row(side, match.labels[side - 1], match.total(seat), match.rank(seat))
        row.gain = table.last_points.get(seat, 0)
        row.is_away = seat not in table.seats_present
        rows.append(row)
    return rows


def standings_pages(match: Match) -> Iterator[Page]:
    rows = layout.ranked(rows_of(match))
    for top in range(0, len(rows), layout.ROWS_A_PAGE):
        last = min(top + layout.ROWS_A_PAGE, len(rows))
        span = f"Places {top + 1}-{last}" if last > top + 1 else f"Place {last}"
        heading = f"{span} of {len(rows)}" if rows[0].number else "Total"
        yield {"heading": heading, "pairs": layout.pairs(rows, top)}


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


if TYPE_CHECKING:
    # Whatever may be slow is a function. The app calls it once the pen has moved.
    Work = Callable[[Context], "Next"]
    Next = Screen | Go | Open | Move | Work | None
    Page = dict[str, Any]  # the arguments of layout.page
    Offer = dict[str, Any]
