"""The Players menu: those who leave, come back or join, and their totals, names and time."""

from __future__ import annotations

from pentimer.game import seating
from pentimer.game.match import played
from pentimer.game.save import Correction, Presence, Reseating
from pentimer.game.setup import Setup
from pentimer.screens.ask import Ask, Confirm, Menu
from pentimer.screens.base import BACK, HOME, Context, Move
from pentimer.screens.naming import People, Seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pentimer.output.view import View
    from pentimer.screens.base import Next, Work


def players_menu(context: Context) -> Menu:
    match = context.match
    present, seats = len(match.table.seats_present), len(match.seats)
    people = len(match.setup.playing())
    has_room = people < seating.MOST_PEOPLE
    teams = match.setup.teams and match.is_between_turns()
    return Menu(
        context,
        "Players",
        ("Away", match.is_between_turns() and present > match.game.fewest, away),
        ("Back", match.admits() and present < seats, back),
        ("Add", match.admits() and seats < match.game.most and has_room, add),
        ("Correct", True, correct),
        ("Name", True, name),
        ("Extra time", True, ExtraTime),
        ("Join team", teams and has_room, Join),
        ("Leave team", teams and people > seats, Leave),
    )


def _ask_seat(context: Context, title: str, seats: list[int], then: Callable[[int], Next]) -> Ask:
    ask = Ask(context, title, "Who?", seats, then)
    ask.seats = seats
    return ask


def away(context: Context) -> Next:
    match = context.match

    def leave(seat: int) -> Work:
        """Try it on a copy of the match first, since it may end the game."""
        trial = yield from played(match.game, match.save.copy().add(Presence(seat, 0)))
        move = Move(context.evening.change(Presence(seat, 0)))
        if trial.step is not None:
            return move
        ask = Confirm(context, match.name(seat), "Away ends the game.", "Go ahead?", move)
        ask.who = match.chair(seat)
        return ask

    return _ask_seat(context, "Away", sorted(match.table.seats_present, key=match.chair), leave)


def back(context: Context) -> Next:
    match = context.match
    gone = [seat for seat in match.seats if seat not in match.table.seats_present]
    return _ask_seat(context, "Back", gone, lambda s: Move(context.evening.change(Presence(s, 1))))


def correct(context: Context) -> Next:
    match = context.match

    def ask_points(seat: int) -> Next:
        def change(points: int) -> Next:
            return Move(context.evening.change(Correction(seat, points))) if points else BACK

        prompt = f"has {match.table.scores[seat - 1]}. Change by"
        return Ask(context, match.name(seat), prompt, range(-99, 100), change, 0, match.chair(seat))

    return _ask_seat(context, "Correct", match.seats, ask_points)


def _table(context: Context) -> Setup:
    """A copy to change, and then to `_reseat`."""
    setup = Setup(context.match.setup)
    seating.admit(setup, context.settings.players)
    return setup


def _reseat(context: Context, what: str, setup: Setup, news: str = "", newcomer: int = 0) -> Next:
    change = Reseating(what, setup.difference(context.match.save.table()), newcomer)
    return Move(context.evening.change(change, news))


def add(context: Context) -> Next:
    match, setup = context.match, _table(context)
    seating.add_chair(setup)
    seat = len(setup.members)
    name = setup.people()[setup.members[-1][0]]
    place = f"Team {seat}" if setup.teams else f"Seat {seat}"
    joins = "joins" if name == place else "joins as " + place
    news = f"{name}\n{joins}.\nSit between {match.name(seat - 1)} and {match.name(1)}."
    return _reseat(context, "Add", setup, news, seat)


def name(context: Context) -> Next:
    old, new = context.match.setup, _table(context)

    def named() -> Next:
        same = new.members == old.members and new.teams == old.teams
        if same and all([new.names[person] == old.names[person] for person in old.playing()]):
            return HOME
        return _reseat(context, "Name", new)

    return Seats(context, new, named)


class Which(People):
    """Asks for a person, and says what has become of them."""

    prompt = "Who?"

    def __init__(self, context: Context) -> None:
        self.context = context
        self.setup = _table(context)
        self.people = self.offered(self.setup)

    def offered(self, setup: Setup) -> list[int]:
        return setup.playing()

    def reseat(self, news: str) -> Next:
        return _reseat(self.context, self.title, self.setup, f"{self.values[self.place]}\n{news}.")

    def move(self, verb: str, seat: int) -> Next:
        match = self.context.match
        seating.join_or_leave(self.setup, match, seat, self.people[self.place])
        return self.reseat(f"{verb} {match.name(seat)}")


class ExtraTime(Which):
    title = "Extra time"

    def _has_it(self) -> bool:
        return self.people[self.place] in self.setup.extra

    def take(self, value: str) -> Next:
        has = "normal time" if self._has_it() else "extra time: half as long again"
        self.setup.extra = sorted(set(self.setup.extra) ^ {self.people[self.place]})
        return self.reseat("now has " + has)

    def draw(self, view: View) -> None:
        self.note = "Press for half as long again."
        if self._has_it():
            self.note = "has it now. Press for normal time."
            view.lights.glow()
        super().draw(view)


class Join(Which):
    title = "Join team"

    def offered(self, setup: Setup) -> list[int]:
        if not setup.bench or setup.names[setup.bench[-1]]:
            seating.new_person(setup)
        return list(setup.bench)

    def take(self, value: str) -> Next:
        seats = self.context.match.seats
        ask = _ask_seat(self.context, self.title, seats, lambda seat: self.move("joins", seat))
        ask.prompt = "Which team?"
        return ask


class Leave(Which):
    title = "Leave team"

    def offered(self, setup: Setup) -> list[int]:
        return [person for team in setup.members if len(team) > 1 for person in team]

    def take(self, value: str) -> Next:
        chair = self.setup.chair_of(self.people[self.place])
        return self.move("leaves", self.context.match.seat(chair))
