"""The standings, and the end of a game."""

from __future__ import annotations

from micropython import const

from pentimer.game.party import LOST, TOGETHER
from pentimer.output import layout
from pentimer.output.font import RIGHT
from pentimer.output.layout import ROWS_A_PAGE, Row, pairs, ranked
from pentimer.output.lights import AMBER, GREEN
from pentimer.screens.base import (
    HOME,
    TIMER,
    Context,
    Pages,
    Screen,
    clamp,
    rows_of,
    standings_pages,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pentimer.game.party import Party, Result
    from pentimer.output.view import View
    from pentimer.screens.base import Next, Offer, Page

_PAGE_MS = const(3000)
_SUMMARY = const(-1)  # the place on the dial that comes before the standings
_TEAM_ROWS = const(6)


def rows_of_wins(party: Party) -> list[Row]:
    """All who play or have won. One who sits out has no side to blink."""
    names, won = party.names(), [person.wins for person in party.people]
    rows = [Row(party.lineup.side_of(one), names[one], n, -n) for one, n in enumerate(won)]
    return [row for row in rows if row.number or row.total]


def verdict(result: Result, otherwise: str) -> str:
    """For a game that ended alike for all."""
    if result.how == TOGETHER:
        return "All won" if result.winners else otherwise
    return "All lost" if result.how == LOST else otherwise if result.winners else "Draw"


class Standings(Screen):
    """Some rows, best first and three at a time. The ring shows the marked one's total.

    The dial goes on past them to any `teams`.
    """

    place = _first = 0

    def __init__(
        self, context: Context, rows: list[Row], heading: str = "Place", teams: Sequence[str] = ()
    ) -> None:
        self.teams = layout.wrap(*teams)
        self.context = context
        self.rows = ranked(rows)
        self.heading = heading

    def press(self, at: int) -> Next:
        return TIMER if self.is_home else HOME

    def turn(self, clicks: int) -> None:
        pages = (len(self.teams) + _TEAM_ROWS - 1) // _TEAM_ROWS
        self.place = clamp(self.place + clicks, self._first, len(self.rows) + pages - 1)

    def draw(self, view: View) -> None:
        rows = self.rows
        if self.place >= len(rows):
            teams = self.teams[(self.place - len(rows)) * _TEAM_ROWS :]
            layout.page(view, heading="Teams", rows=teams, left="turn:more", right="push:back")
            view.lights.show(AMBER)
            view.lights.glow()
            return
        row = rows[self.place]
        rank = [other.rank for other in rows].index(row.rank) + 1
        top = self.place - self.place % ROWS_A_PAGE
        marked = [
            ((RIGHT if place == self.place else " ") + name, total)
            for place, (name, total) in enumerate(pairs(rows, top, 1), top)
        ]
        heading = f"{self.heading} {rank} of {len(rows)}" + (", away" if row.is_away else "")
        layout.page(
            view,
            heading="Total" if row.name == "Together" and not row.number else heading,
            pairs=marked,
            left="turn:teams" if self.teams else "turn:more",
            right="push:menu" if self.is_home else "push:back",
        )
        view.lights.show(AMBER, row.total, row.number)


class Winners(Standings):
    """Names every winner, in turn with the standings and the games won. The dial takes over."""

    is_home = is_plain = True
    press_does = "timer"
    push_does = "menu"
    place = _first = _SUMMARY
    pages: Pages

    def __init__(self, context: Context) -> None:
        self.match = match = context.match
        super().__init__(context, rows_of(match))
        self.result = result = match.result()
        self.won = result.winners if result else []
        self.winners = [row for row in self.rows if row.number in self.won]
        self.total = self.rows[0].total

    def offer(self) -> Offer:
        offer = super().offer()
        offer["title"] = "Game over"
        offer["is_over"] = offer["is_final"] = True
        return offer

    def enter(self, at: int) -> None:
        self.pages = Pages(self.context, self._pages, _PAGE_MS)

    def tick(self, now: int) -> None:
        self.pages.tick(now)

    def _summary(self, top: int) -> Page:
        winners = self.winners
        if not self.result:
            return {"heading": "Game over", "title": "No winner", "rows": ["No turn was finished."]}
        if not (winners or self.result.how >= TOGETHER):
            return {"heading": "Game over", "title": "Draw", "rows": ["Nobody wins."]}
        # A game may declare its result without giving a point.
        total = str(self.total) if any([row.total for row in self.rows]) else ""
        if not winners:
            title = verdict(self.result, "Together")
            return {"heading": "Game over", "title": title, "number": total}
        if len(winners) == 1:
            return {"heading": "Winner", "title": winners[0].name, "number": total}
        is_level = total and winners[-1].total == self.total
        heading = "Winners, on " + total if is_level else "Winners"
        names = [(row.name, "") for row in winners[top : top + ROWS_A_PAGE]]
        return {"heading": heading + (" ..." if len(winners) > ROWS_A_PAGE else ""), "pairs": names}

    def _pages(self) -> Iterator[Page]:
        match = self.match
        for top in range(ROWS_A_PAGE, len(self.winners), ROWS_A_PAGE):
            yield self._summary(top)
        if self.result and self.result.how < TOGETHER:
            yield from standings_pages(match)
        if match.party.results or any([one.wins for one in match.party.people]):
            rows = ranked(rows_of_wins(match.with_result()))
            for top in range(0, len(rows), ROWS_A_PAGE):
                yield {"heading": "Games won", "pairs": pairs(rows, top)}

    def draw(self, view: View) -> None:
        if self.place != _SUMMARY:
            super().draw(view)
            return
        view.lights.show(GREEN, self.total, *self.won)
        page = self.pages.page or self._summary(0)
        layout.page(view, left="press:timer", right="push:menu", **page)


def open_screen(context: Context) -> Standings:
    return Standings(context, rows_of(context.match), teams=context.match.party.teams())
