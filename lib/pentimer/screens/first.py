"""Who goes first: a side that the table names, or one that a spin of the ring picks."""

from __future__ import annotations

from micropython import const

from pentimer.countdown import Deadline
from pentimer.game.party import label_sides
from pentimer.output import layout
from pentimer.output.lights import BLUE, GREEN, pixel
from pentimer.output.view import GO, View
from pentimer.screens.base import BACK, Context, Screen
from pentimer.screens.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Next, Offer

_FASTEST_MS = const(20)
_SLOWEST_MS = const(260)
_RESULT_MS = const(1500)
_PRIME = const(997)  # so that a loop that runs on a regular beat favours no side


class First(Choice):
    prompt = "Who goes first?"
    is_chosen = False

    def __init__(self, context: Context, title: str) -> None:
        party = context.evening.draft
        assert party
        super().__init__(context, label_sides(party.lineup, party.names()) + ["Random"])
        self.lineup = party.lineup
        self.title = title
        self.place = party.lineup.first - 1

    def tick(self, now: int) -> Next:
        return BACK if self.is_chosen else None  # the spin comes back by way of this screen

    def offer(self) -> Offer:
        offer = super().offer()
        offer["party"] = self.context.evening.draft
        return offer

    def press(self, at: int) -> Next:
        lineup = self.lineup
        if self.place < lineup.seats:
            lineup.first = self.place + 1
            return BACK
        # No hand can aim a press at a millisecond, and a recorded game replays the same.
        lineup.first = at % _PRIME % lineup.seats + 1
        self.is_chosen = True
        return Spin(self.context, lineup.first, self.values[lineup.first - 1])

    def light(self, view: View, value: object) -> None:
        if self.place < self.lineup.seats:
            view.lights.show(BLUE, None, self.place + 1)
        else:
            view.lights.show(BLUE, 1)


class Spin(Screen):
    """A pixel runs round the ring, slows, and stops on the chosen side. Any input cuts it short."""

    def __init__(self, context: Context, first: int, name: str) -> None:
        self.context = context
        self.first = first
        self.name = name
        self.steps_left = 2 * self.context.view.lights.pixels + self.first
        self._next_step = Deadline()

    def enter(self, at: int) -> None:
        self._next_step.set(at, 0)

    def tick(self, now: int) -> Next:
        if not self._next_step.expires(now):
            return None
        if not self.steps_left:
            return BACK
        self._next_step.set(now, max(_FASTEST_MS, _SLOWEST_MS * 2 // self.steps_left))
        self.steps_left -= 1
        if not self.steps_left:
            self._next_step.set(now, _RESULT_MS)
            self.context.view.play(GO)
        self.context.stale = True
        return None

    def press(self, at: int) -> Next:
        return BACK

    push = press

    def turn(self, clicks: int) -> Next:
        return BACK

    def draw(self, view: View) -> None:
        lights = view.lights
        if self.steps_left:
            name = "..."
            lights.show(GREEN)
            lights.beats = [pixel((self.first - 1 - self.steps_left) % lights.pixels + 1)]
        else:
            name = self.name
            lights.show(GREEN, None, self.first)
        layout.page(view, "First", prompt="", pairs=[(name, "")], left="press:ok")


open_screen = First
