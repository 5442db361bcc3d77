"""The evening, and every move in it. Each is played first, then saved, and only then shown.

What a game's file cannot take is never saved, so the saved game always opens. The moves are
generators that pause often. One that raises Refused has changed nothing.
"""

from __future__ import annotations

from pentimer import Refused, failure
from pentimer.countdown import Countdown
from pentimer.game.journal import CLOCK, HUNG, LENGTH, REOPEN, SOUND, TAKE_BACK, numbers, of_answers
from pentimer.game.match import Game, Match, played
from pentimer.game.save import Change, Correction, Presence, Reseating, Save, Store
from pentimer.game.setup import Setup
from pentimer.loading import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    # It ends in something to tell the table, or in None if it gave or took back an answer.
    Moving = Generator[Any, None, str | None]

SOUNDS = ("", "off", "on", "quiet", "alarm only")  # as a SOUND record numbers them
_STOPS_REMEMBERED = 24  # answers


def _read(store: Store, without_last_game: bool) -> Iterator[None]:
    yield from load("game.reading")
    from pentimer.game.reading import read

    yield from read(store, without_last_game)


def _opened(save: Save) -> Generator[Any, None, Match]:
    yield from load("game.catalogue")
    from pentimer.game.catalogue import opened

    return (yield from opened(save))


class Evening(Store):
    """The one owner of the save. It changes what it holds first, and then keeps the change."""

    is_saving = True  # the flash has kept up

    def __init__(self, flash: Any, players: list[str], sound: str) -> None:
        super().__init__(flash, players)
        self._sound_setting = SOUNDS.index(sound)
        self._begin_with(None)

    def _go_on_with(self, match: Match | None) -> None:
        self.match = match  # None, with a `save`, if that could not be opened
        self.save = match.save if match else None
        self.clock = []
        self.draft: Setup | None = None  # a table that was set up and is not in play

    def _begin_with(self, match: Match | None) -> None:
        self._go_on_with(match)
        self.seconds = match.seconds() if match else 0  # on the dial
        # For each of the last answers, the clock that was stopped for it.
        self._stops: list[Countdown | None] = []
        # Answers, each with that clock. The last is the one for the waiting step.
        self.taken_back: list[tuple[int, Countdown | None]] = []

    def read(self) -> Iterator[None]:
        if self.journal.end():
            yield from _read(self, False)
        if self.sound_choice[1:] not in ([], [self._sound_setting]):  # SOUND has been edited
            self.sound_choice = []
            self.journal.append(SOUND)

    def reopen(self, hung: bool) -> Iterator[Any]:
        """Open the saved game, at power-on. `hung` tells of a restart by the watchdog."""
        if self.save:
            if hung and self.hung:  # with no answer between, so opening it may be the cause
                raise Refused("The saved game is set aside until the next power-on.")
            if hung:
                self.journal.append(HUNG)
            clock = self.clock
            self._begin_with((yield from _opened(self.save)))
            self.clock = clock

    def table(self) -> Setup:
        """A copy of the table as it is now, with every finished game among its results."""
        if self.match:
            return self.match.with_result()
        return self.save.table() if self.save else Setup()

    def begin(self, game: Game, setup: Setup, seconds: int = 0) -> Moving:
        yield from load("game.writing")
        from pentimer.game.writing import start

        before = self.save
        save = Save(setup, self.players)
        save.seconds = 0 if seconds == game.seconds else seconds
        self._begin_with((yield from played(game, save)))
        self.games += 1
        self.is_foreign = False
        self.is_saving = yield from start(self, save, before)
        return ""

    def clear(self) -> Moving:
        """Forget all but the choice of sound."""
        self._begin_with(None)
        yield from self._rewrite()
        return "New evening\nThe results are cleared."

    def answer(self, place: int, tenths: int = 0, stopped: Countdown | None = None) -> Moving:
        """Answer the waiting step with the choice at `place`. A clock has its `tenths` left."""
        match = self.match
        assert match and match.step is not None
        answer = place + tenths * len(match.step.choices) if match.step.keep else place
        if self.taken_back and self.taken_back.pop()[0] != answer:
            self.taken_back = []
        try:
            match.advance(answer)
            match.check()
        except Exception as error:
            refusal = failure(match.game.name, error)
            self.taken_back = []
            self.match = yield from played(match.game, match.save)
            raise refusal from None
        match.save.give(answer)
        self._stops = (self._stops + [stopped])[-_STOPS_REMEMBERED:]
        self._go_on_with(match)
        yield from self.keep(of_answers(answer))
        return None

    def change(self, change: Change, news: str = "") -> Moving:
        old = self.match
        assert old
        new = yield from played(old.game, old.save.copy().add(change))
        seats = len(old.labels)
        moves_a_seat = isinstance(change, Presence) or len(new.labels) > seats
        if moves_a_seat and new.step is not None and new.totals()[:seats] != old.totals():
            raise Refused(f"{old.game.name}.py would change points that are given. Try next turn.")
        self._go_on_with(new)
        self._mind(change)
        yield from self.keep(change.record())
        return news

    def _mind(self, change: Change) -> None:
        """After most changes, the answers that were taken back no longer fit their steps."""
        keeps_seats = isinstance(change, Reseating) and not change.newcomer
        if not (keeps_seats or isinstance(change, Correction)):
            self.taken_back = []

    def can_undo(self) -> bool:
        """A start cannot be taken back if the game before it has shrunk to its result."""
        if not (save := self.save):
            return False
        opened_evening = not (save.setup.results or save.setup.wins)
        return bool(save.answers or save.changes or self.games > 1 or opened_evening)

    def undo(self) -> Moving:
        old = self.match
        assert old
        save = old.save.copy()
        if not (save.answers or save.changes):
            return (yield from self._undo_start(old))
        last = save.take_back()
        self._go_on_with((yield from played(old.game, save)))
        yield from self.keep(TAKE_BACK)
        if isinstance(last, Change):
            self._mind(last)
            return f"Undone\nTook back {last.what}."
        self.taken_back.append((last, self._stops.pop() if self._stops else None))
        return None

    def _undo_start(self, undone: Match) -> Moving:
        if not self.is_saving:
            raise Refused("The game before cannot come back while nothing is being saved.")
        before = Store(self.journal.flash, self.players)
        yield from _read(before, True)
        match = (yield from _opened(before.save)) if before.save else None
        self._begin_with(match)
        self.games = before.games
        yield from self.keep(REOPEN)
        if not undone.setup.is_rematch:
            self.draft = undone.setup  # its names may have taken long to spell
        what = "Rematch" if undone.setup.is_rematch else "Start"
        now = f" {match.game.title} is back." if match else ""
        return f"Undone\nTook back the {what} of {undone.game.title}.{now}"

    def sound(self) -> str:
        """The menu's choice, or else the setting."""
        return SOUNDS[(self.sound_choice or [self._sound_setting])[0]]

    def keep_sound(self, sound: str) -> Iterator[None]:
        chosen = SOUNDS.index(sound)
        self.sound_choice = [] if chosen == self._sound_setting else [chosen, self._sound_setting]
        return self.keep(numbers(SOUND, self.sound_choice))

    def kept_clock(self, of_game: bool) -> Countdown | None:
        """The stopped clock that the flash holds, if it is the game's or the plain timer's."""
        return Countdown(*self.clock[1:]) if self.clock[:1] == [int(of_game)] else None

    def keep_clock(self, clock: Countdown | None, of_game: bool = False) -> Iterator[None]:
        """Save a stopped clock, or forget it."""
        values = [int(of_game)] + clock.state() if clock else []
        if values != self.clock:
            self.clock = values
            yield from self.keep(numbers(CLOCK, values))

    def has_new_length(self) -> bool:
        return self.match is not None and self.seconds != self.match.seconds()

    def keep(self, *records: bytes) -> Iterator[None]:
        """Append these, and any new length on the dial. The last resort is to erase."""
        if self.save and self.has_new_length():
            self.save.seconds = self.seconds
            records += (numbers(LENGTH, [self.seconds]),)
        if not (self.is_foreign or all(map(self.journal.append, records))):
            yield from self._rewrite()

    def _rewrite(self) -> Iterator[None]:
        yield from load("game.writing")
        from pentimer.game.writing import rewrite

        self.is_saving = yield from rewrite(self, None, 0)
