"""The answers of one finished turn, and a way to change any one of them."""

from __future__ import annotations

from pentimer import Refused, failure
from pentimer.game.redo import Answer, Redo, answers_of
from pentimer.output import layout
from pentimer.output.layout import Row, short_name
from pentimer.rules import Clock, Step
from pentimer.screens.base import BACK, Context, Move
from pentimer.screens.choice import Choice
from pentimer.screens.question import Asking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.game.history import Turn
    from pentimer.output.view import View
    from pentimer.screens.base import Next, Offer


class Answers(Choice):
    """The answers of one turn. A press asks the selected one again."""

    press_does = "fix"
    shows_place = True

    def __init__(self, context: Context, turn: Turn) -> None:
        self.answers, self.later = answers_of(context.match, turn)
        super().__init__(context, [one for one in self.answers if len(one.step.choices) > 1])
        if not self.values:
            raise Refused("That turn has no answer to change.")
        self.old_turn = turn
        self.title = f"Turn {turn.number}"

    def label(self, value: Answer) -> str:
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

    def take(self, value: Answer) -> Next:
        return self._rewind

    def _rewind(self, context: Context) -> Next:
        old = self.values[self.place]
        redo = Redo(context.match, self.old_turn, self.answers, old)
        return AskAgain(self, redo, old.step, old.place)


class AskAgain(Asking):
    """One of the turn's questions. A push gives up the fix, and changes nothing."""

    def __init__(self, answers: Answers, redo: Redo, step: Step, place: int) -> None:
        super().__init__(answers.context, step, place)
        self.answers = answers
        self.redo = redo
        if isinstance(step, Clock) and not step.count:
            self.note = str(step.prompt)

    def press(self, at: int) -> Next:
        return self._give

    def _give(self, context: Context) -> Next:
        """Go on with the turn, asking whatever it did not ask the first time."""
        redo = self.redo
        if redo.changes_nothing(self.place):
            return BACK
        try:
            step = redo.give(self.place)
            if step is not None:
                return AskAgain(self.answers, redo, step, step.start)
            return Move(context.evening.fix, redo.fixed(self.answers.later), redo.fix())
        except Refused as refusal:
            context.warn(refusal)
        except Exception as error:
            context.warn(failure(context.match.game.name, error))
        return self.answers

    def push(self, at: int) -> Next:
        return self.answers


open_screen = Answers
