"""One pass of the loop: read the controls, react, move the outputs, then one slow thing."""

from __future__ import annotations

from pentimer import VERSION, explain
from pentimer.app import App
from pentimer.loading import unload
from pentimer.output.view import View
from pentimer.screens.base import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device
    from pentimer.settings import Settings

_REST_S = 0.001


class Loop:
    """Joins the device to the application. Whoever runs it calls `step` again and again."""

    _faults = 0  # in a row, with no input between them

    def __init__(self, device: Device, settings: Settings) -> None:
        self.device = device
        self.settings = settings
        print("Pen Timer " + VERSION, *settings.notes, sep="\n")
        context = Context(settings, device)
        for problem in device.problems + settings.problems:
            context.warn(problem)
        if device.hung:
            context.warn("Restarted after a hang.")
        tests_itself = device.push.closed and not device.woke
        self.app = App(context, hung=device.hung, tests_itself=tests_itself)
        device.watch()  # last, since nothing would disarm it after an exception in here

    def step(self) -> float:
        """Make one pass, and say for how many seconds the loop may rest."""
        device = self.device
        app = self.app
        view = app.view
        try:
            now = device.read()
            app.react(now)
            device.move(view, now)
            if app.is_busy():
                app.work()
                now = device.milliseconds()
                device.move(view, now)  # the work may have started a clock
                if not view.running:
                    app.draw(now)  # at once, since the button has gone unread anyway
                    view.late_drawing = view.drawings
                return 0
            if device.button.pressing or device.push.pressing or view.zero_is_near:
                return 0  # the next few milliseconds matter, so nothing slow may start
            if device.button.unconfirmed or device.push.unconfirmed:
                if not app.context.stale:  # a release is judged only by short passes, as these are
                    device.show(view)
                return 0
            if app.draw(now):
                device.move(view, now)  # a warning has its sound
                return 0
            if device.show(view) or app.prepare():
                return 0
            if view.running or view.lights.signal:
                return _REST_S  # bad news can wait
            if device.screen.lost:
                device.screen.lost = False
                app.context.warn("The screen stopped answering: the ring shows everything.")
            if device.cells and app.screen.is_ready and not view.dark:
                device.cells.check(now, app.context.warn)
        except Exception as error:
            device.make_safe()
            app.close()
            unload()
            self._restart(error)
        return _REST_S

    def _restart(self, error: Exception) -> None:
        """The first fault in a row reopens the game, the second the timer, and the third ends."""
        self._faults = 1 if self.app.touched else self._faults + 1
        if self._faults == 3:
            raise error
        old = self.app.context
        match = old.evening.match
        in_hand = match.game.name if match and match.game.is_large else ""
        match = None
        context = Context(self.settings, self.device, old.evening.close())
        context.has_failed = True
        opens_game = self._faults == 1  # after that, the saved game may be the cause
        if isinstance(error, MemoryError) and (large := in_hand or old.large_game):
            context.warn(explain(f"{large}.py leaves too little memory", error))
            opens_game = opens_game and not in_hand  # it would only fill the memory again
        else:
            context.warn(explain("Restarted after a fault", error))
        self.app = App(context, opens_game=opens_game)

    def end(self) -> None:
        """The program is ending, for whatever reason."""
        blank = View(self.settings.pixels, sound="off")
        blank.dark = True
        self.device.release(blank)
