"""A match is a game's set-up plus its answers: resuming and undoing both replay them."""

from __future__ import annotations

from pentimer import failure
from pentimer.game.save import Change, Correction, Presence, Reseating, Save
from pentimer.game.setup import ALONE, Setup, label_chairs
from pentimer.rules import MOST_CHOICES, WHOLE, Clock, Drawing, Step, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator, Sequence
    from typing import Any

    from pentimer.rules import Option, Play

ANSWERS_A_PASS = 8  # 6 to 20 ms on a Pico
_NO_STEP = "a game must yield a Clock, Number, YesNo, Who or other step"


class Game:
    """What a game's file defines. catalogue.py fills it in, and can then be unloaded."""

    name: str  # the file's
    is_large: bool
    title: str
    version: int
    fewest: int
    most: int
    winning: str
    seconds: int
    play: Callable[[Table], Play]
    options: Callable[[int], Sequence[Option]]


class Match:
    """One game being played. `step` is what it waits for, and None once it is over.

    These methods run the game's own code, so they can raise anything.
    """

    step: Step | None = None
    _cut_short = False

    def __init__(self, game: Game, save: Save) -> None:
        self.game = game
        self.save = save
        self.setup = setup = save.table()
        setup.borrow_names(save.players)
        self.chairs = setup.chairs()
        self.people = setup.people()
        self.labels = label_chairs(setup, self.people)  # by chair
        options = {option.name: option.default for option in game.options(setup.seats)}
        options.update(setup.options)
        away = [self.seat(chair) for chair in setup.away]
        self.table = Table(setup.seats, away, options, self.name)
        self._corrections: list[Correction] = []

    def afresh(self) -> Match:
        return Match(self.game, self.save)

    def seconds(self) -> int:
        """The length on the dial, as it was last saved."""
        return self.save.seconds or self.game.seconds

    def chair(self, seat: int) -> int:
        return self.chairs[seat - 1]

    def seat(self, chair: int) -> int:
        return self.chairs.index(chair) + 1

    @property
    def seats(self) -> list[int]:
        """Every seat, in the order of the chairs."""
        return [self.seat(chair) for chair in range(1, len(self.table.scores) + 1)]

    def name(self, seat: int) -> str:
        return self.labels[self.chair(seat) - 1] if 0 < seat <= len(self.labels) else f"Seat {seat}"

    def team(self, seat: int) -> list[int]:
        """The persons at this seat."""
        return self.setup.members[self.chair(seat) - 1]

    def up(self, seat: int) -> int:
        """The person who plays for this seat now. A team's members take turns to lead."""
        team = self.team(seat)
        turned = self.setup.turned[self.chair(seat) - 1] if self.setup.teams else 0
        return team[(self.table.turns_led.get(seat, 0) + turned) % len(team)]

    def with_extra_time(self, clock: Clock) -> list[int]:
        """The persons who work against this clock, and have extra time."""
        people = []
        for seat in (clock.who,) if clock.working is None else clock.working:
            if seat and self.setup.extra:
                people += [self.up(seat)] if seat == clock.who else self.team(seat)
        return [person for person in people if person in self.setup.extra]

    def replay(self, stride: int = ANSWERS_A_PASS) -> Iterator[int]:
        """Play a fresh match through its save.

        It pauses at every `stride`th answer, and gives it out while `step` still waits for it.
        """
        answers, changes = self.save.settled()
        self._play = self.game.play(self.table)
        if not hasattr(self._play, "send"):
            raise TypeError("play has no yield")
        # Changes of seat shape the step that was waiting when they were made, so the table
        # gets them before the game hears the answer that leads to that step.
        due: int | None = None
        for count in range(len(answers)):  # which makes no garbage, as enumerate would
            while changes and changes[0][0] == count:
                self.note(changes.pop(0)[1])
            self.advance(due)
            due = answers[count]
            if (count + 1) % stride == 0:
                yield due
        for _, change in changes:
            self.note(change)
        self.advance(due)
        if self._cut_short:
            self.step = None
        self.check()

    def note(self, change: Change) -> None:
        """Take in a change, which counts from the next `advance` on."""
        if isinstance(change, Presence):
            self.table.changes.append((change.seat, bool(change.here)))
        elif isinstance(change, Correction):
            self._corrections.append(change)
        elif not isinstance(change, Reseating):
            self._cut_short = True
        elif change.newcomer:
            self.table.changes.append((change.newcomer, True))

    def advance(self, answer: int | None) -> None:
        """Give the game its start (None), or an answer."""
        table = self.table
        table.turn_is_new = False
        self._before = step = self.step
        reply = None
        if answer is not None:
            if step is None:
                raise ValueError("an answer that nothing asked for")
            if step.keep:
                table.left = answer // len(step.choices) / 10
                answer %= len(step.choices)
            reply = step.choices[answer]
        try:
            self.step = self._play.send(reply)
            if self.step is None:
                raise TypeError(_NO_STEP)
        except StopIteration:
            self.step = None
            table.end_turn()
        while table.changes:
            table.reseat()
        while self._corrections:
            correction = self._corrections.pop()
            table.scores[correction.seat - 1] += correction.points

    def check(self) -> None:
        """Raise if the step cannot be asked. A replay checks only its last: the rest have been."""
        step = self.step
        table = self.table
        if len(table.scores) > self.game.most:
            raise ValueError("too many seats")
        if table.lent_to_game != table.seats_present:
            raise ValueError("table.present is only to read: change a copy, list(table.present)")
        if step is None:
            return
        if not isinstance(step, Step):
            raise TypeError(_NO_STEP)
        step.prompt = str(step.prompt)  # a game may give numbers
        step.worth = str(step.worth)
        if not 0 < len(step.choices) <= MOST_CHOICES:
            raise ValueError(f"'{step.prompt}' must have 1 to {MOST_CHOICES} values")
        if not 0 <= step.start < len(step.choices):
            raise ValueError(f"'{step.prompt}' does not offer the value it starts on")
        for seat in step.seats:
            if seat not in table.seats_present:
                raise ValueError(f"seat {seat} is not at the table")
        self._check_seat(step.who)
        if isinstance(step, Clock):
            self._check_clock(step)

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and not (isinstance(seat, WHOLE) and 0 < seat <= len(self.labels)):
            raise ValueError(f"there is no seat {seat}")

    def _check_clock(self, clock: Clock) -> None:
        clock.note = str(clock.note)
        if not isinstance(clock.sit_out or 0, WHOLE):
            raise TypeError("sit_out must be a whole number")
        if not isinstance(clock.stop or "", str):
            raise TypeError('stop is a word, such as stop="Done"')
        clock.working = clock.working and list(clock.working)  # it may be a generator
        for seat in clock.working or ():
            self._check_seat(seat)
        before = self._before
        if clock.follows and isinstance(before, Clock) and not (before.asks or before.stop):
            raise ValueError("follows needs a press: give the clock before it a note or a stop")

    def is_between_turns(self) -> bool:
        """Whether someone may leave now."""
        return isinstance(self.step, Drawing) or (self.step is not None and self.table.turn_is_new)

    def admits(self) -> bool:
        """Whether a seat may join or come back now."""
        return isinstance(self.step, Drawing) or (self.is_between_turns() and self.table.latecomers)

    def rank(self, seat: int) -> tuple[bool, int]:
        """Less is better. Where the lowest total wins, it must not pay to be away."""
        total = self.table.scores[seat - 1]
        if self.game.winning == "lowest":
            return seat not in self.table.seats_present, total
        return False, -total

    def counts(self) -> bool:
        """Whether it is over, and got as far as a finished turn or, having none, its own end."""
        has_no_turns = not (self._cut_short or self.table.opening_seat)
        return self.step is None and bool(self.table.turns_done or has_no_turns)

    def winners(self) -> list[int]:
        """The chairs on the best total, once the game is over."""
        if not self.counts() or self.game.winning == "nobody":
            return []
        ranks = [self.rank(seat) for seat in self.seats]
        best = min(ranks)
        return [chair for chair, rank in enumerate(ranks, 1) if rank == best]

    def totals(self) -> list[int]:
        """By chair."""
        return [self.table.scores[seat - 1] for seat in self.seats]

    def with_result(self) -> Setup:
        """A copy of the set-up, with this game among its results if it counts."""
        setup = Setup(self.setup)
        if self.counts():
            result: list[Any] = [self.game.title[:14], self.totals(), self.winners()]
            if setup.teams or setup.members != ALONE[: len(setup.members)]:
                result += [self.setup.members, self.setup.teams]
            setup.results.append(result)
        return setup


def played(game: Game, save: Save) -> Generator[Any, None, Match]:
    try:
        match = Match(game, save)
        yield
        yield from match.replay()
    except Exception as error:
        raise failure(game.name, error) from None
    yield
    return match
