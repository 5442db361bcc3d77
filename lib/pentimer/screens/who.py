"""Lists of people on the dial: to ask for one, to put some in or out, or to give extra time."""

from __future__ import annotations

from collections import namedtuple

from pentimer.game.party import AWAY, HERE, Party, label_sides
from pentimer.output.lights import BLUE
from pentimer.screens.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from pentimer.output.view import View
    from pentimer.screens.base import Context, Next, Offer


WholeSide = namedtuple("WholeSide", ["side"])  # stands for one on a dial whose numbers are persons


class People(Choice):
    """Its values are persons, sides and words. Whoever plays has their side blinking."""

    prompt = "Who?"
    by_seat = True  # whether somebody with no name is called by their seat

    def __init__(self, context: Context, party: Party, values: Sequence[Any]) -> None:
        super().__init__(context, values)
        self.party = party

    def enter(self, at: int) -> None:
        self.names = self.party.names(self.by_seat)
        self.labels = label_sides(self.party.lineup, self.names)

    def offer(self) -> Offer:
        offer = super().offer()
        offer["party"] = self.party
        return offer

    def _is_number(self, value: object) -> bool:
        return False

    def label(self, value: Any) -> str:
        if isinstance(value, WholeSide):
            return str(self.labels[value.side - 1])
        return value if isinstance(value, str) else self.names[value]

    def light(self, view: View, value: Any) -> None:
        """The bar is a person's place in their team, or their chair if they have no side."""
        lineup = self.party.lineup
        if isinstance(value, WholeSide):
            view.lights.show(BLUE, None, value.side)
        elif side := lineup.side_of(value):
            place = lineup.sides[side - 1].people.index(value) + 1
            view.lights.show(BLUE, place if lineup.teams else None, side)
        else:
            view.lights.show(BLUE, self._chair(value))

    def _chair(self, value: Any) -> int:
        """Somebody new has none, and shows as 0."""
        listed = self.party.those(HERE, AWAY)
        return listed.index(value) + 1 if value in listed else 0


class AskWho(People):
    def __init__(
        self,
        context: Context,
        party: Party,
        title: str,
        values: Sequence[Any],
        then: Callable[[Any], Next],
    ) -> None:
        super().__init__(context, party, values)
        self.title = title
        self.then = then

    def take(self, value: Any) -> Next:
        return lambda _: self.then(value)


class WhoPlays(People):
    """Everyone, in their chairs. A press puts one in or out, and the ring glows if they are in."""

    title = "Who plays"
    push_does = "done"
    by_seat = False

    def about(self, value: int) -> str:
        side = self.party.lineup.side_of(value)
        if side and self.party.lineup.teams:
            team = self.party.lineup.sides[side - 1].name or f"Team {side}"
            return f"Is in {team}.\nPress to sit out."
        out = "Is away" if self.party.people[value].status == AWAY else "Sits out"
        return "Plays.\nPress to sit out." if side else out + ".\nPress to play."

    def take(self, value: int) -> Next:
        from pentimer.game.seating import put_in_or_out

        return lambda _: put_in_or_out(self.party, value)

    def light(self, view: View, value: int) -> None:
        side = self.party.lineup.side_of(value)
        view.lights.show(BLUE, self._chair(value), side)
        if side:
            view.lights.glow()

    def draw(self, view: View) -> None:
        lineup = self.party.lineup
        self.prompt = f"Playing: {len(lineup.playing())} of {len(self.values)}"
        self.press_does = "out" if lineup.side_of(self.values[self.place]) else "in"
        super().draw(view)


class ExtraTime(People):
    """`then` is told what has become of the person."""

    title = "Extra time"

    def __init__(self, context: Context, party: Party, then: Callable[[str], Next]) -> None:
        super().__init__(context, party, party.lineup.playing())
        self.then = then

    def about(self, value: int) -> str:
        has_it = self.party.people[value].has_extra
        return "has it now. Press for normal time." if has_it else "Press for half as long again."

    def take(self, value: int) -> Next:
        person = self.party.people[value]
        person.has_extra = not person.has_extra
        has = "extra time: half as long again" if person.has_extra else "normal time"
        return self.then(f"{self.names[value]}\nnow has {has}.")

    def light(self, view: View, value: int) -> None:
        super().light(view, value)
        if self.party.people[value].has_extra:
            view.lights.glow()


def open_screen(context: Context, entry: str) -> People:
    """Before `Start`."""
    party = context.evening.draft
    assert party
    if entry == WhoPlays.title:
        return WhoPlays(context, party, party.those(HERE, AWAY))
    return ExtraTime(context, party, lambda _: None)
