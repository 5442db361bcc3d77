"""Says who sits where: somebody else, a name that the device knows, or one that is spelt."""

from __future__ import annotations

from pentimer.accents import plain
from pentimer.game.party import AWAY, GONE, HERE, Party, Side, listing
from pentimer.screens.base import BACK, HOME, Context, Move
from pentimer.screens.choice import Choice
from pentimer.screens.who import People, WholeSide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pentimer.output.view import View
    from pentimer.screens.base import Next, Offer

_NO_NAME, _SPELL, _SOMEONE_NEW = range(-3, 0)  # after the names in a list of them


def _spell(who: int | None, then: Callable[[str], Next]) -> Next:
    def spell(context: Context) -> Next:
        from pentimer.screens.spell import Spell

        return Spell(context, who, then)

    return spell


class Seats(People):
    """Everyone who plays, and then any teams. In a game, `then` follows each change."""

    title = "Seats"
    prompt = ""

    def __init__(self, context: Context, party: Party, then: Callable[[], Next] | None) -> None:
        super().__init__(context, party, [])
        self.then = then

    def enter(self, at: int) -> None:
        super().enter(at)
        lineup = self.party.lineup
        teams = [WholeSide(side + 1) for side in range(len(lineup.sides)) if lineup.teams]
        self.values = lineup.playing() + teams

    def changed(self) -> Next:
        return self.then() if self.then else self

    def about(self, value: Any) -> str:
        if isinstance(value, WholeSide):
            return f"Team {value.side}. Press to name it."
        side = self.party.lineup.side_of(value)
        place = f"In {self.labels[side - 1]}" if self.party.lineup.teams else f"Seat {side}"
        return place + ". Press to change who sits here."

    def take(self, value: Any) -> Next:
        if isinstance(value, WholeSide):
            return _spell(value.side, lambda name: self._name_team(value.side, name))
        return WhichName(self, value)

    def _name_team(self, side: int, name: str) -> Next:
        team = self.party.lineup.sides[side - 1]
        if name and name in self.labels and name != team.name:
            self.context.warn(f"Another team is called {name}.")
            return self
        self.party.lineup.put(side, Side(team.people, name, team.turned, team.joined))
        return self.changed()


class WhichName(People):
    """Who takes a person's place: another person, or a name from another evening.

    One who has a place already swaps with them. Only `Spell` keeps the person, and corrects them.
    """

    prompt = "Who sits here?"
    shows_place = True

    def __init__(self, seats: Seats, person: int) -> None:
        party = seats.party
        lineup = party.lineup
        # In a game, points go with the seat: so nobody else who has one is offered.
        is_fixed = seats.then and not lineup.teams
        known = party.sitting_out(HERE, AWAY) + ([person] if is_fixed else lineup.playing())
        known = [one for one in party.chairs if one in known]
        named = [one for one in known if party.people[one].name or lineup.teams]
        taken = [listing(party.people[one].name) for one in set(known + lineup.playing())]
        spelt = [name for name in seats.context.evening.store.spelt if listing(name) not in taken]
        values: list[Any] = named + sorted(spelt) + [_NO_NAME, _SPELL, _SOMEONE_NEW]
        super().__init__(seats.context, party, values)
        self.who = lineup.side_of(person)
        self.title = seats.labels[self.who - 1] if lineup.teams else f"Seat {self.who}"
        self.person = person
        self.of = seats
        self.select(_NO_NAME)
        self.select(person)

    def enter(self, at: int) -> None:
        self.names, self.labels = self.of.names, self.of.labels

    def label(self, value: Any) -> str:
        no_name = "No name" if self.party.lineup.teams else self.title
        words = {_NO_NAME: no_name, _SPELL: "Spell", _SOMEONE_NEW: "Someone new"}
        return words.get(value) or super().label(value)

    def offer(self) -> Offer:
        """`Seat 2` may also be what the screen calls somebody."""
        offer = super().offer()
        offer["choices"][self.values.index(_NO_NAME)] = "No name", ""
        return offer

    def about(self, value: Any) -> str:
        if value == _SPELL and self.party.people[self.person].name:
            return f"Correct the spelling of {self.names[self.person]}"
        return "Spell a newcomer" if value == _SOMEONE_NEW else ""

    def light(self, view: View, value: Any) -> None:
        Choice.light(self, view, value)

    def take(self, value: Any) -> Next:
        if value in (_SPELL, _SOMEONE_NEW):
            then = self._name if value == _SPELL else self._seat_new
            return _spell(self.who, lambda name: self._spelt(name, then))
        if value == _NO_NAME and self.of.then:  # in a game, nobody new has sat down
            return lambda _: self._name("")
        if value == _NO_NAME or isinstance(value, str):
            return lambda _: self._call("" if value == _NO_NAME else value)
        return lambda _: self._seat(value)

    def _spelt(self, name: str, then: Callable[[str], Next]) -> Next:
        def keep(context: Context) -> Next:
            context.evening.keep_name(name)
            return then(name)

        return keep if name else BACK

    def _had_name(self) -> bool:
        """One that was given in this set-up is only a first try, and stands for nobody else."""
        people = self.context.evening.party.people
        return self.person < len(people) and bool(people[self.person].name)

    def _gone(self, name: str) -> list[int]:
        """One who has gone, and comes back under the same name, is the same person."""
        gone = self.party.sitting_out(GONE)
        return [one for one in gone if name and plain(self.party.people[one].name) == plain(name)]

    def _call(self, name: str) -> Next:
        return self._seat_new(name) if self._had_name() or self._gone(name) else self._name(name)

    def _name(self, name: str) -> Next:
        self.party.people[self.person].name = name
        return self.of.changed()

    def _seat_new(self, name: str) -> Next:
        from pentimer.game.people import new_person

        gone = self._gone(name)
        return self._seat(gone[0] if gone else new_person(self.party, name, self.person))

    def _seat(self, other: int) -> Next:
        from pentimer.game.people import give_place

        match = self.context.evening.match
        in_play = match and self.of.then and match.step is not None
        turns_done = match.table.turns_done if match and in_play else 0
        if other != self.person:
            give_place(self.party, self.person, other, turns_done)
        return self.of.changed()


def open_screen(context: Context, in_game: bool = False) -> Seats:
    evening = context.evening
    if evening.draft and not in_game:
        return Seats(context, evening.draft, None)
    party = evening.party.copy()

    def save(context: Context) -> Next:
        is_changed = party.difference(evening.party)
        return Move(evening.change_people, "Name", party) if is_changed else HOME

    return Seats(context, party, lambda: save)
