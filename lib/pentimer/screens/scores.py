"""The standings, and the end of a game."""

from __future__ import annotations

from pentimer.output import layout
from pentimer.output.font import RIGHT
from pentimer.output.layout import ROWS_A_PAGE, Row, pairs, ranked
from pentimer.output.lights import AMBER, GREEN
from pentimer.screens.base import HOME, TIMER, Context, Pages, Screen, clamp
from pentimer.screens.ready import rows_of, standings_pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pentimer.game.setup import Setup
    from pentimer.output.view import View
    from pentimer.screens.base import Next, Page

_PAGE_MS = 3000
_SUMMARY = -1  # the place on the dial that comes before the standings


def rows_of_wins(setup: Setup) -> list[Row]:
    """All who play or have won. One who sits out has no chair to blink."""
    people = enumerate(zip(setup.people(), setup.games_won()))
    rows = [Row(setup.chair_of(person), name, won, -won) for person, (name, won) in people]
    return [row for row in rows if row.number or row.total]


class Standings(Screen):
    """Some rows, best first and three at a time. The ring shows the marked one's total."""

    place = _first = 0

    def __init__(self, context: Context, rows: list[Row], heading: str = "Place") -> None:
        self.context = context
        self.rows = ranked(rows)
        self.heading = heading

    def press(self, at: int) -> Next:
        return TIMER if self.is_home else HOME

    def turn(self, clicks: int) -> None:
        self.place = clamp(self.place + clicks, self._first, len(self.rows) - 1)

    def draw(self, view: View) -> None:
        rows = self.rows
        row = rows[self.place]
        rank = [other.rank for other in rows].index(row.rank) + 1
        top = self.place - self.place % ROWS_A_PAGE
        marked = [
            ((RIGHT if place == self.place else " ") + name, total)
            for place, (name, total) in enumerate(pairs(rows, top, 1), top)
        ]
        layout.page(
            view,
            heading=f"{self.heading} {rank} of {len(rows)}" + (", away" if row.is_away else ""),
            pairs=marked,
            left="turn:more",
            right="push:menu" if self.is_home else "push:back",
        )
        view.lights.show(AMBER, row.total, row.number)


class Winners(Standings):
    """Names every winner, in turn with the standings and the games won. The dial takes over."""

    is_home = is_plain = True
    place = _first = _SUMMARY
    pages: Pages

    def __init__(self, context: Context) -> None:
        self.match = match = context.match
        super().__init__(context, rows_of(match))
        self.winners = self.rows[: len(match.winners())]
        self.total = self.winners[0].total if self.winners else sum(match.table.scores)

    def enter(self, at: int) -> None:
        self.pages = Pages(self.context, self._pages, _PAGE_MS)

    def tick(self, now: int) -> None:
        self.pages.tick(now)

    def _summary(self, top: int) -> Page:
        winners = self.winners
        if not self.match.counts():
            return {"heading": "Game over", "title": "No winner", "rows": ["No turn was finished."]}
        if not winners:
            return {"heading": "Game over", "title": "Together", "number": str(self.total)}
        if len(winners) == 1:
            return {"heading": "Winner", "title": winners[0].name, "number": str(self.total)}
        heading = f"Winners, on {self.total}"
        names = [(row.name, "") for row in winners[top : top + ROWS_A_PAGE]]
        return {"heading": heading + (" ..." if len(winners) > ROWS_A_PAGE else ""), "pairs": names}

    def _pages(self) -> Iterator[Page]:
        match = self.match
        for top in range(ROWS_A_PAGE, len(self.winners), ROWS_A_PAGE):
            yield self._summary(top)
        if match.counts():
            yield from standings_pages(match)
        if match.setup.results or match.setup.wins:
            rows = ranked(rows_of_wins(match.with_result()))
            for top in range(0, len(rows), ROWS_A_PAGE):
                yield {"heading": "Games won", "pairs": pairs(rows, top)}

    def draw(self, view: View) -> None:
        if self.place != _SUMMARY:
            super().draw(view)
            return
        view.lights.show(GREEN, self.total, *[row.number for row in self.winners])
        page = self.pages.page or self._summary(0)
        layout.page(view, left="press:timer", right="push:menu", **page)
