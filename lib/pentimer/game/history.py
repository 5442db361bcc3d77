"""Looks back over a match: its finished turns, their answers, and whether a fix would fit.

Nothing of the past is kept while playing, so each of these replays the match.
"""

from __future__ import annotations

import re

from pentimer.game.answers import place_of
from pentimer.game.match import Match
from pentimer.game.save import FIX, edits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pentimer.game.save import Change
    from pentimer.rules import Step

_NUMBERS = re.compile("-?[0-9]+")


class Turn:
    """`start` counts the answers that came before it, and `count` its own."""

    count = 0

    def __init__(self, number: int, leader: int, start: int, points: dict[int, int]) -> None:
        self.number = number
        self.leader = leader
        self.start = start
        self.points = points


class Answer:
    """The waiting step of a match, and what this `code` in the save says to it."""

    def __init__(self, match: Match, code: int) -> None:
        self.place, self.tenths = match.decode(code)
        assert match.step is not None
        self.step = match.step
        self.code = code
        self.chosen = self.step.choices[self.place]


def finished_turns(match: Match) -> Iterator[Turn]:
    """Those that had any answer, from the first."""
    again = match.afresh()
    table = again.table
    turn = None
    for start, _ in enumerate(again.replay()):
        points = table.points_of_turn
        if turn and turn.points is not points:
            yield turn
            turn = None
        if points is not None:
            turn = turn or Turn(table.turns_done + 1, table.leader_of_turn, start, points)
            turn.count += 1
    if turn and turn.number <= table.turns_done:
        yield turn


def _rewound(match: Match, count: int) -> Iterator[int]:
    """The replay of a fresh match, less its first so many answers."""
    codes = match.replay()
    for _ in range(count):
        next(codes)
    return codes


def answers_of(match: Match, turn: Turn) -> list[Answer]:
    again = match.afresh()
    codes = _rewound(again, turn.start)
    return [Answer(again, next(codes)) for _ in range(turn.count)]


class Redo:
    """Plays a turn again from one answer on, giving the old answers wherever they still fit.

    A turn may ask the same things again and again. Each asking of the changed question then
    begins a new round, and an old answer is kept only in its own.
    """

    def __init__(self, match: Match, turn: Turn, old: list[Answer], changed: Answer) -> None:
        self._original = match
        self._turn = turn
        self._start = turn.start + old.index(changed)
        self._replaced = old[old.index(changed) :]
        self._asked = [_question(answer.step) for answer in old]
        self._changed = _question(changed.step)
        self._round = rounds = 0
        self._unused = []
        for answer in self._replaced[1:]:
            rounds += int(_question(answer.step) == self._changed)
            self._unused.append((rounds, answer))
        self._given: list[Answer] = []
        self.match = match.afresh()
        next(_rewound(self.match, self._start))
        within = range(self._start + 1, self._start + len(self._replaced))
        self._changes = [stage for stage in match.save.stages() if stage[0] in within]

    def give(self, place: int) -> Step | None:
        """Answer, and go on to the turn's next step that only the table can answer, if any."""
        match = self.match
        # A clock keeps the time that it had left.
        code: int | None = match.encode(place, 0 if self._given else self._replaced[0].tenths)
        while code is not None:
            self._given.append(Answer(match, code))
            for its_place, change in self._changes:
                if its_place - self._start == len(self._given):
                    match.note(change)
            match.advance(code)
            match.check()
            if match.step is None or match.table.turns_done >= self._turn.number:
                return None
            code = self._old_answer(match.step)
        return match.step

    def _old_answer(self, step: Step) -> int | None:
        """What this step was answered before, if it was and that is still offered."""
        question = _question(step)
        self._round += int(question == self._changed)
        asked_once = self._asked.count(question) == 1
        for its_round, old in self._unused:
            stands_alone = asked_once and str(old.step.worth) == step.worth
            if _question(old.step) == question and (its_round == self._round or stands_alone):
                self._unused.remove((its_round, old))
                if old.chosen not in step.choices:
                    break
                return self.match.encode(place_of(old.chosen, step.choices), old.tenths)
        return 0 if len(step.choices) == 1 else None

    def fix(self) -> Change:
        old = [answer.code for answer in self._replaced]
        new = [answer.code for answer in self._given]
        return [FIX, self._start, len(old), len(new)] + edits(old, new)

    def fixed(self) -> Match | None:
        """The match with the fix made, if every answer then means what the table meant by it."""
        old = self._original.afresh()
        new = old.afresh(old.save.copy().add(self.fix()))
        later = self._start + len(self._replaced)
        try:
            codes = _rewound(new, self._start)
            for given in self._given:
                if not _agree(Answer(new, next(codes)), given):
                    return None
            old_codes = _rewound(old, later) if later < old.save.answers.count else iter(())
            for code in codes:
                next(old_codes)
                if old.table.turns_done != new.table.turns_done or not _fits(old, new, code):
                    return None
        except (ValueError, IndexError):
            return None
        return new


def _question(step: Step) -> object:
    return type(step), step.who, str(step.prompt)


def _fits(old: Match, new: Match, code: int) -> bool:
    """Most steps are just as they were, which is far quicker to tell than what an answer says."""
    one, other = old.step, new.step
    if one is not None and other is not None and not (one.keep or one.start != other.start):
        is_alike = type(one) is type(other) and one.who == other.who and one.prompt == other.prompt
        # The board calls no two ranges equal.
        is_number = isinstance(one.choices, range) and one.choices[0] == other.choices[0]
        if is_alike and (
            len(one.choices) == len(other.choices) if is_number else one.choices == other.choices
        ):
            return True
    return _agree(Answer(old, code), Answer(new, code))


def _agree(one: Answer, other: Answer) -> bool:
    """The numbers in a prompt are left out, as they may follow the totals."""
    prompts = [str(one.step.prompt), str(other.step.prompt)]
    if prompts[0] != prompts[1] and _NUMBERS.sub("", prompts[0]) != _NUMBERS.sub("", prompts[1]):
        return False
    said = [(type(each.step), each.step.who, each.chosen, each.tenths) for each in (one, other)]
    return said[0] == said[1]
