"""What the flash holds of the evening, and the keeping of each thing that happens to it."""

from __future__ import annotations

from pentimer.game import journal as log
from pentimer.game.answers import unsigned
from pentimer.game.journal import Journal, long_record, number
from pentimer.game.party import Party
from pentimer.game.save import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pentimer.game.journal import Record

MOST_SPELT = 24


def clock_record(clock: list[int]) -> Record:
    if len(clock) > 2:
        return long_record(log.CLOCK, *clock)
    return (log.STOPPED + number(clock[0]) + number(unsigned(clock[1])) if clock else log.GONE_ON,)


class Store:
    """reading.py fills in a new one. After that, whoever changes it must `keep` the change."""

    starts = 0  # how many Undo could take back
    sound_choice: list[int] = []  # as a SOUND record has it
    spelt: list[str] = []  # the latest last
    # A stopped clock, until the next move: its tenths of a second left, and its count. Then, if
    # need be, the plain timer's seconds or 0 for the game's, and the seats that guessed wrong.
    clock: list[int] = []
    hung = False  # the last record was HUNG, when it was read
    is_foreign = False  # the flash is unreadable, and must stay as it is until a game starts
    is_saving = True  # the flash has kept up
    outgrown_at = 0  # how many moves the game had when they no longer fitted

    def __init__(self, journal: Journal, busy: Callable[[], None]) -> None:
        self.journal = journal
        self.busy = busy
        self.party = Party()
        self.save = Save()  # of the game in hand
        self.unsaved: list[Record] = []  # these can wait for the next one that cannot

    def know(self, name: str) -> None:
        self.spelt = ([other for other in self.spelt if other != name] + [name])[-MOST_SPELT:]

    def append(self, *records: Record) -> bool:
        """Never erases. Says whether the flash is up to date."""
        self.unsaved.extend(records)
        while self.unsaved and self.journal.append(self.unsaved[0]):
            self.unsaved.pop(0)
        return not self.unsaved

    def keep(self, *records: Record) -> None:
        """The last resort is to erase."""
        if self.append(*records):
            return
        self.unsaved = []
        if not (self.is_foreign or 0 < self.outgrown_at <= self.save.moves()):
            from pentimer.game.writing import rewrite

            rewrite(self)
