"""Shows totals: the grid at Ready, the standings and the winners."""

from __future__ import annotations

from pentimer.font import LARGE, MEDIUM, RIGHT
from pentimer.lights import AMBER, GREEN
from pentimer.states import State, clamp
from pentimer.view import COLUMNS, View, spread, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.app import App
    from pentimer.match import Match
    from pentimer.rules import Table


def totals(table: Table, points: dict[int, int]) -> list[str]:
    """Every seat's total in four small lines, with the `points` it has just gained."""
    seats = len(table.scores)
    across = (seats + 3) // 4
    cells = []
    for seat in range(1, seats + 1):
        total = str(table.scores[seat - 1])
        here = seat in table.present
        gain = "away" if not here else f"{points[seat]:+d}" if points.get(seat) else ""
        if across == 1:
            cell = spread(table.name(seat), f"{gain} {total:>4}")
        elif across == 2:
            cell = f"{seat}:{total:<3} {gain:<4}"[:10] + " "
        else:  # no room for both: it shows the points if it is given any
            shown = (gain or "-") if points else total
            cell = f"{seat:>2}" + (":" if here else "z") + f"{shown:<4}"
        cells.append(cell)
    down = (seats + across - 1) // across
    return [("".join(cells[row::down]) + " " * COLUMNS)[:COLUMNS] for row in range(down)]


class Scores(State):
    """The standings, three seats at a time. The ring shows the marked one's total."""

    push_does = "back"

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.place = 0
        self.on_press: State = app.timer
        self.on_push = app.state

    def press(self) -> None:
        self.app.go(self.on_press)

    def turn(self, clicks: int) -> None:
        self.place = clamp(self.place + clicks, len(self.match.table.scores))

    def push(self) -> None:
        self.app.go(self.on_push)

    def draw(self, view: View) -> None:
        table, standings = self.match.table, self.match.standings()
        seat = standings[self.place]
        total = table.scores[seat - 1]
        rank = 1 + len([score for score in table.scores if score > total])
        view.write(
            0, f"Place {rank} of {len(standings)}" + ("" if seat in table.present else ", away")
        )
        top = self.place // 3 * 3
        for row, other in enumerate(standings[top : top + 3]):
            name = (RIGHT if other == seat else " ") + table.name(other)
            view.write(1 + 2 * row, spread(name, str(table.scores[other - 1]), 16), MEDIUM)
        view.focus = 1 + 2 * (self.place - top)
        view.footer("turn:more", self.push_does)
        view.lights.show(AMBER, total, [seat])


class Winners(Scores):
    """Names every winner; the dial scrolls on into the standings."""

    push_does = "menu"

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self.place = -1

    def turn(self, clicks: int) -> None:
        self.place = clamp(self.place + 1 + clicks, len(self.match.table.scores) + 1) - 1

    def push(self) -> None:
        State.push(self)

    def draw(self, view: View) -> None:
        if self.place >= 0:
            super().draw(view)
            return
        table, winners = self.match.table, self.match.winners()
        best = max(table.scores)
        names = [table.name(seat) for seat in winners]
        if len(winners) == 1:
            view.write(0, "Winner")
            view.write(1, names[0], MEDIUM)
            view.write(3, str(best), LARGE)
        elif len(winners) <= 3:
            view.write(0, f"Winners, on {best}")
            for row, name in enumerate(names):
                view.write(1 + 2 * row, name, MEDIUM)
        else:
            view.write(0, f"Winners, on {best}", MEDIUM)
            lines = wrap(", ".join([name.replace(" ", "\0") for name in names]))
            if len(lines) > 5:
                lines = wrap("Seats " + ", ".join([str(seat) for seat in winners]))
            view.lines(2, [line.replace("\0", " ") for line in lines])
        view.footer("turn:scores", "menu")
        view.lights.show(GREEN, best, winners)
