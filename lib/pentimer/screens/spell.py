"""Spells a name on the dial."""

from __future__ import annotations

from pentimer.accents import LONGEST_NAME
from pentimer.screens.base import BACK, Context
from pentimer.screens.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pentimer.screens.base import Next

_DONE = "Done"
_SPACE = "Space"
_LETTERS = [_DONE] + list("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + [_SPACE, "-", "'"]


class Spell(Choice):
    """A press adds a letter, and a push rubs one out. `then` is given the name."""

    prompt = "Add a letter, or Done"

    def __init__(self, context: Context, who: int | None, then: Callable[[str], Next]) -> None:
        self.context = context
        self.who = who
        self.then = then
        self._set("")

    def _set(self, name: str) -> Next:
        self.name = name
        self.title = name + "_"
        self.values = _LETTERS if len(name) < LONGEST_NAME else [_DONE]
        self.place = 0 if name else 1
        self.push_does = "rub out" if name else "back"
        return None

    def take(self, value: str) -> Next:
        if value == _DONE:
            return self.then(self.name.strip())
        starts_word = self.name[-1:] in " -'"
        letter = " " if value == _SPACE else value if starts_word else value.lower()
        return self._set(self.name + letter)

    def push(self, at: int) -> Next:
        return self._set(self.name[:-1]) if self.name else BACK
