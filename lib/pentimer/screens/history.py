"""History: the finished turns, and who got what in each."""

from __future__ import annotations

from micropython import const

from pentimer.game.history import Turn, finished_turns
from pentimer.output import layout
from pentimer.output.layout import Row
from pentimer.output.lights import BLUE
from pentimer.screens.base import Context, Open
from pentimer.screens.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.output.view import View
    from pentimer.screens.base import Next

_NEAR = const(16)  # turns that are kept at once


class Turns(Choice):
    """The latest comes first. Only those near the dial are worked out."""

    title = "History"
    press_does = "fix"

    def __init__(self, context: Context) -> None:
        super().__init__(context, range(context.match.table.turns_done, 0, -1))
        self._near: dict[int, Turn] = {}

    def _selected(self) -> Turn:
        number = self.values[self.place]
        if number not in self._near:
            top = self.place - self.place % _NEAR
            near = self.values[top : top + _NEAR]
            self._near = {n: Turn(n, 0, 0, {}) for n in near}  # for any that asked nothing
            for turn in finished_turns(self.context.match):
                if turn.number in self._near:
                    self._near[turn.number] = turn
                if turn.number >= near[0]:
                    break
        return self._near[number]

    def turn(self, clicks: int) -> None:
        self.place = (self.place + clicks) % len(self.values)

    def label(self, value: int) -> str:
        return f"Turn {value}"

    def take(self, value: int) -> Next:
        return Open("fixing", self._selected())

    def draw(self, view: View) -> None:
        match = self.context.match
        turn = self._selected()
        view.lights.clear()
        gainers = [seat for seat in match.seats if turn.points.get(seat)]
        gains = [Row(match.side(seat), match.name(seat), turn.points[seat], 0) for seat in gainers]
        layout.page(
            view,
            heading="Led by " + match.name(turn.leader) if turn.leader else "Nothing was asked",
            selection=self.label(turn.number),
            rows=layout.grid(gains, 4, "{:+d}") or ["Nobody scored"],
            left="press:fix",
            right="push:back",
        )
        view.lights.show(BLUE, turn.number, turn.leader and match.side(turn.leader))


open_screen = Turns
