"""Events in, view out: gives each input to the screen in charge, and does what that returns."""

from __future__ import annotations

import gc

from micropython import const

from pentimer import Refused
from pentimer.countdown import Deadline
from pentimer.loading import screen_module, unload
from pentimer.output import layout
from pentimer.screens.base import BACK, HOME, MENU, TIMER, Context, Go, Move, Open, Screen
from pentimer.screens.choice import Choice
from pentimer.screens.play import back_in_game, perform
from pentimer.screens.timer import PlainTimer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Next, Work

_MESSAGE_MS = const(4500)
_DARK_AFTER_MS = const(600_000)
_DRAWS_PER_COLLECTION = const(20)


class App:
    """The whole device, less its pins. It starts in the saved game, if `opens_game`."""

    touched = False  # someone has worked a control
    _asked_at = 0  # the first contact of the input that led to the work
    _draws = _DRAWS_PER_COLLECTION  # since the last collection

    def __init__(
        self,
        context: Context,
        hung: bool = False,
        opens_game: bool = True,
        tests_itself: bool = False,
    ) -> None:
        self.context = context
        self.device = context.device
        self.view = context.view
        self.timer = PlainTimer(context)
        self.screen: Screen = self.timer
        self._way_back: list[Screen | Open | Work] = []

        def start(context: Context) -> Next:
            from pentimer.screens.resume import resume

            return resume(context, self.timer, hung, opens_game)

        self._work: Work | Open | Move | None = start
        self._tests_itself = tests_itself
        self._message_ends = Deadline()
        self._darkness = Deadline()

    def is_busy(self) -> bool:
        return self._work is not None

    def close(self) -> None:
        """Let go of every screen, and the work in hand."""
        self.screen = self.timer
        self._way_back = []
        self._work = None

    def react(self, now: int) -> None:
        """The quick half of a pass: whatever the servo and the buzzer are waiting for."""
        device, context = self.device, self.context
        context.now = now
        if self._work:
            self._asked_at = now
            return
        # Until a press is confirmed, time stands at its first contact: it may have beaten zero.
        moment = device.button.began if device.pressed or device.button.pressing else now
        context.guards.tick(moment)
        if outcome := self.screen.tick(moment):
            self.follow(outcome, moment)
        if device.pressed or device.pushed or device.clicks:
            self._take_inputs(now)

    def _take_inputs(self, now: int) -> None:
        """Give the screen those of this pass's inputs that count."""
        context, device = self.context, self.device
        view = self.view
        self.touched = True
        self._darkness.set(now, _DARK_AFTER_MS)
        pressed = device.pressed and context.guards.admit(device.button.began, self.screen.is_quick)
        if view.dark or self.shows_message():
            # A message never delays a clock, but nobody answers a question that it hides.
            hid_a_question = device.screen.present and not self.screen.is_plain
            is_spent = view.dark or (hid_a_question and not device.clicks)
            view.dark = False
            self._clear_messages()
            if is_spent:
                return
        if not view.running:  # a running clock redraws only what it must
            context.stale = True
        if device.clicks and not self._work:
            if not view.running:
                context.guards.dial_turned()
                view.lights.signal = ""
            self.follow(self.screen.turn(device.clicks), now)
        if self._work:
            return
        if pressed:
            view.lights.signal = ""
            self.follow(self.screen.press(device.button.began), device.button.began)
        elif device.pushed and context.guards.admit_push(device.push.began):
            self.follow(self.screen.push(device.push.began), device.push.began)

    def shows_message(self) -> bool:
        """None covers a running clock: it waits until that stops."""
        return not self.view.running and bool(self.context.warnings or self.context.news)

    def _clear_messages(self) -> None:
        context = self.context
        context.warnings = []
        context.news = ""
        context.stale = True
        self._message_ends.at = None

    def follow(self, outcome: Next, at: int) -> None:
        """Do what a handler returned. Anything that may be slow waits for `work`."""
        if not (self.view.running or self.view.lights.signal):
            self.view.lights.since = None
        if outcome is BACK:
            outcome = self._way_back[-1]
        elif outcome is HOME:
            outcome = self._way_back[0]
        elif outcome is MENU:
            outcome = Open("menu", self.timer, self.screen is not self.timer)
        elif outcome is TIMER:
            outcome = self.timer
        if isinstance(outcome, Screen):
            self._open(outcome, at)
        elif outcome and not isinstance(outcome, Go):
            self._work = outcome
            self._asked_at = at

    def _load(self, asked: Open) -> Next:
        """Every screen makes room, but for a clock that has run."""
        way_back = self._way_back
        if asked in way_back:
            del way_back[way_back.index(asked) :]
        else:
            way_back.append(self.screen)
        self._way_back = list(filter(None, map(self._way_to, way_back)))
        self.screen = self.timer
        way_back.clear()
        unload()
        try:
            screen: Next = screen_module(asked.module).open_screen(self.context, *asked.arguments)
        except Refused as refusal:
            self.context.warn(refusal)
            return BACK
        if not isinstance(screen, Screen):  # it had nothing to ask
            return screen
        screen.opened_by = screen.opened_by or asked
        if isinstance(screen, Choice) and asked.value is not None:
            screen.select(asked.value)  # unless its `enter` moves the dial
        self._open(screen, self._asked_at)
        return None

    def _way_to(self, screen: Screen | Open | Work) -> Screen | Open | Work | None:
        """What would bring it back, without keeping its code."""
        if not isinstance(screen, Screen) or screen is self.timer or screen.holds_clock:
            return screen
        if screen.opened_by and isinstance(screen, Choice):
            screen.opened_by.value = screen.values[screen.place]
        return back_in_game if screen.is_home else screen.opened_by

    def _open(self, screen: Screen, at: int) -> None:
        way_back = self._way_back
        if screen.is_home and way_back:
            way_back.clear()
            unload()
        elif screen in way_back:
            del way_back[way_back.index(screen) :]
        elif not (screen.is_home or (way_back and self.screen.is_home)):
            way_back.append(self.screen)
        self.screen = screen
        screen.enter(at)
        self.context.stale = True
        self._draws = _DRAWS_PER_COLLECTION
        self._darkness.at = None

    def work(self) -> None:
        """The slow half of a pass. No clock is running, so it may take as long as it needs."""
        context = self.context
        while work := self._work:
            self._work = None
            try:
                if self._way_back and (isinstance(work, Move) or work is back_in_game):
                    self.close()  # neither comes back, and a move may need the memory
                    unload()
                if isinstance(work, Move):
                    outcome = perform(context, work, self._asked_at)
                elif isinstance(work, Open):
                    outcome = self._load(work)
                else:
                    outcome = work(context)
            except Refused as refusal:
                context.warn(refusal)
            else:
                self.follow(outcome, self._asked_at)
            if self._tests_itself and not self._work:
                self._tests_itself = False
                self._work = Open("selftest")

    def draw(self, now: int) -> bool:
        """Draw the screen again if that is due, and say whether it was."""
        if self._message_ends.expires(now):
            self._clear_messages()
        if self._darkness.expires(now) and not self.view.running:
            self.view.dark = self.context.stale = True
        if self.context.stale:
            self._draw(now)
            return True
        self.view.lights.update(now)
        return False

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
        context.stale = False  # though it showed that it was busy
        self._draws += 1
        if self.shows_message():
            message = "\n".join([""] + context.warnings) if context.warnings else context.news
            layout.message(view, message, self.screen.is_plain)
            if self._message_ends.at is None:
                self._message_ends.set(now, _MESSAGE_MS)
                if context.warnings:
                    view.signal("trouble")
