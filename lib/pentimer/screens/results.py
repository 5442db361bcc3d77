"""Evening: the games won, each finished game, and the way to a new evening."""

from __future__ import annotations

from pentimer.game.setup import Result, label_chairs
from pentimer.output import layout
from pentimer.output.layout import Row
from pentimer.output.lights import BLUE
from pentimer.screens.ask import Confirm
from pentimer.screens.base import Context, Move
from pentimer.screens.choice import Choice
from pentimer.screens.scores import Standings, rows_of_wins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.output.view import View
    from pentimer.screens.base import Next

_NEW_EVENING = "New evening"


class Results(Choice):
    """Each entry shows whoever is at its top, and a press shows everyone."""

    def __init__(self, context: Context) -> None:
        self.table = table = context.evening.table()
        games = [f"Game {table.shed + n + 1}" for n in range(len(table.results))]
        super().__init__(context, ["Games won"] + games + [_NEW_EVENING])
        self._people = table.people()

    def _result(self) -> Result:
        return Result(*self.table.results[self.place - 1])

    def _rows(self) -> list[Row]:
        if self.place == 0:
            return rows_of_wins(self.table)
        result = self._result()
        totals, winners = result.totals, result.winners
        sign = 1 if winners and totals[winners[0] - 1] < max(totals) else -1  # the lowest may win
        names = label_chairs(result, self._people)
        return [
            Row(chair, name, total, (chair not in winners, sign * total))
            for chair, (name, total) in enumerate(zip(names, totals), 1)
        ]

    def take(self, value: str) -> Next:
        context = self.context
        if value != _NEW_EVENING:
            return Standings(context, self._rows(), "Place" if self.place else "Wins: place")
        match = context.evening.match
        note = f"It ends {match.game.title}" if match and match.step is not None else ""
        clear = Move(context.evening.clear())
        return Confirm(context, value, "Clear all results?", note + "\nThere is no undo", clear)

    def draw(self, view: View) -> None:
        value = self.values[self.place]
        title = "Evening"
        best: list[Row] = []
        note = "Clears the results"
        if value != _NEW_EVENING:
            rows = layout.ranked(self._rows())
            best = [row for row in rows if row.rank == rows[0].rank]
            note = f"shared with {len(best) - 1} more" if len(best) > 1 else ""
            if self.place:
                result = self._result()
                title, note = result.title, note or "won"
                if not result.winners:
                    best, note = [Row(0, "Together", sum(result.totals), 0)], ""
            elif not rows[0].total:
                best, note = [], "None yet"
        layout.page(
            view,
            title,
            selection=value,
            pairs=layout.pairs(best, 0)[:1],
            rows=[note],
            left="press:ok" if value == _NEW_EVENING else "press:all",
            right="push:back",
        )
        view.lights.show(BLUE, self.place + 1, *[row.number for row in best])
