"""The screens on which the table answers a game's steps."""

from __future__ import annotations

from pentimer.output.lights import AMBER
from pentimer.rules import Clock, Number, Step
from pentimer.screens.base import MENU, Context, Move
from pentimer.screens.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.screens.base import Next


class Asking(Choice):
    """A step's choices, under the name of its seat."""

    colour = AMBER

    def __init__(self, context: Context, step: Step, place: int) -> None:
        super().__init__(context, step.choices)
        self.step = step
        self.place = place
        self.prompt = str(step.prompt)
        self.worth = str(step.worth)
        self.seats = step.seats
        if match := context.evening.match:
            self.title = match.name(step.who) if step.who else match.game.title
            self.who = step.who and match.side(step.who)
            if match.lineup.teams and step.who == match.table.leader_of_turn:
                self.title = f"{match.player(step.who)}, {self.title}"
        if isinstance(step, Clock) and step.seats:
            self.prompt = "Who got it?"
        elif isinstance(step, Clock):
            self.prompt = "How many?" if step.count else "What next?"
            self.nobody = "Out of time" if step.stop else "Go on"

    def take(self, value: Any) -> Next:
        move = Move(self.context.evening.answer, self.place)
        move.by_press = True
        return move


class Question(Asking):
    """A number, a yes or no, a word or a seat."""

    is_home = True

    def enter(self, at: int) -> None:
        match, seat = self.context.match, self.step.who
        table = match.table
        if isinstance(self.step, Number) and seat and table.winning != "nobody":
            self.worth = self.worth or f"total so far: {match.total(seat)}"
        each = table.place_in_each
        if each and seat in (each[0], None):
            self.note = f"{each[1]} more to ask" if each[1] else "Last to ask"
        # Where no Ready comes first, this is the way to the menu. And no slip may raise a flag.
        if table.turn_is_new or table.points_of_turn is None or match.has_fallen_flag():
            self.push_does = "menu"

    def push(self, at: int) -> Next:
        return MENU if self.push_does == "menu" else Move(self.context.evening.undo)
