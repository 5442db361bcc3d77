"""A match is a game's set-up plus its entries: resuming and undoing both replay them."""

from __future__ import annotations

from pentimer.journal import ANSWER, AWAY, BACK, CORRECT, END, KIND, VALUE, Save
from pentimer.rules import Drawing, Step, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pentimer.shelf import Game


def correction(seat: int, points: int) -> int:
    """The entry that adds `points`, from -128 to 127, to a seat's total."""
    return CORRECT | seat << 8 | points + 128


def corrected(entry: int) -> tuple[int, int]:
    """The seat and the points of a correction."""
    return entry >> 8 & 15, (entry & 255) - 128


class Match:
    """One game being played. `step` is what it waits for, and None once it is over."""

    def __init__(self, game: Game, save: Save, name: Callable[[int], str]) -> None:
        self.game = game
        self.save = save
        self._name = name
        self.step: Step | None = None

    def replay(self) -> None:
        """Play the game afresh from its entries."""
        options = {option.name: option.default for option in self.game.options(self.save.players)}
        options.update(self.save.options)
        self.table = Table(self.save.players, options, self._name)
        self._play = self.game.play(self.table)
        # Changes of seat shape the step that was waiting when they were made, so the table
        # gets them before the game hears the answer that leads to that step.
        due: int | None = None
        corrections: list[int] = []
        for entry in self.save.entries:
            kind = entry & KIND
            if kind in (AWAY, BACK):
                self.table.changes.append((entry & VALUE, kind == BACK))
            elif kind == CORRECT:
                corrections.append(entry)
            else:
                self.advance(due, corrections)
                due = entry
        self.advance(due, corrections)

    def advance(self, entry: int | None, corrections: list[int]) -> None:
        """Give the game its start (None), an answer or its end; then make the corrections."""
        table = self.table
        table.turn_is_new = False
        if entry == END:
            self.step = None
        else:
            reply = None
            if entry is not None:
                if self.step is None or entry & KIND != ANSWER:
                    raise ValueError("an answer that nothing asked for")
                reply = self.step.choices[entry & VALUE]
            try:
                self.step = self._play.send(reply)
                self._check(self.step)
            except StopIteration:
                self.step = None
                table.end_turn()
        while table.changes:
            table.reseat()
        if len(table.scores) > self.game.most:
            raise ValueError("too many seats")
        while corrections:
            seat, points = corrected(corrections.pop())
            table.scores[seat - 1] += points

    def _check(self, step: Step) -> None:
        if not isinstance(step, Step):
            raise TypeError("a game must yield a Clock, Number, YesNo, Who or Drawing")
        if not 0 <= step.start < len(step.choices) <= VALUE:
            raise ValueError(f"'{step.prompt}' does not offer the value it starts on")
        if step.who is not None and step.who not in range(1, len(self.table.scores) + 1):
            raise ValueError(f"there is no seat {step.who}")
        for choice in step.choices if step.of_seats else ():
            if not (choice is None or isinstance(choice, str) or choice in self.table.present):
                raise ValueError(f"seat {choice} is not at the table")

    def between_turns(self) -> bool:
        """Whether seats may come and go now."""
        return isinstance(self.step, Drawing) or (self.step is not None and self.table.turn_is_new)

    def admits(self) -> bool:
        """Whether a seat may join or come back now."""
        return isinstance(self.step, Drawing) or (self.between_turns() and self.table.latecomers)

    def standings(self) -> list[int]:
        """The seats, best first. The board's sort is not stable, so ties go by seat."""
        ranked = sorted([(-score, place + 1) for place, score in enumerate(self.table.scores)])
        return [seat for _, seat in ranked]

    def winners(self) -> list[int]:
        """Everyone on the highest total, once the game is over."""
        scores = self.table.scores
        best = max(scores) if self.step is None else None
        return [place + 1 for place, score in enumerate(scores) if score == best]
