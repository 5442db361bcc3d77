"""The commonest kind of screen: a choice made with the dial."""

from __future__ import annotations

from pentimer.output import layout
from pentimer.output.lights import BLUE
from pentimer.screens.base import Context, Screen, clamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pentimer.output.view import View
    from pentimer.screens.base import Next

_NOTE_ROWS = 3  # under the selection


class Choice(Screen):
    """Offers `values`. A press gives the selected one to `take`."""

    title = prompt = note = worth = ""
    press_does = "ok"
    push_does = "back"
    nobody = "Nobody"  # how None reads
    shows_place = False  # a list of words says that the dial has more
    colour = BLUE
    place = 0
    who: int | None = None  # the chair that blinks
    seats: Sequence[int] = ()  # those of the values that stand for seats of the game in hand
    order: Sequence[Any] = ()  # a word's bar on the ring is its place here, or else in `values`

    def __init__(self, context: Context, values: Sequence[Any]) -> None:
        self.context = context
        self.values = values

    def select(self, value: object) -> None:
        if value in self.values:
            self.place = list(self.values).index(value)

    def take(self, value: Any) -> Next:
        """The table has chosen."""

    def press(self, at: int) -> Next:
        return self.take(self.values[self.place])

    def turn(self, clicks: int) -> None:
        """Numbers stop at their ends, and words come round."""
        place, count = self.place + clicks, len(self.values)
        stops = self.is_ready or isinstance(self.values, range)
        self.place = clamp(place, 0, count - 1) if stops else place % count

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
            view.lights.show(self.colour, None, self.context.match.chair(value))
            return
        if not self._is_number(value):
            value = 1 + (self.order.index(value) if self.order else self.place)
        view.lights.show(self.colour, value, self.who)

    def draw(self, view: View) -> None:
        value = self.values[self.place]
        self.light(view, value)
        word = self.label(value)
        rows = layout.wrap(self.worth + "\n" + self.note)
        if len(rows) > _NOTE_ROWS:
            rows = layout.wrap(self.note or self.worth)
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
