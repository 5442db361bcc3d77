"""Says who sits where: someone whom the table knows, a plain number, or a name that is spelt."""

from __future__ import annotations

from pentimer.accents import LONGEST_NAME
from pentimer.game import seating
from pentimer.game.setup import Setup
from pentimer.output.lights import BLUE
from pentimer.screens.base import BACK, Context
from pentimer.screens.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pentimer.output.view import View
    from pentimer.screens.base import Next

_DONE = "Done"
_SPACE = "Space"
_LETTERS = [_DONE] + list("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + [_SPACE, "-", "'"]


class People(Choice):
    """Some of a set-up's persons, by name. Their chair blinks."""

    setup: Setup
    people: list[int]

    def enter(self, at: int) -> None:
        names = self.setup.people()
        self.values: list[str] = [names[person] for person in self.people]

    def light(self, view: View, value: object) -> None:
        """In a team, the bar is the person's place among its members."""
        person = self.people[self.place]
        chair = self.setup.chair_of(person)
        team = self.setup.members[chair - 1] if chair else self.people
        place = team.index(person) + 1 if self.setup.teams or not chair else None
        view.lights.show(BLUE, place, chair)


class Seats(People):
    """Everyone who plays, and then any teams. In a game, `then` follows each change."""

    title = "Seats"

    def __init__(self, context: Context, setup: Setup, then: Callable[[], Next] | None) -> None:
        self.context = context
        self.setup = setup
        self._then = then

    def enter(self, at: int) -> None:
        self.people = self.setup.playing()
        super().enter(at)
        self.labels = self.setup.labels()
        if self.setup.teams:
            self.values += self.labels

    def _team(self) -> int:
        """The chair of the team that is selected, or 0 for a person."""
        return max(0, self.place + 1 - len(self.people))

    def changed(self) -> Next:
        return self._then() if self._then else self

    def take(self, value: str) -> Next:
        if chair := self._team():
            return Spell(self.context, chair, self._name_team)
        # In a game, points go with the seat: so nobody else who has a seat is offered.
        others = [] if self._then and not self.setup.teams else self.people
        return WhichName(self, self.people[self.place], others)

    def _name_team(self, name: str) -> Next:
        teams = self.setup.teams
        if name and name in self.labels and name != teams[self._team() - 1]:
            self.context.warn(f"Another team is called {name}.")
            return self
        teams[self._team() - 1] = name
        return self.changed()

    def light(self, view: View, value: object) -> None:
        if chair := self._team():
            view.lights.show(BLUE, None, chair)
        else:
            super().light(view, value)

    def draw(self, view: View) -> None:
        if chair := self._team():
            self.prompt, self.note = f"Team {chair} is called", "Press to name it."
        else:
            chair = self.setup.chair_of(self.people[self.place])
            self.prompt = f"In {self.labels[chair - 1]}" if self.setup.teams else f"Seat {chair} is"
            self.note = "Press to change who sits here."
        super().draw(view)


class WhichName(Choice):
    """Who takes a person's place. One who has a place already swaps with them."""

    prompt = "Who sits here?"
    shows_place = True

    def __init__(self, seats: Seats, person: int, others: list[int]) -> None:
        self.setup = setup = seats.setup
        self.who = setup.chair_of(person)
        self.title = seats.labels[self.who - 1] if setup.teams else f"Seat {self.who}"
        names = setup.people()
        known = sorted(set(others + [person] + setup.bench))
        self.people = [one for one in known if setup.names[one] or (setup.teams and one in others)]
        plain = "No name" if setup.teams else self.title
        super().__init__(seats.context, [names[one] for one in self.people] + [plain, "Spell"])
        self.person = person
        self.changed = seats.changed
        self.select(names[person])

    def take(self, value: str) -> Next:
        if self.place < len(self.people):
            seating.swap(self.setup, self.person, self.people[self.place])
            return self.changed()
        if value == "Spell":
            return Spell(self.context, self.who, lambda name: self._give(name) if name else BACK)
        return self._give("")

    def _give(self, name: str) -> Next:
        seating.give_place(self.setup, self.person, name)
        return self.changed()


class Spell(Choice):
    """A press adds a letter, and a push rubs one out. `then` is given the name."""

    prompt = "Add a letter, or Done"

    def __init__(self, context: Context, who: int | None, then: Callable[[str], Next]) -> None:
        self.context = context
        self.who = who
        self.then = then
        self._set("")

    def _set(self, name: str) -> Next:
        self.name = name
        self.title = name + "_"
        self.values = _LETTERS if len(name) < LONGEST_NAME else [_DONE]
        self.place = 0 if name else 1
        self.push_does = "rub out" if name else "back"
        return None

    def take(self, value: str) -> Next:
        if value == _DONE:
            return self.then(self.name.strip())
        starts_word = self.name[-1:] in " -'"
        letter = " " if value == _SPACE else value if starts_word else value.lower()
        return self._set(self.name + letter)

    def push(self, at: int) -> Next:
        return self._set(self.name[:-1]) if self.name else BACK
