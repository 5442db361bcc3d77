"""History: the finished turns, and a way to change any one answer."""

from __future__ import annotations

from pentimer import Refused, failure
from pentimer.game import history
from pentimer.output import layout
from pentimer.output.layout import Row, short_name
from pentimer.output.lights import BLUE
from pentimer.rules import Clock, Step
from pentimer.screens.base import BACK, Move
from pentimer.screens.choice import Choice
from pentimer.screens.question import Asking
from pentimer.screens.ready import rows_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.output.view import View
    from pentimer.screens.base import Next, Work


class Turns(Choice):
    """Each turn, latest first, with who got what. A fix needs the memory that the list takes."""

    def look_back(self) -> Work:
        self.values = yield from history.finished_turns(self.context.match)
        if not self.values:
            raise Refused("No turn has asked anything yet.")
        return self

    def label(self, value: history.Turn) -> str:
        return f"Turn {value.number}"

    def take(self, value: history.Turn) -> Work:
        answers = Answers(self, value, (yield from history.answers_of(self.context.match, value)))
        if not answers.values:
            raise Refused("That turn has no answer to change.")
        self.values = []
        return answers

    def draw(self, view: View) -> None:
        match = self.context.match
        turn: history.Turn = self.values[self.place]
        gainers = [seat for seat in match.seats if turn.points.get(seat)]
        gains = [Row(match.chair(seat), match.name(seat), turn.points[seat], 0) for seat in gainers]
        layout.page(
            view,
            heading="Led by " + match.name(turn.leader),
            selection=self.label(turn),
            rows=layout.grid(gains, 4, "{:+d}") or ["Nobody scored"],
            left="press:fix",
            right="push:back",
        )
        view.lights.show(BLUE, turn.number, match.chair(turn.leader))


class Answers(Choice):
    """The answers of one turn. A press asks the selected one again."""

    press_does = "fix"
    shows_place = True

    def __init__(self, turns: Turns, turn: history.Turn, answers: list[history.Answer]) -> None:
        super().__init__(turns.context, [one for one in answers if len(one.step.choices) > 1])
        self.turns = turns
        self.answers = answers
        self.old_turn = turn
        self.title = turns.label(turn)

    def label(self, value: history.Answer) -> str:
        """Whose answer it was, and what, as in `Ann: 7`."""
        step = value.step
        match = self.context.match
        rows = rows_of(match)
        said = Asking(self.context, step, 0).label(value.chosen)
        if value.chosen in step.seats:
            said = short_name(rows[match.chair(value.chosen) - 1], rows, layout.SELECTION // 2)
        room = layout.SELECTION - 2 - len(said)
        if step.who and room >= 3:
            return f"{short_name(rows[match.chair(step.who) - 1], rows, room)}: {said}"
        return said

    def draw(self, view: View) -> None:
        asking = Asking(self.context, self.values[self.place].step, 0)
        self.prompt, self.who = asking.prompt, asking.who
        super().draw(view)

    def take(self, value: history.Answer) -> Next:
        self._redo: history.Redo | None = None
        return AskAgain(self, value.step, value.place)

    def push(self, at: int) -> Next:
        return self.turns.look_back()

    def give(self, place: int) -> Work:
        """Go on with the turn, asking whatever it did not ask the first time."""
        context = self.context
        if not self._redo:
            old = self.values[self.place]
            if place == old.place:
                return BACK
            self._redo = history.Redo(context.match, self.old_turn, self.answers, old)
            yield from self._redo.rewind()
            place += old.number - old.place  # a clock keeps the time that it had left
        try:
            step = yield from self._redo.give(place)
            if step is not None:
                return AskAgain(self, step, step.start)
            if (yield from self._redo.fits()):
                return Move(context.evening.change(self._redo.fix()))
            context.warn("Later turns would no longer fit, so nothing was changed.")
        except Exception as error:
            context.warn(failure(context.match.game.name, error))
        return self


class AskAgain(Asking):
    """One of the turn's questions. A push gives up the fix, and changes nothing."""

    def __init__(self, answers: Answers, step: Step, place: int) -> None:
        super().__init__(answers.context, step, place)
        self.answers = answers
        if isinstance(step, Clock) and not step.count:
            self.note = str(step.prompt)

    def press(self, at: int) -> Next:
        return self.answers.give(self.place)

    def push(self, at: int) -> Next:
        return self.answers
