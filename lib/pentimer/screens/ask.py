"""Choices that are too simple for a class of their own."""

from __future__ import annotations

from pentimer.output.lights import bar
from pentimer.screens.base import BACK, Context
from pentimer.screens.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from pentimer.output.view import View
    from pentimer.screens.base import Next, Offer


class Ask(Choice):
    """`then(value)` returns what happens next."""

    def __init__(
        self,
        context: Context,
        title: str,
        prompt: str,
        values: Sequence[Any],
        then: Callable[[Any], Next],
        start: object = None,
        who: int | None = None,
    ) -> None:
        super().__init__(context, values)
        self.title = title
        self.prompt = prompt
        self.then = then
        self.who = who
        self.select(start)

    def take(self, value: Any) -> Next:
        return self.then(value)


class Confirm(Ask):
    """Asks before something is ended, and half the ring flashes. No goes back."""

    def __init__(self, context: Context, title: str, prompt: str, note: str, then: Next) -> None:
        super().__init__(context, title, prompt, (False, True), lambda sure: then if sure else BACK)
        self.note = note

    def offer(self) -> Offer:
        offer = super().offer()
        offer["is_final"] = True
        return offer

    def light(self, view: View, value: Any) -> None:
        super().light(view, value)
        lights = view.lights
        lights.beats.insert(0, lights.beats[0] | lights.all - bar(lights.pixels // 2))


class Menu(Choice):
    """An entry is a word, whether it is offered, and what it leads to."""

    shows_place = True

    def __init__(self, context: Context, title: str, *entries: tuple[str, object, Next]) -> None:
        super().__init__(context, [word for word, is_offered, _ in entries if is_offered])
        self.title = title
        self.order = [word for word, _, _ in entries]
        self._actions = [action for _, is_offered, action in entries if is_offered]

    def take(self, value: str) -> Next:
        return self._actions[self.place]
