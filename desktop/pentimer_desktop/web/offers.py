"""Makes the page's buttons from what a screen says that it offers. MicroPython runs this too.

`Screen.offer()` always has `title`, `prompt`, what a `press` and a `push` do, and `is_final`: a
slip there could start a clock or end something. It may also have:

    choices, place   each one's label and note, and where the dial stands
    numbers, place   the ends of a range that is too long to list
    counts           the dial corrects a running count
    banks            each side's name and time, and whether it is to move
    party            whose names it uses, if not those of the game in hand
    is_start         it is the set-up of that party's game
    is_over          the game has ended
"""

from __future__ import annotations

from . import insight
from .names import Names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.loop import Loop
    from pentimer.screens.base import Offer, Screen

    # A step is a place on the dial, a line of a script, or the label of a choice that comes next.
    Steps = tuple[int | str, ...]
    Button = tuple[str, str, Steps]  # with its label and note

PUSH = ("hold dial", "release dial")
_MOST_BUTTONS = 250  # of a longer list, those round the dial: thousands take half a second
_LEFT_TO_THE_KNOB = ("", "menu", "go on")


def _buttons(offer: Offer, names: Names, hidden: tuple[str, ...]) -> list[Button]:
    buttons: list[Button] = []
    first = offer.get("place", 0) // _MOST_BUTTONS * _MOST_BUTTONS
    choices = offer.get("choices", [])[first : first + _MOST_BUTTONS]
    for place, (label, note) in enumerate(choices, first):
        note = note.split("Press ")[0].strip(" .\n")  # a tap needs no telling
        if label not in hidden or offer["title"] != "Menu":
            buttons.append((names.retyped(label), "" if note == label else note, (place,)))
    if offer.get("counts"):
        buttons.append(("\u22121", "", ("turn -1",)))
    if offer.get("is_over"):
        buttons += [(entry, "", (PUSH[0], PUSH[1], entry)) for entry in ("Rematch", "New game")]
    push = offer["push"]
    if push not in _LEFT_TO_THE_KNOB and not (push == "back" and "place" in offer):
        buttons.append((push[0].upper() + push[1:], "", PUSH))
    return buttons


class Offers:
    """Each offer has a number and is good for one tap, so no tap can answer a later question.

    `hidden` has the entries of the menu that get no button.
    """

    def __init__(self, hidden: tuple[str, ...] = ()) -> None:
        self.offer: dict[str, Any] | None = None
        self.caption = ""
        self.place = -1  # the button on which the dial stands
        self.banks: list[tuple[str, str, bool]] = []
        self._hidden = hidden
        self._number = 0
        self._screen: Screen | None = None
        self._buttons: list[Button] = []
        self._asked: object = None

    def look(self, loop: Loop | None) -> None:
        self._screen = screen = insight.screen_in_sight(loop)
        if not (loop and screen):
            self._asked = self.offer = None
            self.caption, self.place, self.banks = "", -1, []
            return
        offer = screen.offer()
        is_running = loop.app.view.running
        names = Names(offer.get("party") or loop.app.context.evening.party, loop.settings.players)
        prompt = "Yellow button: " + offer["press"] if is_running else offer["prompt"]
        words = [names.retyped(" ".join(part.split())) for part in (offer["title"], prompt) if part]
        self.caption = " \u00b7 ".join(words)
        self.banks = [(names.retyped(row[0]), row[1], row[2]) for row in offer.get("banks", ())]
        self._buttons = _buttons(offer, names, self._hidden)
        steps = [button[2] for button in self._buttons]
        self.place = offer.get("place", -1)
        if "numbers" not in offer:
            self.place = steps.index((self.place,)) if (self.place,) in steps else -1
        # One clock that follows another keeps its buttons, or Pause would be grey at each move.
        asked = (is_running or screen, self._buttons)
        if asked != self._asked:
            self._asked = asked
            self._number += 1
            self.offer = {
                "id": self._number,
                "labels": [button[0] for button in self._buttons],
                "notes": [button[1] for button in self._buttons],
                "numbers": offer.get("numbers"),
                "running": is_running,
                "final": offer["is_final"],
            }

    def is_taken(self) -> bool:
        return bool(self.offer and not self._asked)

    def take(self, number: int, button: int) -> tuple[Screen | None, Steps]:
        """The screen that made an offer, and the steps. None if the offer is old or was taken."""
        if not self.offer or self.is_taken() or number != self._number:
            return None, ()
        self._asked = None
        if numbers := self.offer["numbers"]:
            return self._screen, (button,) if button <= numbers[1] - numbers[0] else ()
        return self._screen, self._buttons[button][2] if button < len(self._buttons) else ()
