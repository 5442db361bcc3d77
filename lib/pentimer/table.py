"""The table as a game sees it: numbered seats, their order of play and their points."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

WHOLE = (int, bool)  # on the board, True is not an int
# What a seat may do between turns. One that JOINS gains nothing by the turns that it missed.
LEAVES, RESUMES, JOINS = range(3)


class Table:
    """Seats are numbered clockwise from 1. The match fills in the first five names."""

    options: dict[str, Any]
    winning: str
    name: Callable[[int], str]  # of a seat's person or team
    player: Callable[[int], str]  # the name of the person who is up for a seat
    laps_for_all = 0  # after so many, every member of every team has led

    def __init__(self, players: int, away: list[int]) -> None:
        self.scores = [0] * players
        self.lap = 1
        self.turns_done = 0
        self.left = 0.0  # seconds, of the last clock that had keep=True
        self.retired: list[int] = []
        # The rest is for the match. The names are long, as a game may keep its own things here.
        self.seats_present = [seat for seat in range(1, players + 1) if seat not in away]
        self.lent_to_game = list(self.seats_present)
        # Waiting for a new turn: a seat, what it does, and corrections that the totals still lack.
        self.changes: list[tuple[int, int, dict[int, int]]] = []
        self.turn_came: dict[int, int] = {}  # by seat, how many were done when it last came
        self.turn_went: dict[int, int] = {}  # and the last that it saw before it left
        self.highest_on_leaving: dict[int, int] = {}  # of the others' totals
        self.opening_seat = self.leader_of_turn = self.laps_done = self.turns_planned = 0
        self.turns_led: dict[int, int] = {}
        self.is_in_turns = self.turn_is_new = self.has_points = False
        self.latecomers = True
        self.place_in_each: tuple[int, int] | None = None  # a seat, and how many come after it
        self.points_of_turn: dict[int, int] | None = None  # None between turns
        self.points_early: dict[int, int] = {}  # those of them that are in the totals already
        self.last_points: dict[int, int] = {}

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

    def retire(self, seat: int) -> None:
        """The seat leads no more turns."""
        self.retired.append(seat)

    def award(self, points: dict[int, int], now: bool = False) -> None:
        """Give each seat its points. Inside a turn they count once it is over, or else `now`."""
        of_turn = self.points_of_turn
        for seat in points:  # not its items, whose garbage slows a long replay
            gain = points[seat]
            if seat not in self.seats_present or type(gain) not in WHOLE:
                cure = ": use int()" if isinstance(gain, float) else ""
                raise ValueError(f"cannot give {gain} points to seat {seat}{cure}")
            if of_turn is not None:
                of_turn[seat] = of_turn.get(seat, 0) + gain
            if gain and (now or of_turn is None):
                self.scores[seat - 1] += gain
                self.has_points = True
                if of_turn is not None:
                    self.points_early[seat] = self.points_early.get(seat, 0) + gain

    def turns(
        self,
        laps: int | None = None,
        *,
        count: int | None = None,
        first: int = 1,
        latecomers: bool = True,
        until: Callable[[], bool] | None = None,
        everyone: bool = True,
    ) -> Iterator[int]:
        """Each turn's leader from seat `first`, to the first limit that is met, or for one lap.

        `until()` is asked once each turn's points are in, and ends the turns when it is true.
        Without `latecomers`, nobody may join or come back between these turns. With teams, the
        last lap goes round again until `everyone` has led.
        """
        outer_lap = self.is_in_turns and self.lap
        self.end_turn()
        if laps is None and count is None and until is None:
            laps = 1
        if until is not None and not callable(until):
            raise TypeError("write until=lambda: ...")
        if not (isinstance(first, int) and 1 <= first <= len(self.scores)):
            raise ValueError(f"there is no seat {first} to go first")
        last_lap = laps
        if laps and everyone and not outer_lap:
            last_lap = max(laps, self.laps_for_all - self.laps_done)
        self.turns_planned = count or (last_lap or 0) * len(self.scores)
        seat = first
        self.lap = lap = 1
        while (count is None or count > 0) and (last_lap is None or lap <= last_lap):
            # One change at a time, as they were made: a leader once shown stays unless away.
            while self.changes and seat in self.seats_present:
                self.reseat()
            if seat in self.seats_present and seat not in self.retired:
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
            elif self.retired and set(self.seats_present) <= set(self.retired):
                break
            seat = seat % len(self.scores) + 1
            if seat == first:
                lap += 1
                self.laps_done += 0 if outer_lap else 1
            self.lap = laps if laps and lap > laps else lap
        self.is_in_turns = False
        self.lap = outer_lap or lap

    def end_turn(self) -> None:
        """Add up the turn under way, if there is one. Call it before leaving `turns` early."""
        points = self.points_of_turn
        self.points_of_turn = self.place_in_each = None
        self.is_in_turns = False
        if points is not None:
            for seat in points:
                self.scores[seat - 1] += points[seat] - self.points_early.pop(seat, 0)
                if points[seat]:
                    self.has_points = True
            self.last_points = points
            self.turns_done += 1
            self.turns_led[self.leader_of_turn] = self.turns_led.get(self.leader_of_turn, 0) + 1

    def last_turn_of(self, seat: int) -> int:
        """The last turn with its points in the totals for which the seat was present, or 0."""
        turns = self.turns_done + (1 if self.points_early else 0)
        if seat in self.seats_present and turns > self.turn_came.get(seat, 0):
            return turns
        return self.turn_went.get(seat, 0)

    def reseat(self) -> None:
        """Make the oldest waiting change of seats."""
        seat, does, corrected = self.changes.pop(0)
        comes = does != LEAVES
        if comes and seat == len(self.scores) + 1:
            self.scores.append(0)
        if not 1 <= seat <= len(self.scores) or (self.seats_present == [seat] and not comes):
            raise ValueError(f"seat {seat} cannot come or go")
        self.turn_went[seat] = self.last_turn_of(seat)
        self.turn_came[seat] = self.turns_done
        others = [one for one in self.seats_present if one != seat]
        highest = max([self.scores[one - 1] + corrected.get(one, 0) for one in others] or [0])
        if not comes:
            self.highest_on_leaving[seat] = highest
        elif does == JOINS and self.winning == "lowest" and not self.turn_went[seat]:
            self.scores[seat - 1] = highest
        elif does == JOINS and self.winning == "lowest":
            self.scores[seat - 1] += max(0, highest - self.highest_on_leaving[seat])
        present = set(self.seats_present)
        self.seats_present = sorted(present | {seat} if comes else present - {seat})
        self.lent_to_game = list(self.seats_present)
