"""What a state of the controls is, and the commonest one: a choice made with the dial."""

from __future__ import annotations

from pentimer.font import LARGE, MEDIUM, SMALL
from pentimer.lights import BLUE
from pentimer.view import View, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from pentimer.app import App


def clamp(place: int, count: int) -> int:
    return max(0, min(place, count - 1))


class State:
    """By default a state discards presses and turns, and a push opens the menu."""

    running = False  # a clock runs
    tidy = False  # the next press may start one

    def __init__(self, app: App) -> None:
        self.app = app

    def tick(self, now: int) -> None:
        """Called on every pass of the loop."""

    def press(self) -> None:
        """The button was pressed, at `app.at`."""

    def turn(self, clicks: int) -> None:
        """The dial was turned; clockwise is positive."""

    def push(self) -> None:
        from pentimer.menu import Menu

        Menu(self.app, self).open()

    def draw(self, view: View) -> None:
        """Describe the state on a cleared view."""


class Choice(State):
    """Offers `values`: a press gives the selected one to `take`, and a push calls `back`.

    A range is a number, which stops at its ends. Any other list wraps.
    """

    colour = BLUE
    of_seats = False  # whether numbers among the values stand for seats
    who: int | None = None
    note = worth = ""
    push_does = "back"
    order: Sequence[Any] = ()  # a word's bar on the ring is its place here, or else in `values`

    def __init__(
        self,
        app: App,
        title: str,
        prompt: str,
        values: Sequence[Any],
        take: Callable[[Any], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self.title, self.prompt, self.values = title, prompt, values
        self.take, self.back = take, back
        self.place = 0

    def select(self, value: object) -> None:
        if value in self.values:
            self.place = list(self.values).index(value)

    def press(self) -> None:
        self.take(self.values[self.place])

    def turn(self, clicks: int) -> None:
        place, count = self.place + clicks, len(self.values)
        self.place = clamp(place, count) if isinstance(self.values, range) else place % count

    def push(self) -> None:
        self.back()

    def draw(self, view: View) -> None:
        value = self.values[self.place]
        who = [self.who] if self.who else []
        amount, font = None, MEDIUM
        if value is None or isinstance(value, (bool, str)):
            label = value if isinstance(value, str) else {None: "Nobody", 0: "No", 1: "Yes"}[value]
            amount = list(self.order or self.values).index(value) + 1
        elif self.of_seats:
            label, who = self.app.settings.name(value), [value]
        else:
            signed = isinstance(self.values, range) and value > 0 > self.values[0]
            label, amount = ("+" if signed else "") + str(value), value
            font = LARGE if len(label) <= 3 else MEDIUM
        note = wrap(self.note)
        top = 1 if len(note) > 2 else 2  # a long note squeezes the title
        view.write(0, self.title, MEDIUM if top == 2 else SMALL)
        view.write(top, self.prompt)
        view.lines(top + 3, note)
        view.select(top + 1, label, font)
        in_menu = self.colour == BLUE and not isinstance(self.values, range)
        count = f"{self.place + 1} of {len(self.values)}"  # a hint that the dial has more
        view.footer(count if in_menu else self.worth, self.push_does)
        view.lights.show(self.colour, amount, who)
