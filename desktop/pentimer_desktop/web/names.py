"""The table's names as they were typed, which the little screen may be unable to draw."""

from __future__ import annotations

from pentimer.accents import LONGEST_NAME, readable
from pentimer.game.setup import DIAL_WORDS, label_chairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.game.setup import Result, Setup


class Names:
    """The save keeps only the start of a long name, so the rest comes from `players`."""

    def __init__(self, setup: Setup, players: list[str]) -> None:
        self._setup = setup
        unused = list(players)
        whole = []
        for name in setup.names:
            longer = [typed for typed in unused if typed[:LONGEST_NAME] == name]
            if name and not longer:  # format 2 kept no accents
                longer = [typed for typed in unused if readable(typed)[:LONGEST_NAME] == name]
            if longer:
                unused.remove(longer[0])
            whole.append(longer[0] if longer else name)
        self._typed = [
            f"{name} {person + 1}"
            if name and (whole.count(name) > 1 or name in DIAL_WORDS)
            else name
            for person, name in enumerate(whole)
        ]

    def people(self) -> list[str]:
        """By person."""
        return [self._typed[person] or name for person, name in enumerate(self._setup.people())]

    def chairs(self, result: Result | None = None) -> list[str]:
        """By chair, at this table or in one of its earlier games."""
        return label_chairs(result or self._setup, self.people())
