"""A game's clock at Ready."""

from __future__ import annotations

from micropython import const

from pentimer.countdown import Countdown
from pentimer.game.answers import place_of
from pentimer.output import layout
from pentimer.rules import Clock
from pentimer.screens.base import Context, Move, Pages, clamp, rows_of, standings_pages
from pentimer.screens.clock import Ready, Running

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pentimer.output.view import View
    from pentimer.screens.base import Next, Page

_PAGE_MS = const(2000)
SMALL_ROWS = 5  # between the title and the bottom line
_PRIME = const(997)  # so that a loop that runs on a regular beat favours no length


class GameClock(Ready):
    """Left alone, it pages through large type, which the whole table can read."""

    is_of_game = True
    pages: Pages

    def __init__(self, context: Context, step: Clock) -> None:
        """A clock that follows on starts from here, so the rest waits for `enter`."""
        self.context = context
        self.evening = context.evening
        self.step = step
        self.match = match = context.match
        self.title = match.player(step.who) if step.who else match.game.title
        self.who = step.who and match.side(step.who)
        self.is_hidden = isinstance(step.seconds, (tuple, list))
        self._extra = match.with_extra_time(step.who, step.working)
        self._tenth_ms = 150 if self._extra else 100  # extra time is half as much again

    def enter(self, at: int) -> None:
        if self._is_on_dial():
            lengths = self.context.settings.presets + [self.match.game.seconds]
            self.set_dial(lengths, self.evening.seconds)
        else:
            self.set_dial([], self._seconds())
        self.pages = Pages(self.context, self._pages, _PAGE_MS)
        self._rows: list[list[str]] = []

    def _is_on_dial(self) -> bool:
        return not (self.step.seconds or self.step.banks)

    def label(self, value: int) -> str:
        """As long as it would run, with any extra time."""
        return super().label((value * self._tenth_ms + 99) // 100)

    def tick(self, now: int) -> None:
        self.pages.tick(now)
        Ready.tick(self, now)

    def turn(self, clicks: int) -> None:
        super().turn(clicks)
        self.pages.restart()
        if self._is_on_dial():
            self.evening.seconds = self.values[self.place]

    def wind(self, at: int) -> Countdown:
        """With extra time, whole seconds stay whole, and are rounded up."""
        seconds = self.step.seconds or self.evening.seconds
        if isinstance(seconds, int):
            return Countdown((seconds * self._tenth_ms + 99) // 100 * 1000)
        low, high = seconds if isinstance(seconds, (tuple, list)) else (seconds, seconds)
        # No hand can aim a press at a millisecond, and a recorded game replays the same.
        more = round(10 * (high - low)) * (at % _PRIME * 389 % _PRIME) // (_PRIME - 1)
        return Countdown((round(10 * low) + more) * self._tenth_ms // 100 * 100)

    def _seconds(self) -> int:
        return self.wind(0).seconds_left()

    def as_answered(self, tenths: int) -> Countdown:
        """The clock that gave an answer with so much left."""
        return self.wind(0).go_to(tenths * self._tenth_ms)

    def press(self, at: int) -> Next:
        if self.evening.has_new_length():
            self.evening.keep()
        return self.run(self.wind(at))

    def run(self, countdown: Countdown) -> Running:
        self.evening.taken_back = []
        return Running(self, countdown)

    def answer(self, value: object, countdown: Countdown, was_stopped: bool) -> Move:
        """The game hears of the time left without extra time, so that it is never added twice."""
        left_ms, tenth_ms = countdown.shown_ms(), self._tenth_ms
        tenths = left_ms and max(1, (left_ms + tenth_ms // 2) // tenth_ms)
        place = place_of(value, self.step.choices)
        move = Move(self.evening.answer, place, tenths, countdown if was_stopped else None)
        move.by_press = was_stopped or self.step.asks
        return move

    def time_up(self, countdown: Countdown) -> Next:
        return (
            self.halted(countdown, True) if self.step.asks else self.answer(None, countdown, False)
        )

    def _notes(self) -> list[str]:
        """What is not as usual."""
        match = self.match
        notes = []
        if match.lineup.teams and self.step.who:
            notes.append("for " + match.name(self.step.who))
        if self._extra:
            names = ", ".join([match.names[person] for person in self._extra])
            fits = len(names) <= 9 or len(self._extra) == 1
            notes.append("Extra time: " + (names if fits else f"{len(self._extra)} people"))
        if self.is_hidden:
            notes.append("Its length is secret")
        return notes

    def _usually(self) -> str:
        return f"Usually {self.match.game.seconds} s"

    def _is_unusual(self) -> bool:
        return self._is_on_dial() and self.evening.seconds != self.match.game.seconds

    def _length(self, unit: str) -> str:
        return "?" if self.is_hidden else layout.duration(self._seconds(), unit)

    def _pages(self) -> Iterator[Page]:
        """Each gain, the standings, who has extra time, and who is next."""
        self._rows = []
        match = self.match
        for row in rows_of(match):
            if row.gain:
                yield {"title": row.name, "number": f"{row.gain:+d}"}
        if match.table.turns_done or any(match.table.scores):
            yield from standings_pages(match)
        for person in match.lineup.playing():
            if match.party.people[person].has_extra:
                yield {"title": match.names[person], "rows": ["has extra time"]}
        notes = self._notes() + ([self._usually()] if self._is_unusual() else [])
        notes += layout.wrap(self.step.worth)
        if self.context.view.sound == "off":
            notes.append("Sound is off")
        who = [(self.title, ""), (self._length(" s"), "")]
        for top in range(0, len(notes) or 1, 2):
            yield {"heading": "Next", "pairs": who, "rows": notes[top : top + 2]}

    def draw(self, view: View) -> None:
        self.light(view, None)
        layout.page(view, left="press:start", right="push:menu", **self.pages.page or self._page())

    def _page(self) -> Page:
        prompt = self.step.prompt
        if not self._rows:  # without and with the usual length, so that a click is quick
            room = SMALL_ROWS - clamp(len(layout.wrap(prompt)), 1, layout.PROMPT_ROWS)
            totals = self._totals()
            self._rows = [self._small_rows(totals, room, foot) for foot in ([], [self._usually()])]
        dial = layout.arrows(str(self._seconds())) if self._is_on_dial() else self._length("s")
        aside = "+" + dial if self._extra else dial
        rows = self._rows[self._is_unusual()]
        return {"title": self.title, "aside": aside, "prompt": prompt, "rows": rows}

    def _totals(self) -> list[layout.Row]:
        return rows_of(self.match)

    def _small_rows(self, rows: list[layout.Row], room: int, foot: list[str]) -> list[str]:
        """The totals of all, or of the best if there are too many. The rest get what they leave."""
        spare = max(0, room - (len(rows) + 1) // 2)
        notes = self._notes()[:spare]
        foot = foot[: spare - len(notes)]
        room -= len(notes + foot)
        totals = layout.grid(rows if len(rows) <= 2 * room else layout.ranked(rows), room)
        worth = layout.wrap(self.step.worth)
        # In the place of the worth, the foot leaves the totals where they are.
        return notes + (worth + totals + foot if len(totals + worth) <= room else foot + totals)
