"""Events in, view out: gives each input to the screen in charge, and does what that returns."""

from __future__ import annotations

import gc

from pentimer import Refused
from pentimer.countdown import Deadline
from pentimer.loading import load, unload
from pentimer.output import layout
from pentimer.screens.base import BACK, HOME, MENU, TIMER, Context, Go, Move, Screen
from pentimer.screens.play import perform, resume
from pentimer.screens.ready import PlainTimer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from pentimer.screens.base import Next, Work

_MESSAGE_MS = 4500
_DARK_AFTER_MS = 600_000
_DRAWS_PER_COLLECTION = 20
_SLICES_IN_THE_DARK = 60  # of work in a pass: before the first picture, only the watchdog matters


class App:
    """The whole device, less its pins. It starts in the saved game, if `opens_game`."""

    touched = False  # someone has worked a control
    _asked_at: int | None = None  # the first contact of the input that led to the work
    _menu_entry = ""  # the menu makes room for the screens behind it: this is all that it leaves
    _draws = _DRAWS_PER_COLLECTION  # since the last collection

    def __init__(self, context: Context, hung: bool = False, opens_game: bool = True) -> None:
        self.context = context
        self.device = context.device
        self.view = context.view
        self.timer = PlainTimer(context)
        self.screen: Screen = self.timer
        self._way_back: list[Screen] = []
        self._work: Iterator[Any] | None = resume(context, self.timer, hung, opens_game)
        self._events: list[tuple[str, int]] = []  # they wait here while there is work
        self._message_ends = Deadline()
        self._darkness = Deadline()

    def is_busy(self) -> bool:
        return bool(self._work or self._events)

    def ask_for_self_test(self) -> None:
        self._events.append(("self-test", 0))

    def close(self) -> None:
        """Let go of every screen, and the work in hand."""
        self.screen = self.timer
        self._way_back = []
        self._work = None
        unload()

    def react(self, now: int) -> None:
        """The quick half of a pass: whatever the servo and the buzzer are waiting for."""
        device = self.device
        # Until a press is confirmed, time stands at its first contact: it may have beaten zero.
        moment = device.button.began if device.pressed or device.button.pressing else now
        self.context.guards.tick(moment)
        if not self._work and (outcome := self.screen.tick(moment)):
            self._follow(outcome, moment)
        if device.pressed or device.pushed or device.clicks:
            self._note_inputs(now)
        while self._events and not self._work:
            kind, value = self._events.pop(0)
            if not self.view.running:  # a running clock redraws only what it must
                self.context.stale = True
            if kind == "turn":
                self._follow(self.screen.turn(value), now)
            elif kind == "press":
                self._follow(self.screen.press(value), value)
            elif kind == "push":
                self._follow(self.screen.push(value), value)
            else:
                self._follow(self._menu("Self-test", True), now)

    def _note_inputs(self, now: int) -> None:
        """Queue those of this pass's inputs that count."""
        context, device = self.context, self.device
        view = self.view
        self.touched = True
        self._darkness.set(now, _DARK_AFTER_MS)
        pressed = device.pressed and context.guards.admit(device.button.began)
        if view.dark or context.warnings or context.news:
            # A message never delays a clock, but nobody answers a question that it hides.
            hid_a_question = device.screen.present and not self.screen.is_plain
            is_spent = view.dark or (hid_a_question and not device.clicks)
            view.dark = False
            self._clear_messages()
            if is_spent:
                return
        if device.clicks:
            if not view.running:
                context.guards.dial_turned()
                view.lights.signal = ""
            self._events.append(("turn", device.clicks))
        if pressed:
            view.lights.signal = ""
            self._events.append(("press", device.button.began))
        elif device.pushed:
            self._events.append(("push", device.push.began))

    def _clear_messages(self) -> None:
        context = self.context
        context.warnings = []
        context.news = ""
        context.stale = True
        self._message_ends.at = None

    def _follow(self, outcome: Next, at: int) -> None:
        """Do what a handler returned."""
        if not (self.view.running or self.view.lights.signal):
            self.view.lights.since = None
        way_back = self._way_back
        if outcome is BACK and self._menu_entry and len(way_back) == 1:
            self.screen = way_back.pop()
            outcome = self._menu(self._menu_entry)
        elif outcome is BACK:
            outcome = way_back[-1]
        elif outcome is HOME:
            outcome = way_back[0]
        elif outcome is MENU:
            outcome = self._menu("")
        elif outcome is TIMER:
            outcome = self.timer
        elif isinstance(outcome, Move):
            self.close()  # it never comes back, and may need the memory
            outcome = perform(self.context, outcome, at)
        elif outcome and (entry := self.screen.entry()):
            self._menu_entry = entry
            self.screen = way_back.pop()
        if isinstance(outcome, Screen):
            self._open(outcome, at)
        elif outcome and not isinstance(outcome, Go):
            self._work = outcome
            self._asked_at = at

    def _menu(self, entry: str, takes_it: bool = False) -> Work:
        self._menu_entry = ""
        yield from load("screens.ask", "screens.menu")
        from pentimer.screens.menu import MainMenu

        unload()  # so that its code goes when it does
        menu = MainMenu(self.context, self.timer, self.screen is not self.timer)
        menu.select(entry)
        return menu.take(entry) if takes_it else menu

    def _open(self, screen: Screen, at: int) -> None:
        way_back = self._way_back
        way_back.append(self.screen)
        if screen.is_home:
            way_back.clear()
            self._menu_entry = ""
            unload()
        elif screen in way_back:
            del way_back[way_back.index(screen) :]
        self.screen = screen
        screen.enter(at)
        self.context.stale = True
        self._draws = _DRAWS_PER_COLLECTION
        self._darkness.at = None

    def work(self, now: int) -> bool:
        """The slow half of a pass: a slice of work, or a redraw. Says whether there was any."""
        if self._work:
            try:
                for _ in range(1 if self.view.drawings else _SLICES_IN_THE_DARK):
                    next(self._work)
            except StopIteration as done:
                self._finish_work(done.args[0] if done.args else None, now)
            except Refused as refusal:
                self.context.warn(refusal)
                self._finish_work(None, now)
            return True
        if self._message_ends.expires(now):
            self._clear_messages()
        if self._darkness.expires(now) and not self.view.running:
            self.view.dark = self.context.stale = True
        if self.context.stale:
            self._draw(now)
            return True
        self.view.lights.update(now)
        return False

    def _finish_work(self, outcome: Next, now: int) -> None:
        self._work = None
        self._follow(outcome, now if self._asked_at is None else self._asked_at)
        # A clock that a waiting press starts must not lose the time that it waited.
        self._events = [(kind, value if kind == "turn" else now) for kind, value in self._events]

    def prepare(self) -> bool:
        """Collect garbage before a clock starts, so that none need be while it runs."""
        is_due = self._draws >= _DRAWS_PER_COLLECTION and self.screen.may_start_clock
        if is_due:
            self._draws = 0
            gc.collect()
        return is_due

    def _draw(self, now: int) -> None:
        context, view = self.context, self.view
        context.stale = False
        view.lights.clear()
        if view.dark:
            layout.page(view)
            return
        if self._darkness.at is None:
            self._darkness.set(now, _DARK_AFTER_MS)
        self.screen.draw(view)
        self._draws += 1
        if context.warnings or context.news:
            message = "\n".join([""] + context.warnings) if context.warnings else context.news
            layout.message(view, message, self.screen.is_plain)
            if self._message_ends.at is None:
                self._message_ends.set(now, _MESSAGE_MS)
                if context.warnings:
                    view.signal("trouble")
