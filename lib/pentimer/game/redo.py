"""Fixes one answer of a finished turn, if all the others still mean what the table meant."""

from __future__ import annotations

import gc
import re
from binascii import crc32

from micropython import const

from pentimer import Refused
from pentimer.game.answers import place_of
from pentimer.game.match import as_text
from pentimer.game.save import FIX, edits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pentimer.game.history import Turn
    from pentimer.game.match import Match
    from pentimer.game.save import Change
    from pentimer.rules import Step

_NUMBERS = re.compile("-?[0-9]+")
_PRIME = const(999_983)
_TEXTS_KNOWN = const(16)
_LONG_TURN = const(16)  # answers


class Answer:
    """The waiting step of a match, and what this `code` in the save says to it."""

    def __init__(self, match: Match, code: int) -> None:
        self.place, self.tenths = match.decode(code)
        assert match.step is not None
        self.step = match.step
        self.question = _question(self.step)
        self.code = code
        self.chosen = self.step.choices[self.place]


class Gist:
    """A checksum of what answers say. It leaves out a prompt's numbers, which may follow totals."""

    value = 0

    def __init__(self) -> None:
        self._texts: dict[object, int] = {}  # since each takes the board a millisecond

    def add(self, match: Match, code: int) -> None:
        step = match.step
        if step is None:
            raise ValueError
        tenths = 0
        if step.start or step.keep:
            code, tenths = match.decode(code)
        chosen = step.choices[code]
        if type(chosen) is not int:
            chosen = self._texts.get(chosen) or self._learn(chosen, str(chosen))
        prompt = self._texts.get(step.prompt) or self._learn(
            step.prompt, _NUMBERS.sub("", str(step.prompt))
        )
        value = self.value
        for part in (match.table.turns_done, id(type(step)), step.who or 0, prompt, chosen, tenths):
            value = (value * 1021 + part % _PRIME) % _PRIME
        self.value = value

    def _learn(self, key: object, text: str) -> int:
        if len(self._texts) == _TEXTS_KNOWN:
            self._texts.clear()
        self._texts[key] = crc32(text.encode()) % _PRIME
        return self._texts[key]


def _rewound(match: Match, count: int) -> Iterator[int]:
    """The replay of a fresh match, less its first so many answers."""
    codes = match.replay()
    for _ in range(count):
        next(codes)
    return codes


def _gist(match: Match, codes: Iterator[int]) -> int:
    gist = Gist()
    for code in codes:
        gist.add(match, code)
    return gist.value


def answers_of(match: Match, turn: Turn) -> tuple[list[Answer], int]:
    """The turn's own, and the gist of all that come after."""
    again = match.afresh()
    codes = _rewound(again, turn.start)
    if turn.count > _LONG_TURN:
        gc.collect()  # so that they fill the heap's small holes, and leave its large ones whole
    return [Answer(again, next(codes)) for _ in range(turn.count)], _gist(again, codes)


class Redo:
    """Plays a turn again from one answer on, giving the old answers wherever they still fit.

    A turn may ask the same things again and again. Each asking of the changed question then
    begins a new round, and an old answer is kept only in its own.
    """

    def __init__(self, match: Match, turn: Turn, old: list[Answer], changed: Answer) -> None:
        self._turn = turn
        self._start = turn.start + old.index(changed)
        self._replaced = old[old.index(changed) :]
        self._old = old
        self._changed = changed.question
        self._round = rounds = 0
        self._unused = []
        for answer in self._replaced[1:]:
            rounds += int(answer.question == self._changed)
            self._unused.append((rounds, answer))
        self._given: list[int] = []
        self._gist = Gist()  # of those
        self.match = match.afresh()
        next(_rewound(self.match, self._start))
        within = range(self._start + 1, self._start + len(self._replaced))
        self._changes = [stage for stage in match.save.stages() if stage[0] in within]

    def changes_nothing(self, place: int) -> bool:
        return not self._given and place == self._replaced[0].place

    def give(self, place: int) -> Step | None:
        """Answer, and go on to the turn's next step that only the table can answer, if any."""
        match = self.match
        # A clock keeps the time that it had left.
        code: int | None = match.encode(place, 0 if self._given else self._replaced[0].tenths)
        while code is not None:
            self._given.append(code)
            self._gist.add(match, code)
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
        asked_once = [old.question for old in self._old].count(question) == 1
        for its_round, old in self._unused:
            stands_alone = asked_once and str(old.step.worth) == step.worth
            if old.question == question and (its_round == self._round or stands_alone):
                self._unused.remove((its_round, old))
                if old.chosen not in step.choices:
                    break
                return self.match.encode(place_of(old.chosen, step.choices), old.tenths)
        return 0 if len(step.choices) == 1 else None

    def fix(self) -> Change:
        old = [answer.code for answer in self._replaced]
        return [FIX, self._start, len(old), len(self._given)] + edits(old, self._given)

    def fixed(self, later: int) -> Match:
        """The match with the fix made. Refused unless the answers after it still have that gist."""
        new = self.match = self.match.afresh(self.match.save.copy().add(self.fix()))
        try:
            codes = _rewound(new, self._start)
            given = _gist(new, (next(codes) for _ in self._given))
            if (given, _gist(new, codes)) == (self._gist.value, later):
                return new
        except (ValueError, IndexError):
            pass
        raise Refused("Later turns would no longer fit, so nothing was changed.")


def _question(step: Step) -> object:
    return type(step), step.who, as_text(step.prompt)
