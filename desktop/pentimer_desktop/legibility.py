"""Finds the text of a game that the screen would cut, by having the firmware draw it."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pentimer.accents import fold

from .pico.flash import Flash
from .pico.modules import Module

A_PAGE_MS = 60_000  # longer than any page stays


class Legibility:
    """`firmware` gives one of the firmware's modules by its name."""

    def __init__(self, firmware: Callable[[str], Any]) -> None:
        self._firmware = firmware
        settings = firmware("settings").Settings()
        self._context = firmware("screens.base").Context(settings, Module(flash=Flash()))
        self._seen: set[object] = set()

    def _is_new(self, what: object) -> bool:
        is_new = what not in self._seen
        self._seen.add(what)
        return is_new

    def _drawn(self, screen: Any) -> str:
        """Without spaces, since a line may break at any of them."""
        view = self._context.view
        screen.draw(view)
        return "".join(b"".join(view.texts).decode().split())

    def _pages(self, screen: Any) -> Iterator[str]:
        """Those that it goes through when it is left alone."""
        screen.pages.tick(0)
        for now_ms in itertools.count(A_PAGE_MS, A_PAGE_MS):
            screen.pages.tick(now_ms)
            if not screen.pages.page:
                return
            yield self._drawn(screen)

    def cut_on_dial(self, words: Sequence[Any]) -> Iterator[str]:
        for word in words:
            if isinstance(word, str) and self._is_new(word):
                dial = self._firmware("screens.choice").Choice(self._context, [word])
                if not _is_in(word, self._drawn(dial)):
                    yield word

    def cut_in_step(self, match: Any) -> Iterator[tuple[str, str]]:
        """Each text of the waiting step that is not shown whole, after what it is."""
        step = match.step
        texts = {kind: getattr(step, kind, "") for kind in ("prompt", "worth", "note", "stop")}
        words = () if isinstance(step.choices, range) else step.choices
        yield from (("word", word) for word in self.cut_on_dial(words))
        if not self._is_new((type(step), not step.banks, len(step.choices) > 1, *texts.values())):
            return
        context = self._context
        context.evening.match, context.evening.seconds = match, match.game.seconds
        screen = self._firmware("screens.play").waiting_step(context)
        screen.enter(0)
        shown = dict.fromkeys(texts, self._drawn(screen))
        if screen.is_ready:
            countdown = screen.wind(0)
            running = screen.run(countdown)
            running.enter(0)
            shown["stop"] = self._drawn(running)
            shown["worth"] += shown["stop"] + "".join(() if step.banks else self._pages(screen))
            if step.asks:
                countdown.left_ms = 0
                shown["note"] = self._drawn(screen.time_up(countdown))
        for kind, text in texts.items():
            if text and not _is_in(text, shown[kind]):
                yield kind, text


def _is_in(text: str, drawn: str) -> bool:
    return "".join(fold(text).split()) in drawn
