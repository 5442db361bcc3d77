"""The commonest kind of screen: a choice made with the dial."""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from pentimer.game.answers import place_of
from pentimer.output import layout
from pentimer.output.lights import BLUE
from pentimer.screens.base import Context, Screen, clamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pentimer.output.view import View
    from pentimer.screens.base import Next, Offer

_NOTE_ROWS = const(3)  # under the selection
_LONG_RANGE = const(200)  # in a longer one, a dial that is spun takes longer strides
STRIDES = (1, 1, 10, 10, 10, 100)  # by how many quick clicks came just before
_BRISK_MS = const(80)  # from one click to the next: this gets as far as the tens,
_FAST_MS = const(40)  # and only this to the hundreds


class Choice(Screen):
    """Offers `values`. A press gives the selected one to `take`."""

    note = worth = ""
    nobody = "Nobody"  # how None reads
    shows_place = False  # a list of words says that the dial has more
    colour = BLUE
    place = 0
    who: int | None = None  # the side that blinks
    seats: Sequence[int] = ()  # those of the values that stand for seats of the game in hand
    order: Sequence[Any] = ()  # a word's bar on the ring is its place here, or else in `values`
    _quick_clicks = _clicked_at = 0  # they count down for a dial that turns back

    def __init__(self, context: Context, values: Sequence[Any]) -> None:
        self.context = context
        self.values = values

    def select(self, value: object) -> None:
        if value in self.values:
            self.place = place_of(value, self.values)

    def take(self, value: Any) -> Next:
        """The table has chosen."""

    def press(self, at: int) -> Next:
        return self.take(self.values[self.place])

    def turn(self, clicks: int) -> None:
        """Numbers stop at their ends, and words come round."""
        place = self._spun(clicks) if self.spins() else self.place + clicks
        count = len(self.values)
        stops = self.is_ready or isinstance(self.values, range)
        self.place = clamp(place, 0, count - 1) if stops else place % count

    def spins(self) -> bool:
        values = self.values
        return isinstance(values, range) and len(values) > _LONG_RANGE and values.step == 1

    def _spun(self, clicks: int) -> int:
        """A long stride ends on a round number."""
        way = 1 if clicks > 0 else -1
        each_ms = ticks_diff(self.context.now, self._clicked_at) // abs(clicks)
        self._clicked_at = self.context.now
        most = 0 if not 0 <= each_ms <= _BRISK_MS else 2 if each_ms > _FAST_MS else 5
        quick = max(0, self._quick_clicks * way)
        value = self.values[self.place] * way
        for _ in range(abs(clicks)):
            quick = min(quick, most)
            value += STRIDES[quick] - value % STRIDES[quick]
            quick += 1
        self._quick_clicks = quick * way
        return int(value * way - self.values[0])

    def about(self, value: Any) -> str:
        """What is said under this value."""
        return self.note

    def offer(self) -> Offer:
        offer = super().offer()
        offer["place"] = self.place
        if self.spins():
            offer["numbers"] = self.values[0], self.values[-1]
        else:
            notes = [(value, self.about(value)) for value in self.values]
            offer["choices"] = [(self.label(v), "" if it == self.note else it) for v, it in notes]
        return offer

    def _is_number(self, value: object) -> bool:
        return type(value) is int and value not in self.seats

    def label(self, value: Any) -> str:
        if value in self.seats:
            return self.context.match.name(value)
        if isinstance(value, bool):
            return "Yes" if value else "No"
        if isinstance(self.values, range) and self.values[0] < 0 < value:
            return f"+{value}"
        return self.nobody if value is None else str(value)

    def light(self, view: View, value: Any) -> None:
        """A seat blinks, a number is a bar, and so is a word's place."""
        if value in self.seats:
            view.lights.show(self.colour, None, self.context.match.side(value))
            return
        if not self._is_number(value):
            value = 1 + (self.order.index(value) if self.order else self.place)
        view.lights.show(self.colour, value, self.who)

    def draw(self, view: View) -> None:
        value = self.values[self.place]
        self.light(view, value)
        word = self.label(value)
        note = self.about(value)
        rows = layout.wrap(self.worth, note)
        if len(rows) > _NOTE_ROWS:
            rows = layout.wrap(note or self.worth)
        if self.spins() and 0 < len(rows) < _NOTE_ROWS and not self._clicked_at:
            rows[1:] = ["Turn fast to go far"]
        if self.shows_place and len(rows) < 2:
            rows.append(f"{self.place + 1} of {len(self.values)} on the dial")
        is_large = self._is_number(value) and not rows
        layout.page(
            view,
            self.title,
            prompt=self.prompt,
            selection="" if is_large else word,
            number=layout.arrows(word) if is_large else "",
            rows=rows,
            left="press:" + self.press_does,
            right="push:" + self.push_does,
        )
