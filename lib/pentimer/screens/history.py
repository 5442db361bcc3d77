"""History: the finished turns, and a way to change any one answer."""

from __future__ import annotations

from pentimer import Refused, failure
from pentimer.game import history
from pentimer.output import layout
from pentimer.output.layout import Row, short_name
from pentimer.output.lights import BLUE
from pentimer.rules import Clock, Step
from pentimer.screens.base import BACK, Context, Move
from pentimer.screens.choice import Choice
from pentimer.screens.question import Asking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pentimer.output.view import View
    from pentimer.screens.base import Next, Offer


_NEAR = 16  # turns that are kept at once


class Turns(Choice):
    """Each turn, latest first, with who got what. Only those near the dial are worked out."""

    title = "History"
    press_does = "fix"

    def __init__(self, context: Context) -> None:
        super().__init__(context, range(context.match.table.turns_done, 0, -1))
        self._near: Sequence[int] = ()
        self._turns: dict[int, history.Turn] = {}

    def look_back(self, context: Context) -> Turns:
        top = self.place - self.place % _NEAR
        self._near = near = self.values[top : top + _NEAR]
        self._turns = {}
        for turn in history.finished_turns(context.match):
            if near[-1] <= turn.number <= near[0]:
                self._turns[turn.number] = turn
            if turn.number >= near[0]:
                break
        return self

    def tick(self, now: int) -> Next:
        return None if self._near else self.look_back

    def turn(self, clicks: int) -> Next:  # type: ignore[override]
        self.place = (self.place + clicks) % len(self.values)
        return None if self.values[self.place] in self._near else self.look_back

    def label(self, value: int) -> str:
        return f"Turn {value}"

    def take(self, value: int) -> Next:
        return self._open

    def _open(self, context: Context) -> Next:
        if self.values[self.place] not in self._near:
            self.look_back(context)
        turn = self._turns.get(self.values[self.place])
        answers = turn and Answers(context, turn, history.answers_of(context.match, turn))
        if not (answers and answers.values):
            raise Refused("That turn has no answer to change.")
        self._near, self._turns = (), {}  # a fix needs their memory
        return answers

    def draw(self, view: View) -> None:
        match = self.context.match
        number = self.values[self.place]
        turn = self._turns.get(number) or history.Turn(number, 0, 0, {})
        gainers = [seat for seat in match.seats if turn.points.get(seat)]
        gains = [Row(match.side(seat), match.name(seat), turn.points[seat], 0) for seat in gainers]
        layout.page(
            view,
            heading="Led by " + match.name(turn.leader) if turn.leader else "Nothing was asked",
            selection=self.label(number),
            rows=layout.grid(gains, 4, "{:+d}") or ["Nobody scored"],
            left="press:fix",
            right="push:back",
        )
        view.lights.show(BLUE, turn.number, turn.leader and match.side(turn.leader))


class Answers(Choice):
    """The answers of one turn. A press asks the selected one again."""

    press_does = "fix"
    shows_place = True

    def __init__(self, context: Context, turn: history.Turn, answers: list[history.Answer]) -> None:
        super().__init__(context, [one for one in answers if len(one.step.choices) > 1])
        self.answers = answers
        self.old_turn = turn
        self.title = f"Turn {turn.number}"

    def label(self, value: history.Answer) -> str:
        """Whose answer it was, and what, as in `Ann: 7`."""
        step = value.step
        match = self.context.match
        rows = [Row(side, name, 0, 0) for side, name in enumerate(match.labels, 1)]
        said = Asking(self.context, step, 0).label(value.chosen)
        if value.chosen in step.seats:
            said = short_name(rows[match.side(value.chosen) - 1], rows, layout.SELECTION // 2)
        room = layout.SELECTION - 2 - len(said)
        if step.who and room >= 3:
            return f"{short_name(rows[match.side(step.who) - 1], rows, room)}: {said}"
        return said

    def offer(self) -> Offer:
        """A button has room for whole names, and for its question."""
        offer = super().offer()
        offer["prompt"] = "Which answer?"
        for place, answer in enumerate(self.values):
            asking = Asking(self.context, answer.step, 0)
            who = self.context.match.name(answer.step.who) + ": " if asking.who else ""
            offer["choices"][place] = who + asking.label(answer.chosen), asking.prompt
        return offer

    def draw(self, view: View) -> None:
        asking = Asking(self.context, self.values[self.place].step, 0)
        self.prompt, self.who = asking.prompt, asking.who
        super().draw(view)

    def take(self, value: history.Answer) -> Next:
        return self._rewind

    def _rewind(self, context: Context) -> Next:
        old = self.values[self.place]
        self._redo = history.Redo(context.match, self.old_turn, self.answers, old)
        self._unchanged = old.place
        return AskAgain(self, old.step, old.place)

    def give(self, place: int) -> Next:
        """Go on with the turn, asking whatever it did not ask the first time."""
        context, redo = self.context, self._redo
        if place == self._unchanged:
            return BACK
        self._unchanged = -1
        try:
            step = redo.give(place)
            if step is not None:
                return AskAgain(self, step, step.start)
            if fixed := redo.fixed():
                return Move(context.evening.fix, fixed, redo.fix())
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
        return lambda _: self.answers.give(self.place)

    def push(self, at: int) -> Next:
        return self.answers


def open_screen(context: Context) -> Turns:
    return Turns(context).look_back(context)
