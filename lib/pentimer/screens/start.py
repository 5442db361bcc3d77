"""A game's set-up: how many play, and then `Start`, its options, `First`, `Seats` and `Teams`."""

from __future__ import annotations

from pentimer import failure
from pentimer.countdown import Deadline
from pentimer.game import folder, seating
from pentimer.loading import load
from pentimer.output import layout
from pentimer.output.lights import BLUE, GREEN, pixel
from pentimer.output.view import GO, View
from pentimer.screens.ask import Ask, Confirm
from pentimer.screens.base import BACK, Context, Move, Screen
from pentimer.screens.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.game.match import Game
    from pentimer.rules import Option
    from pentimer.screens.base import Next, Work

_FASTEST_MS = 20
_SLOWEST_MS = 260
_RESULT_MS = 1500
_PRIME = 997  # so that a loop that runs on a regular beat favours no seat


class Start(Choice):
    """What is set here stays in the evening's draft and in `chosen`, so a step back drops nothing.

    `chosen` has the options that the table has set, which count wherever they are offered.
    """

    def __init__(self, context: Context, title: str, game: Game, chosen: dict[str, Any]) -> None:
        self.context = context
        self.title = title
        self.game = game
        self.chosen = chosen
        evening = context.evening
        first = evening.draft.first if evening.draft else 1
        table = evening.draft or evening.table()
        self.setup = evening.draft = seating.next_table(table, context.settings.players)
        self.setup.first = first

    def ask_how_many(self) -> Next:
        counts = range(self.game.fewest, self.game.most + 1)
        usual = min(len(self.setup.members), self.game.most)
        prompt = "How many players?\n(or teams)"
        return Ask(self.context, self.title, prompt, counts, self._seat, usual)

    def _seat(self, seats: int) -> Next:
        game, setup = self.game, self.setup
        try:
            self.options = folder.options_of(game, seats)
        except Exception as error:
            self.context.warn(failure(game.name, error))
            return BACK
        people = len(setup.playing()) if setup.teams else 0
        seating.deal(setup, seats, people if people > seats or seats == len(setup.teams) else 0)
        setup.game = game.name
        setup.version = game.version
        names = [option.name for option in self.options]
        self.values = ["Start"] + names + ["First", "Seats", "Teams"]
        return self

    def enter(self, at: int) -> None:
        setup = self.setup
        setup.options = {}
        lines = []
        for option in self.options:
            value = self.chosen.get(option.name)
            value = setup.options[option.name] = value if value in option.values else option.default
            lines.append(f"{option.name}: {value}")
        self.labels = setup.labels()
        self.who = setup.first if setup.first > 1 else None
        if self.who:
            lines.append("First: " + self.labels[self.who - 1])
        self.prompt = f"{setup.seats} players"
        if setup.teams:
            self.prompt = f"{len(setup.playing())} people in {setup.seats} teams"
        self.note = "\n".join((lines + ["turn for more"])[:3])
        self.place = 0

    def take(self, value: str) -> Next:
        if self.place == 0:  # by place, since a game may have an option called First
            return self._start()
        if self.place <= len(self.options):
            return self._ask(self.options[self.place - 1])
        if value == "Teams":
            return self._ask_teams()
        return First(self) if value == "First" else self._seats()

    def _seats(self) -> Work:
        yield from load("screens.naming")
        from pentimer.screens.naming import Seats

        return Seats(self.context, self.setup, None)

    def _ask(self, option: Option) -> Next:
        def choose(value: int | str) -> Next:
            self.chosen[option.name] = value
            return BACK

        start = self.setup.options[option.name]
        return Ask(self.context, self.title, option.name, option.values, choose, start)

    def _ask_teams(self) -> Next:
        setup = self.setup

        def choose(people: Any) -> Next:
            seating.deal(setup, setup.seats, 0 if people == "Off" else people)
            return BACK

        counts = ["Off"] + list(range(setup.seats, seating.MOST_PEOPLE + 1))
        start = len(setup.playing()) if setup.teams else "Off"
        ask = Ask(self.context, "Teams", "How many people?", counts, choose, start)
        ask.note = f"to deal into {setup.seats} teams"
        return ask

    def _start(self) -> Next:
        evening = self.context.evening
        begin = Move(evening.begin(self.game, self.setup))
        match = evening.match
        if not evening.save or (match and match.step is None):
            return begin
        old = f"game of {match.game.title}" if match else "saved game"
        return Confirm(self.context, self.title, "Start it anyway?", "It ends your " + old, begin)


class First(Choice):
    prompt = "Who goes first?"

    def __init__(self, start: Start) -> None:
        super().__init__(start.context, start.labels + ["Random"])
        self.start = start
        self.setup = start.setup
        self.title = start.title
        self.place = start.setup.first - 1

    def press(self, at: int) -> Next:
        setup = self.setup
        if self.place < setup.seats:
            setup.first = self.place + 1
            return BACK
        # No hand can aim a press at a millisecond, and a recorded game replays the same.
        setup.first = at % _PRIME % setup.seats + 1
        return Spin(self.start)

    def light(self, view: View, value: object) -> None:
        if self.place < self.setup.seats:
            view.lights.show(BLUE, None, self.place + 1)
        else:
            view.lights.show(BLUE, 1)


class Spin(Screen):
    """A pixel runs round the ring, slows, and stops on the chosen seat. Any input cuts it short."""

    def __init__(self, start: Start) -> None:
        self.context = start.context
        self.start = start
        self.first = start.setup.first
        self.steps_left = 2 * self.context.view.lights.pixels + self.first
        self._next_step = Deadline()

    def enter(self, at: int) -> None:
        self._next_step.set(at, 0)

    def tick(self, now: int) -> Next:
        if not self._next_step.expires(now):
            return None
        if not self.steps_left:
            return self.start
        self._next_step.set(now, max(_FASTEST_MS, _SLOWEST_MS * 2 // self.steps_left))
        self.steps_left -= 1
        if not self.steps_left:
            self._next_step.set(now, _RESULT_MS)
            self.context.view.play(GO)
        self.context.stale = True
        return None

    def press(self, at: int) -> Next:
        return self.start

    push = press

    def turn(self, clicks: int) -> Next:
        return self.start

    def draw(self, view: View) -> None:
        lights = view.lights
        if self.steps_left:
            name = "..."
            lights.show(GREEN)
            lights.beats = [pixel((self.first - 1 - self.steps_left) % lights.pixels + 1)]
        else:
            name = self.start.labels[self.first - 1]
            lights.show(GREEN, None, self.first)
        layout.page(view, "First", prompt="", pairs=[(name, "")], left="press:ok")
