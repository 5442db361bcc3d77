"""The states that a game's steps are played in: its clocks, its questions and Drawing."""

from __future__ import annotations

from pentimer.countdown import Countdown, Deadline
from pentimer.font import LEFT, MEDIUM, RIGHT
from pentimer.lights import AMBER, BLUE, RED
from pentimer.rules import Clock, Step
from pentimer.scores import totals
from pentimer.states import Choice, State
from pentimer.timer import CARRY_ON, END_NOW, Timer
from pentimer.view import COLUMNS, View, spread, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.session import Session

FLIP_MS = 3000


def heading(session: Session, step: Step) -> str:
    """Whose step this is."""
    return session.app.settings.name(step.who) if step.who else session.match.game.title


class GameClock(Timer):
    """A game's clock: Ready shows the totals, and a stop or time up asks who guessed."""

    def __init__(self, session: Session, step: Clock) -> None:
        lengths = session.app.settings.presets + [session.match.game.seconds, session.seconds]
        if step.seconds:
            lengths = [step.seconds]
        super().__init__(session.app, sorted(set(lengths)), step.seconds or session.seconds)
        self.session, self.step = session, step
        self.title, self.prompt, self.worth = heading(session, step), step.prompt, step.worth
        self.wrong: list[int] = []
        table = session.match.table
        self.points = table.last_points if table.turn_is_new else {}
        # Past eight seats, the last turn's points and the totals take turns on the screen.
        self.flips = bool(self.points) and len(table.scores) > 8
        self.flipped = False
        self.flip = Deadline()

    def tick(self, now: int) -> None:
        if self.flips and not self.flip.is_after(now):
            self.flipped = self.flip.at is not None and not self.flipped
            self.flip.set(now, FLIP_MS)
            self.app.stale = True

    def turn(self, clicks: int) -> None:
        super().turn(clicks)
        if not self.step.seconds:
            self.session.seconds = self.seconds

    def press(self) -> None:
        self.session.taken_back = []
        self.wrong = []
        self.countdown = Countdown(self.seconds)  # super().press() would be a 13th call frame
        self.carry_on()

    def push(self) -> None:
        self.flip.at = None  # the menu may stay open for days
        super().push()

    def locked_out(self) -> list[int]:
        return self.wrong[-self.step.sit_out :] if self.step.sit_out else []

    def _offer(self, choice: Choice, note: str) -> None:
        """Take the locked-out seats off a choice, and say who they are."""
        out = sorted(set(self.locked_out()))
        choice.values = [value for value in choice.values if value not in out]
        choice.of_seats = True
        line = "Out: " + ", ".join([self.app.settings.name(seat) for seat in out])
        if len(line) > COLUMNS:
            line = "Out: " + " ".join([str(seat) for seat in out])
        choice.note = line + (". " if len(line) > COLUMNS else "\n") + note if out else note

    def stopped(self) -> Choice:
        choice = super().stopped()
        if self.step.guessers:
            choice.prompt = "Stopped: who got it?"
        choice.values = (CARRY_ON,) + self.step.guessers + (END_NOW,)
        self._offer(choice, choice.note + (", " + self.worth if self.worth else ""))
        return choice

    def decide(self, value: str | int) -> None:
        if isinstance(value, str):
            super().decide(value)
        elif self.step.sit_out:
            self.referee(value)
        else:
            self.answer(value)

    def referee(self, seat: int) -> None:
        app, stopped = self.app, self.app.state

        def judge(verdict: str) -> None:
            if verdict == "Right":
                self.answer(seat)
            else:
                self.wrong.append(seat)
                self.carry_on()

        name, verdicts = app.settings.name(seat), ("Right", "Wrong")
        choice = Choice(app, name, "Was the guess right?", verdicts, judge, lambda: app.go(stopped))
        choice.who, choice.worth, choice.colour = seat, self.worth, AMBER
        app.go(choice)

    def time_up(self, old: int = 0) -> None:
        app, step = self.app, self.step
        self.flip.at = None
        if not step.asks:
            app.go(Ending(self.session))
            return
        prompt = "Time up: who got it?" if step.guessers else "Time up: what next?"
        choice = Choice(app, self.title, prompt, step.choices, self.answer, lambda: app.go(self))
        self._offer(choice, step.note)
        choice.select(step.choices[old])
        choice.worth, choice.colour, choice.tidy = self.worth, RED, True
        app.go(choice)

    def answer(self, value: object) -> None:
        self.session.answer(self.step.choices.index(value))

    def draw(self, view: View) -> None:
        dial = f"{self.seconds}s" if self.step.seconds else LEFT + str(self.seconds) + RIGHT
        view.write(0, spread(self.title, dial, 16), MEDIUM)
        view.write(2, self.prompt)
        view.lines(3, totals(self.session.match.table, {} if self.flipped else self.points))
        view.footer(self.worth, "menu")
        self.light(view, [self.step.who] if self.step.who else [])


class Ending(State):
    """The one pass between a clock with no choices and its answer: the alarm goes out first."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.app)
        self.session = session

    def tick(self, now: int) -> None:
        self.session.answer(0, pressed=False)

    def push(self) -> None:
        """Discarded, like any push while the clock ran."""


class Question(Choice):
    """A number, a yes or no, or a seat."""

    colour = AMBER

    def __init__(self, session: Session, step: Step, place: int) -> None:
        title = heading(session, step)
        super().__init__(session.app, title, step.prompt, step.choices, self.answer, session.undo)
        self.session, self.place = session, place
        self.who, self.worth, self.of_seats = step.who, step.worth, step.of_seats
        # A question that opens a turn stands in for Ready, or there would be no way to the menu.
        if session.match.between_turns() or not session.match.save.entries:
            self.back, self.push_does = lambda: State.push(self), "menu"

    def answer(self, value: object) -> None:
        self.session.answer(self.place)


class Untimed(State):
    """Drawing: the table takes as long as it likes."""

    def __init__(self, session: Session, step: Step) -> None:
        super().__init__(session.app)
        self.session, self.step = session, step

    def press(self) -> None:
        self.session.answer(0)

    def draw(self, view: View) -> None:
        view.write(0, "Drawing", MEDIUM)
        view.lines(2, wrap(self.step.prompt))
        table = self.session.match.table
        if table.turns_done:
            view.lines(3, totals(table, table.last_points if len(table.scores) <= 8 else {}))
        view.footer("press:done", "menu")
        view.lights.show(BLUE)
        view.lights.beats = [0x555555 & view.lights.all]
