"""The words a game is written in: the steps it can yield, its options, and the table."""

from __future__ import annotations

from pentimer.table import WHOLE as WHOLE
from pentimer.table import Table as Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence
    from typing import Any

    Play = Generator["Step", Any, Any]  # it may return a list of the winning seats
else:
    Play = object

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
        kinds = () if isinstance(values, range) else set(map(type, values))
        if not isinstance(name, str) or [kind for kind in kinds if kind not in WHOLE + (str,)]:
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
    banks: dict[int, float] | None = None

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
    sit_out = delay = 0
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
        banks: dict[int, float] | None = None,
        delay: int = 0,
    ) -> None:
        self.prompt = prompt  # not through super(), which would slow a long replay by a tenth
        self.who = who
        self.worth = worth
        self.seats = tuple(guessers)
        self.choices = (_words(words) if words else (None,)) + self.seats
        self.asks = bool(words or guessers or count or note)  # time up waits for a press
        self.follows = follows
        self.note = note
        if banks is not None:
            if not isinstance(banks, dict):
                raise TypeError("write banks={seat: seconds}")
            if self.asks or seconds is not None:
                raise ValueError("a clock with banks takes no seconds, count, note or question")
            self.banks = banks
            self.delay = delay
            keep, stop = True, stop or "Done"
        elif delay:
            raise ValueError("delay needs banks")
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
    """A question whose answer is one of `seats`, or None for `nobody`."""

    def __init__(
        self,
        prompt: str,
        seats: Sequence[int],
        who: int | None = None,
        worth: str = "",
        *,
        nobody: bool = True,
        start: int | None = None,
    ) -> None:
        self.prompt = prompt  # as in Clock
        self.who = who
        self.worth = worth
        self.seats = tuple(seats)
        self.choices = (None,) + self.seats if nobody else self.seats
        if start is not None:
            self.start = self.choices.index(start) if start in self.seats else -1


class Pick(Step):
    """A question whose answer is one of `words`."""

    def __init__(
        self, prompt: str, words: Sequence[str], who: int | None = None, worth: str = ""
    ) -> None:
        super().__init__(prompt, who, worth)
        self.choices = _words(words)
