"""What the dial offers, for the page to show as buttons. MicroPython runs this too."""

from __future__ import annotations

from . import insight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.loop import Loop

# While a clock counts, the dial has no list. These labels stand for lines of a script.
COUNTING = (("\u22121", ("turn -1",)), ("Stop", ("hold dial", "release dial")))


class Offers:
    """Each offer has a number and is good for one tap, so no tap can answer a later question."""

    def __init__(self) -> None:
        self.offer: dict[str, object] | None = None
        self.caption = ""
        self.place = -1  # where the dial stands
        self._number = self._count = 0
        self._screen: Any = None
        self._values: object = None
        self._heading: object = None

    def look(self, loop: Loop | None) -> None:
        self._look_at_heading(loop)
        screen = insight.choice(loop)
        values = getattr(screen, "values", None)
        self.place = getattr(screen, "place", -1)
        if not (loop and screen):
            self._screen = self.offer = None
        elif screen is not self._screen or values is not self._values:
            self._screen, self._values = screen, values
            self._number += 1
            counts = insight.is_counting(screen)
            labels = [label for label, _ in COUNTING] if counts else insight.labels(loop, screen)
            self._count = len(labels)
            self.offer = {"id": self._number, "labels": labels, "counts": counts}
            self.offer["grave"] = insight.is_grave(screen)

    def _look_at_heading(self, loop: Loop | None) -> None:
        title, question = insight.heading(loop) if loop else ("", "")
        if (loop, title, question) != self._heading:
            self._heading = (loop, title, question)
            title = insight.as_typed(loop, title) if loop else ""
            self.caption = f"{title} \u00b7 {question}" if title and question else title or question

    def take(self, number: int, place: int) -> Any:
        """The screen that made this offer, or None if the offer is old or has been taken."""
        if number != self._number or place >= self._count:
            return None
        screen, self._screen = self._screen, None
        return screen
