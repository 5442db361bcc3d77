"""Looks back over a match: its finished turns, their answers, and whether a fix would fit.

Nothing of the past is kept while playing, so each of these replays the match, with pauses.
"""

from __future__ import annotations

import gc
import re
from binascii import crc32

from pentimer.game.match import ANSWERS_A_PASS, Game, Match
from pentimer.game.save import Fix, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from pentimer.rules import Step

_NUMBERS = re.compile("-?[0-9]+")
_ANSWERS_A_COLLECTION = 32


class Turn:
    """`start` counts the answers that came before it, and `count` its own."""

    count = 0

    def __init__(self, number: int, leader: int, start: int, points: dict[int, int]) -> None:
        self.number = number
        self.leader = leader
        self.start = start
        self.points = points


class Answer:
    """The waiting step of a match, and the `number` that the save has for its answer."""

    def __init__(self, match: Match, number: int) -> None:
        assert match.step is not None
        self.step = step = match.step
        self.number = number
        self.place = number % len(step.choices)
        self.chosen = step.choices[self.place]


def _pause(count: int) -> Iterator[None]:
    """Pause if it is due. What is kept among garbage breaks up the heap, so collect too."""
    if count % ANSWERS_A_PASS == 0:
        yield
    if count % _ANSWERS_A_COLLECTION == 0:
        gc.collect()
        yield


def finished_turns(match: Match) -> Generator[None, None, list[Turn]]:
    """Those that had any answer, latest first."""
    again = match.afresh()
    table = again.table
    turns: list[Turn] = []
    for start, _ in enumerate(again.replay(1)):
        points = table.points_of_turn
        if points is not None:
            if not turns or turns[0].points is not points:
                turns.insert(0, Turn(table.turns_done + 1, table.leader_of_turn, start, points))
            turns[0].count += 1
        yield from _pause(start)
    return [turn for turn in turns if turn.number <= table.turns_done]


def answers_of(match: Match, turn: Turn) -> Generator[None, None, list[Answer]]:
    again = match.afresh()
    answers = []
    for count, number in enumerate(again.replay(1)):
        if count >= turn.start:
            answers.append(Answer(again, number))
        if len(answers) == turn.count:
            break
        yield from _pause(count)
    return answers


class Redo:
    """Plays a turn again from one answer on, giving the old answers wherever they still fit.

    A turn may ask the same things again and again. Each asking of the changed question then
    begins a new round, and an old answer is kept only in its own.
    """

    def __init__(self, match: Match, turn: Turn, old: list[Answer], changed: Answer) -> None:
        self.match = match.afresh()
        self._turn = turn
        self._start = turn.start + old.index(changed)
        self._replaced = old[old.index(changed) :]
        self._old = old
        self._changed = _question(changed.step)
        self._round = rounds = 0
        self._unused = []
        for answer in self._replaced[1:]:
            rounds += int(_question(answer.step) == self._changed)
            self._unused.append((rounds, answer))
        self._answers: list[int] = []
        self._meant = 0  # a checksum of what those say
        self._changes = match.save.settled()[1]

    def rewind(self) -> Iterator[None]:
        """Go to the step whose answer is to change."""
        for count, _ in enumerate(self.match.replay(1)):
            if count == self._start:
                return
            yield from _pause(count)

    def give(self, answer: int | None) -> Generator[None, None, Step | None]:
        """Answer, and go on to the turn's next step that only the table can answer, if any."""
        match = self.match
        while answer is not None:
            self._answers.append(answer)
            self._meant = crc32(_meaning(match, answer), self._meant)
            for place, change in self._changes:
                if place - self._start == len(self._answers) < len(self._replaced):
                    match.note(change)
            match.advance(answer)
            match.check()
            if match.step is None or match.table.turns_done >= self._turn.number:
                return None
            answer = self._old_answer(match.step)
            yield
        return match.step

    def _old_answer(self, step: Step) -> int | None:
        """What this step was answered before, if it was and that is still offered."""
        question = _question(step)
        self._round += int(question == self._changed)
        asked_once = [_question(old.step) for old in self._old].count(question) == 1
        for its_round, old in self._unused:
            stands_alone = asked_once and str(old.step.worth) == step.worth
            if _question(old.step) == question and (its_round == self._round or stands_alone):
                self._unused.remove((its_round, old))
                if old.chosen not in step.choices:
                    break
                tenths = old.number // len(old.step.choices)
                return list(step.choices).index(old.chosen) + tenths * len(step.choices)
        return 0 if len(step.choices) == 1 else None

    def fix(self) -> Fix:
        new = self._answers
        kept = ([0] * len(new) + [old.number for old in self._replaced])[-len(new) :]
        edits = []
        for place, answer in enumerate(new):
            if answer != kept[place]:
                edits += [place, answer]
        return Fix(self._start, len(self._replaced), len(new), *edits)

    def fits(self) -> Generator[None, None, bool]:
        """Whether, played from the start, every answer would mean what the table meant by it."""
        game, save = self.match.game, self.match.save
        del self.match  # a replay needs its room
        try:
            meant = yield from _checksum(game, save, self._start + len(self._replaced), self._meant)
            fixed = save.copy().add(self.fix())
            return meant == (yield from _checksum(game, fixed, self._start, 0))
        except (ValueError, IndexError):
            return False


def _checksum(game: Game, save: Save, start: int, check: int) -> Generator[None, None, int]:
    """Carries `check` on, over what each answer says from that one on."""
    yield
    match = Match(game, save)
    for count, answer in enumerate(match.replay(1)):
        yield from _pause(count)
        if count >= start:
            check = crc32(_meaning(match, answer), check)
    return check


def _question(step: Step) -> object:
    return type(step), step.who, str(step.prompt)


def _meaning(match: Match, number: int) -> bytes:
    """What an answer says. The numbers in a prompt are left out, as they may follow the totals."""
    step = match.step
    if step is None:
        raise ValueError
    tenths, place = divmod(number, len(step.choices))
    prompt = _NUMBERS.sub("", str(step.prompt))
    meaning = match.table.turns_done, type(step), step.who, prompt, step.choices[place], tenths
    return repr(meaning).encode()
