"""Evening: the games won, each finished game, and the way to a new evening."""

from __future__ import annotations

from pentimer.game.party import LOWEST, TOGETHER, label_sides
from pentimer.output import layout
from pentimer.output.layout import Row
from pentimer.output.lights import BLUE
from pentimer.screens.base import Context, Open
from pentimer.screens.choice import Choice
from pentimer.screens.scores import Standings, rows_of_wins, verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.output.view import View
    from pentimer.screens.base import Next

_NEW_EVENING = "New evening"


class Results(Choice):
    """Each entry shows whoever is at its top, and a press shows everyone."""

    def __init__(self, context: Context) -> None:
        self.party = context.evening.party_now()
        self.games = sorted(self.party.results)
        super().__init__(
            context, ["Games won"] + [f"Game {n}" for n in self.games] + [_NEW_EVENING]
        )
        self.title = "Evening"
        self._names = self.party.names()

    def _rows(self) -> list[Row]:
        if self.place == 0:
            return rows_of_wins(self.party)
        result = self.party.result(self.games[self.place - 1])
        if result.how >= TOGETHER:
            return [Row(0, "Together", sum(result.totals), 0)]
        sign = 1 if result.how == LOWEST else -1
        return [
            Row(side, name, total, (side not in result.winners, sign * total))
            for side, (name, total) in enumerate(
                zip(label_sides(result, self._names), result.totals), 1
            )
        ]

    def take(self, value: str) -> Next:
        if value == _NEW_EVENING:
            return Open("new_evening")
        rows = self._rows()
        return (
            Standings(self.context, rows, "Place" if self.place else "Wins: place")
            if rows
            else None
        )

    def draw(self, view: View) -> None:
        value = self.values[self.place]
        title = "Evening"
        best: list[Row] = []
        note = "Clears the results"
        if self.place == 0:
            rows = layout.ranked(self._rows())
            best = [row for row in rows if row.total and row.total == rows[0].total]
            note = "" if best else "None yet"
        elif value != _NEW_EVENING:
            result = self.party.result(self.games[self.place - 1])
            rows = layout.ranked(self._rows())
            title = result.title
            best = [row for row in rows if row.number in result.winners or not row.number]
            note = verdict(result, "" if result.how == TOGETHER else "won")
        if len(best) > 1:
            note = f"shared with {len(best) - 1} more"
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


open_screen = Results
