"""The words a game is written in: the steps it can yield, its options, and the table."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator, Sequence
    from typing import Any

    Play = Generator["Step", Any, None]
else:
    Play = object

WHOLE = (int, bool)  # on the board, True is not an int
MOST_CHOICES = 4095
LONGEST_S = 3600


def _words(words: Sequence[Any]) -> tuple[Any, ...]:
    if isinstance(words, str):
        raise TypeError(f'write the words as a list, such as ["{words}"]')
    return tuple(words)


class Option:
    """A choice offered before the game starts; `table.options[name]` holds its value."""

    def __init__(self, name: str, values: Sequence[int | str], default: Any = None) -> None:
        if name == "Start":
            raise ValueError("an option cannot be called Start")
        if not 0 < len(values) <= MOST_CHOICES:
            raise ValueError(f"{name} must have 1 to {MOST_CHOICES} values")
        if not isinstance(name, str) or [v for v in values if not isinstance(v, WHOLE + (str,))]:
            raise TypeError("an option has a name, and values that are words or whole numbers")
        self.name = name
        self.values = values if isinstance(values, range) else _words(values)
        self.default = values[0] if default is None else default
        if self.default not in values:
            raise ValueError(f"the default of {name} is not one of its values")


REFEREE = Option("Referee", ("Off", "On"))


class Step:
    """Something a game waits for. The `yield` gives back one of `choices`."""

    choices: Sequence[Any] = (None,)
    start = 0  # the place in `choices` that is preselected
    seats: tuple[int, ...] = ()  # those of the choices that stand for seats
    keep = False

    def __init__(self, prompt: str, who: int | None = None, worth: str = "") -> None:
        self.prompt = prompt
        self.who = who
        self.worth = worth

    def __bool__(self) -> bool:
        raise TypeError(f"'{self.prompt}' is never asked: write yield before it")


class Drawing(Step):
    """An untimed spell, which one press ends."""


class Clock(Step):
    """A countdown for seat `who`. Gives a guesser, a word, a count or None (docs/own-game.md)."""

    # Most clocks leave these alone, and a long replay is quicker for not storing them.
    seconds: float | tuple[float, float] | None = None
    count: tuple[int, int] | None = None
    working: Sequence[int] | None = None
    sit_out = 0
    stop = ""

    def __init__(
        self,
        who: int | None,
        prompt: str = "draws",
        worth: str = "",
        *,
        guessers: Sequence[int] = (),
        words: Sequence[str] = (),
        seconds: float | tuple[float, float] | None = None,
        follows: bool = False,
        sit_out: int = 0,
        note: str = "",
        count: tuple[int, int] | None = None,
        keep: bool = False,
        stop: str = "",
        working: Sequence[int] | None = None,
    ) -> None:
        self.prompt = prompt  # not through super(), which would slow a long replay by a tenth
        self.who = who
        self.worth = worth
        self.seats = tuple(guessers)
        self.choices = (_words(words) if words else (None,)) + self.seats
        self.asks = bool(words or guessers or count or note)  # time up waits for a press
        self.follows = follows
        self.note = note
        if sit_out or keep or stop or working is not None:
            self.sit_out = sit_out
            self.keep = keep
            self.stop = stop
            self.working = working
        if words and guessers and [word for word in words if isinstance(word, WHOLE)]:
            raise TypeError("beside guessers, words must be text and not numbers")
        if seconds is not None:
            low, high = seconds if isinstance(seconds, (tuple, list)) else (seconds, seconds)
            if isinstance(low, str) or not 0.05 < low <= high <= LONGEST_S:
                raise ValueError(f"a clock runs for 0.1 to {LONGEST_S} seconds, not {seconds}")
            self.seconds = seconds
        if count is not None:
            if words or guessers:
                raise ValueError("a clock gives a count, or else words and guessers")
            if isinstance(count, int) or not count[0] <= 0 < count[1]:
                raise ValueError("a count starts on 0: write count=(0, 20)")
            fewest, most = self.count = count
            self.choices = range(fewest, most + 1)
            self.start = -fewest
        elif stop and stop not in self.choices:
            self.choices += (stop,)


class Number(Step):
    """A question whose answer is a whole number from `low` to `high`."""

    def __init__(
        self,
        prompt: str,
        low: int,
        high: int,
        *,
        start: int | None = None,
        who: int | None = None,
        worth: str = "",
    ) -> None:
        self.prompt = prompt  # as in Clock
        self.who = who
        self.worth = worth
        self.choices = range(low, high + 1)
        self.start = 0 if start is None else start - low


class YesNo(Step):
    """A question whose answer is False or True."""

    choices = (False, True)


class Who(Step):
    """A question whose answer is one of `seats`, or None for nobody."""

    def __init__(
        self, prompt: str, seats: Sequence[int], who: int | None = None, worth: str = ""
    ) -> None:
        super().__init__(prompt, who, worth)
        self.seats = tuple(seats)
        self.choices = (None,) + self.seats


class Pick(Step):
    """A question whose answer is one of `words`."""

    def __init__(
        self, prompt: str, words: Sequence[str], who: int | None = None, worth: str = ""
    ) -> None:
        super().__init__(prompt, who, worth)
        self.choices = _words(words)


class Table:
    """The seats, numbered clockwise from 1: their order of play and their points."""

    def __init__(
        self, players: int, away: list[int], options: dict[str, Any], name: Callable[[int], str]
    ) -> None:
        self.options = options
        self.name = name
        self.scores = [0] * players
        self.lap = 1
        self.turns_done = 0
        self.left = 0.0  # seconds, of the last clock that had keep=True
        self.last_points: dict[int, int] = {}
        # The rest is for the match. The names are long, as a game may keep its own things here.
        self.seats_present = [seat for seat in range(1, players + 1) if seat not in away]
        self.lent_to_game = list(self.seats_present)
        self.changes: list[tuple[int, bool]] = []  # (seat, is present), waiting for a new turn
        self.opening_seat = self.leader_of_turn = 0
        self.turns_led: dict[int, int] = {}
        self.is_in_turns = self.turn_is_new = False
        self.latecomers = True
        self.place_in_each: tuple[int, int] | None = None  # a seat, and how many come after it
        self.points_of_turn: dict[int, int] | None = None  # None between turns

    @property
    def present(self) -> list[int]:
        """The seats that are not away. Outside `turns`, any that are leaving have left."""
        while self.changes and not self.is_in_turns:
            self.reseat()
        return self.lent_to_game

    def others(self, seat: int) -> list[int]:
        """Everyone present but `seat`, clockwise from its left."""
        present = self.present
        return [s for s in present if s > seat] + [s for s in present if s < seat]

    def each(self, seats: Sequence[int]) -> Iterator[int]:
        """The seats in turn, while their questions say how many are still to go."""
        to_come = len(seats)
        for seat in seats:
            to_come -= 1
            self.place_in_each = (seat, to_come)
            yield seat
        self.place_in_each = None

    def award(self, points: dict[int, int]) -> None:
        """Give each seat its points. Inside a turn, they count once the turn is over."""
        of_turn = self.points_of_turn
        for seat in points:  # not its items, whose garbage slows a long replay
            gain = points[seat]
            if seat not in self.seats_present or type(gain) not in WHOLE:
                raise ValueError(f"cannot give {gain} points to seat {seat}")
            if of_turn is None:
                self.scores[seat - 1] += gain
            else:
                of_turn[seat] = of_turn.get(seat, 0) + gain

    def turns(
        self,
        laps: int | None = None,
        *,
        count: int | None = None,
        first: int = 1,
        latecomers: bool = True,
        until: Callable[[], bool] | None = None,
    ) -> Iterator[int]:
        """Each turn's leader from seat `first`, to the first limit that is met, or for one lap.

        `until()` is asked once each turn's points are in, and ends the turns when it is true.
        Without `latecomers`, nobody may join or come back between these turns.
        """
        outer_lap = self.is_in_turns and self.lap
        self.end_turn()
        if laps is None and count is None and until is None:
            laps = 1
        if until is not None and not callable(until):
            raise TypeError("write until=lambda: ...")
        if not (isinstance(first, int) and 1 <= first <= len(self.scores)):
            raise ValueError(f"there is no seat {first} to go first")
        seat = first
        self.lap = lap = 1
        while (count is None or count > 0) and (laps is None or lap <= laps):
            # One change at a time, as they were made: a leader once shown stays unless away.
            while self.changes and seat in self.seats_present:
                self.reseat()
            if seat in self.seats_present:
                self.points_of_turn = {}
                self.leader_of_turn = seat
                self.opening_seat = self.opening_seat or (seat - first) % len(self.scores) + 1
                self.is_in_turns = self.turn_is_new = True
                self.latecomers = latecomers
                yield seat
                self.end_turn()
                self.is_in_turns = True
                if until and until():
                    break
                if count is not None:
                    count -= 1
            seat = seat % len(self.scores) + 1
            if seat == first:
                lap += 1
            self.lap = lap
        self.is_in_turns = False
        self.lap = outer_lap or lap

    def end_turn(self) -> None:
        """Add up the turn under way, if there is one. Call it before leaving `turns` early."""
        points = self.points_of_turn
        self.points_of_turn = self.place_in_each = None
        self.is_in_turns = False
        if points is not None:
            for seat in points:
                self.scores[seat - 1] += points[seat]
            self.last_points = points
            self.turns_done += 1
            self.turns_led[self.leader_of_turn] = self.turns_led.get(self.leader_of_turn, 0) + 1

    def reseat(self) -> None:
        """Make the oldest waiting change of seats."""
        seat, here = self.changes.pop(0)
        if here and seat == len(self.scores) + 1:
            self.scores.append(0)
        if not 1 <= seat <= len(self.scores) or (self.seats_present == [seat] and not here):
            raise ValueError(f"seat {seat} cannot come or go")
        present = set(self.seats_present)
        self.seats_present = sorted(present | {seat} if here else present - {seat})
        self.lent_to_game = list(self.seats_present)
