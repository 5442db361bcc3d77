"""A match is a line-up plus its moves: resuming and undoing both replay them."""

from __future__ import annotations

from micropython import const

from pentimer import failure
from pentimer.game.answers import decode, encode
from pentimer.game.party import HIGHEST, LOST, LOWEST, TOGETHER, Party, Result, Side, label_sides
from pentimer.game.save import CORRECT, END, PEOPLE, Save
from pentimer.rules import MOST_CHOICES, WHOLE, Clock, Drawing, Step, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from pentimer.game.save import Change
    from pentimer.rules import Option, Play

WAYS_TO_WIN = ("highest", "lowest", "nobody")
_BETWEEN_FEEDS = const(700)  # answers
# Answers: with the screen that follows, near a quarter of a second on a Pico.
_LONG_REPLAY = const(50)
_NO_STEP = "a game must yield a Clock, Number, YesNo, Who or other step"


class Game:
    """What a game's file defines. catalogue.py fills it in."""

    name: str  # the file's
    is_large: bool
    title: str
    version: int
    fewest: int
    most: int
    in_teams: bool
    winning: str
    seconds: int
    play: Callable[[Table], Play]
    options: Callable[[int], Sequence[Option]]


class Match:
    """One game being played. `step` is what it waits for, and None once it is over.

    These methods run the game's own code, so they can raise anything. A long replay calls `busy`
    before it begins, and every so often.
    """

    step: Step | None = None
    _before: Step | None = None  # the step that was answered last
    _declared: Sequence[int] | None = None  # the winning seats, as the game returned them
    _cut_short = False

    def __init__(
        self,
        game: Game,
        party: Party,
        save: Save,
        busy: Callable[[], None],
        names: Sequence[str] = (),
    ) -> None:
        self.game = game
        self.party = party
        self.save = save
        self.busy = busy
        self.lineup = lineup = party.lineup
        self.order = lineup.order()
        self.names = names or party.names()  # by person
        self.labels = label_sides(lineup, self.names)  # by side
        self.seats = [self.seat(side) for side in range(1, len(self.labels) + 1)]  # likewise
        self.table = table = Table(lineup.seats, [self.seat(side) for side in lineup.away])
        table.options = {option.name: option.default for option in game.options(lineup.seats)}
        table.options.update(party.options.get(game.name, {}))
        table.winning = game.winning
        table.name = self.name
        table.player = self.player
        table.laps_for_all = lineup.laps
        self.first_banks: dict[int | None, float] = {}  # by seat, in seconds
        self._amendments: dict[tuple[str, int], int] = {}  # the sums, by their kind and seat

    def afresh(self, save: Save | None = None) -> Match:
        return Match(self.game, self.party, save or self.save, self.busy, self.names)

    def seconds(self) -> int:
        """The length on the dial, as it was last saved."""
        return self.save.seconds or self.game.seconds

    def side(self, seat: int) -> int:
        return self.order[seat - 1]

    def seat(self, side: int) -> int:
        return self.order.index(side) + 1

    def name(self, seat: int) -> str:
        return self.labels[self.side(seat) - 1] if 0 < seat <= len(self.labels) else f"Seat {seat}"

    def player(self, seat: int) -> str:
        return self.names[self.up(seat)] if self.lineup.teams else self.name(seat)

    def team(self, seat: int) -> Side:
        return self.lineup.sides[self.order[seat - 1] - 1]

    def up(self, seat: int) -> int:
        """The person who plays for this seat now. A team's members take turns to lead."""
        team = self.team(seat)
        return team.people[(self.table.turns_led.get(seat, 0) + team.turned) % len(team.people)]

    def with_extra_time(self, who: int | None, working: Sequence[int] | None = None) -> list[int]:
        """The persons who work against a clock, and have extra time."""
        people = []
        for seat in (who,) if working is None else working:
            if seat:
                people += [self.up(seat)] if seat == who else self.team(seat).people
        return [person for person in people if self.party.people[person].has_extra]

    def encode(self, place: int, tenths: int = 0) -> int:
        """The waiting step's choice at `place`, as an answer."""
        assert self.step is not None
        return encode(self.step, place, tenths, self.lineup.old)

    def decode(self, answer: int) -> tuple[int, int]:
        if self.step is None:
            raise ValueError("an answer that nothing asked for")
        return decode(self.step, answer, self.lineup.old)

    def replay(self) -> Iterator[int]:
        """Play a fresh match through its save. Each answer comes out while `step` waits for it."""
        self._play = self.game.play(self.table)
        if not hasattr(self._play, "send"):
            raise TypeError("play has no yield")
        # Changes of seat shape the step that was waiting when they were made, so the table
        # gets them before the game hears the answer that leads to that step.
        answers = iter(self.save.answers)
        due: int | None = None
        count = 0
        for place, change in self.save.stages():
            while count < place:
                if not count % _BETWEEN_FEEDS and self.save.moves() > _LONG_REPLAY:
                    self.busy()
                self.advance(due)
                due = next(answers)
                count += 1
                yield due
            if change:
                self.note(change)
        self.advance(due)
        if not len(self.table.scores) == len(self.labels) <= self.game.most:
            raise ValueError("too many seats")
        self.check()

    def note(self, change: Change) -> None:
        """Take in a change, which counts from the next `advance` or `amend` on."""
        kind = change[0]
        if kind != PEOPLE:
            seat, amount = change[1:] or (0, 0)
            self._amendments[kind, seat] = self._amendments.get((kind, seat), 0) + amount
        elif change[2]:
            sums = self._amendments
            corrected = {seat: sums[what, seat] for what, seat in sums if what == CORRECT}
            self.table.changes.append((change[2], change[3], corrected))

    def advance(self, answer: int | None) -> None:
        """Give the game its start (None), or an answer."""
        table = self.table
        table.turn_is_new = False
        self._before = step = self.step
        reply = None
        if answer is not None:
            if step is None:
                raise ValueError("an answer that nothing asked for")
            if step.start or step.keep:
                answer, tenths = decode(step, answer, self.lineup.old)
                if step.keep:
                    table.left = tenths / 10
                if step.banks and step.who:
                    self.first_banks.setdefault(step.who, step.banks[step.who])
                    step.banks[step.who] = table.left
            reply = step.choices[answer]
        try:
            self.step = self._play.send(reply)
            if self.step is None:
                raise TypeError(_NO_STEP)
        except StopIteration as end:
            self.step = None
            self._declared = end.args[0] if end.args else None
            table.end_turn()
        while table.changes:
            table.reseat()
        if self._amendments:
            self.amend()

    def amend(self) -> None:
        """Make the changes that the game's own code has no part in."""
        step = self.step
        while self._amendments:
            (kind, seat), amount = self._amendments.popitem()
            if kind == END:
                self._cut_short = True
                self.step = None
            elif kind == CORRECT:
                self.table.scores[seat - 1] += amount
            elif step is not None and step.banks:
                step.banks[seat] += amount
            else:
                raise ValueError("a change of time, where there is no bank")

    def check(self) -> None:
        """Raise if the step cannot be asked. A replay checks only its last: the rest have been."""
        step = self.step
        table = self.table
        if table.lent_to_game != table.seats_present:
            raise ValueError("table.present is only to read: change a copy, list(table.present)")
        if table.winning not in WAYS_TO_WIN:
            raise ValueError('table.winning must be "highest", "lowest" or "nobody"')
        if step is None:
            self._check_winners()
            return
        if not isinstance(step, Step):
            raise TypeError(_NO_STEP)
        step.prompt = as_text(step.prompt)
        step.worth = as_text(step.worth)
        if not 0 < len(step.choices) <= MOST_CHOICES:
            raise ValueError(f"'{step.prompt}' must have 1 to {MOST_CHOICES} values")
        if not 0 <= step.start < len(step.choices):
            raise ValueError(f"'{step.prompt}' does not offer the value it starts on")
        for seat in step.seats:
            if seat not in table.seats_present:
                raise ValueError(f"seat {seat} is not at the table")
        if step.who is not None:
            self._check_seat(step.who)
        if isinstance(step, Clock):
            self._check_clock(step)

    def _check_seat(self, seat: object) -> None:
        if isinstance(seat, str):
            raise TypeError(f"'{seat}' stands where a seat's number belongs")
        if not (isinstance(seat, WHOLE) and 0 < seat <= len(self.labels)):
            raise ValueError(f"there is no seat {seat}")

    def _check_winners(self) -> None:
        if self._declared is not None and not isinstance(self._declared, (list, tuple)):
            raise TypeError("play may return only a list of the winning seats, such as [1]")
        for seat in self._declared or ():
            self._check_seat(seat)

    def _check_clock(self, clock: Clock) -> None:
        clock.note = as_text(clock.note)
        if not (isinstance(clock.sit_out or 0, WHOLE) and isinstance(clock.delay, WHOLE)):
            raise TypeError("sit_out and delay must be whole numbers")
        if not isinstance(clock.stop or "", str):
            raise TypeError('stop is a word, such as stop="Done"')
        clock.working = clock.working and list(clock.working)  # it may be a generator
        for seat in clock.working or ():
            self._check_seat(seat)
        if clock.banks is not None and not 0.05 < clock.banks.get(clock.who or 0, 0) < 86_400:
            raise ValueError(f"seat {clock.who} needs from 0.1 s to a day in its bank")
        before = self._before
        if clock.follows and isinstance(before, Clock) and not (before.asks or before.stop):
            raise ValueError("follows needs a press: give the clock before it a note or a stop")

    def is_between_turns(self) -> bool:
        """Whether someone may leave now."""
        return isinstance(self.step, Drawing) or (self.step is not None and self.table.turn_is_new)

    def admits(self) -> bool:
        """Whether a seat may join or come back now."""
        return isinstance(self.step, Drawing) or (self.is_between_turns() and self.table.latecomers)

    def has_fallen_flag(self) -> bool:
        """Whether the last answer was a bank's running out."""
        return self._before is not None and bool(self._before.banks) and not self.table.left

    def _is_as_released(self) -> bool:
        """Until its next move, a game from an old format has the totals and winners that it had."""
        return 0 < self.lineup.old == self.save.moves()

    def total(self, seat: int) -> int:
        early = self.table.points_early
        unseen = early.get(seat, 0) if early and self._is_as_released() else 0
        return self.table.scores[seat - 1] - unseen

    def totals(self) -> list[int]:
        """By side."""
        return [self.total(seat) for seat in self.seats]

    def rank(self, seat: int) -> tuple[bool, bool, int]:
        """Less is better. Where the lowest total wins, it must not pay to be away."""
        is_out = self.step is None and not (self._is_as_released() or self._players(seat))
        if self._declared and not self._is_as_released():
            is_out = is_out or seat not in self._declared
        if self.table.winning == "lowest":
            return is_out, seat not in self.table.seats_present, self.total(seat)
        return is_out, False, -self.total(seat)

    def _players(self, seat: int) -> list[int]:
        """Those of a seat's persons who were there for a turn, or for a game that has none."""
        table, team = self.table, self.team(seat)
        if not table.turns_done:
            return team.people if seat in table.seats_present else []
        joined = dict(team.joined)  # type: ignore[arg-type, var-annotated]
        return [one for one in team.people if table.last_turn_of(seat) > joined.get(one, 0)]

    def counts(self) -> bool:
        """Whether it is over, and got as far as a turn's points or, having none, its end."""
        table = self.table
        has_no_turns = not (self._cut_short or table.opening_seat)
        has_begun = table.turns_done or (table.points_early and not self._is_as_released())
        return self.step is None and bool(has_begun or has_no_turns)

    def winners(self) -> list[int]:
        """The sides that have won, once the game is over."""
        table, declared = self.table, self._declared
        if not self.counts():
            return []
        if self._is_as_released():
            is_won = table.winning != "nobody"
        elif declared is not None:
            seats = self.seats if declared and table.winning == "nobody" else declared
            return sorted({self.side(seat) for seat in seats if self._players(seat)})
        else:
            is_won = table.winning != "nobody" and (table.has_points or any(table.scores))
        ranks = [self.rank(seat) for seat in self.seats]
        best = min(ranks)
        return [n for n, rank in enumerate(ranks, 1) if is_won and rank == best and not rank[0]]

    def result(self) -> Result | None:
        """None unless it counts."""
        if not self.counts():
            return None
        how = (HIGHEST, LOWEST, TOGETHER)[WAYS_TO_WIN.index(self.table.winning)]
        if how == TOGETHER and self._declared is not None and not self._declared:
            how = LOST
        result = Result(self.game.title[:14], how, self.totals(), self.winners())
        result.teams = bool(self.lineup.teams)
        result.sides = [
            Side(self._players(seat) or self.team(seat).people, self.team(seat).name)
            for seat in self.seats
        ]
        return result

    def with_result(self) -> Party:
        """A copy of the party, with this game among its results if it counts."""
        party = self.party.copy()
        if result := self.result():
            party.file(result)
        return party


def as_text(words: object) -> str:
    """A game may give numbers. The board's `str` would copy a text, which is slow."""
    return words if isinstance(words, str) else str(words)


def played(match: Match) -> Match:
    """Replay a fresh match to where its save ends."""
    try:
        for _ in match.replay():
            pass
    except Exception as error:
        raise failure(match.game.name, error) from None
    return match
