"""Answers the page's forms. Only the firmware's own reader says what a value or a save means."""

from __future__ import annotations

import binascii
import json

from pentimer.settings.keys import KEYS
from pentimer.settings.reader import parse

from .. import insight
from .people import People

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .engine import Engine

    Answer = dict[str, object]


def _edited(text: str, key: str, typed: str | list[str]) -> str:
    """A new file in which `key` has what was typed. A ValueError has the cause, but no line."""
    if isinstance(typed, list) and len(typed) == 1 and "," in typed[0]:
        typed = [typed[0], ""]  # alone, Bo, Jr would be refused as a list in the wrong brackets
    alone = parse(f"{key} = {json.dumps(typed)}".encode())
    if alone.problems:
        raise ValueError(alone.problems[0].partition(": ")[2])
    settings = parse(text.encode())
    setattr(settings, key.lower(), getattr(alone, key.lower()))
    given = [(name, getattr(settings, name.lower())) for name in sorted(KEYS)]
    return "".join(
        [f"{name} = {json.dumps(value)}\n" for name, value in given if value != KEYS[name]]
    )


class Form:
    """Each public method but `answer` is one of the page's questions."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def answer(self, question: str) -> str:
        """Both are JSON. The question is a method's name, and then its arguments."""
        from pentimer import Refused  # only now is it the running program's

        name, *arguments = json.loads(question)
        try:
            return json.dumps(getattr(self, name)(*arguments))
        except (ValueError, Refused) as refusal:
            return json.dumps({"problem": str(refusal).rstrip(".")})

    def values(self) -> Answer:
        settings = parse(self._engine.settings_file().encode())
        return {"values": {key: getattr(settings, key.lower()) for key in KEYS}}

    def set(self, key: str, typed: str) -> Answer:
        return self._restart_with(_edited(self._engine.settings_file(), key, typed))

    def reset(self, defaults: str) -> Answer:
        """All but the names."""
        players = parse(self._engine.settings_file().encode()).players
        return self._restart_with(_edited(defaults, "PLAYERS", players))

    def _restart_with(self, text: str) -> Answer:
        if text != self._engine.settings_file():
            self._engine.write_settings(text)
            self._engine.hand_over()
            self._engine.restart_soon()
        return self.values()

    def people(self, change: str, *arguments: Any) -> Answer:
        """`change` is one of the methods of People, and what it returns is the `result`."""
        loop = self._engine.settled_loop()
        if not loop:
            raise ValueError("the timer is off")
        result = getattr(People(loop, self._keep_list), change)(*arguments)
        self._engine.hand_over()
        return {"result": result, "people": self.rows()}

    def rows(self) -> list[dict[str, object]] | None:
        loop = self._engine.settled_loop()
        return People(loop, self._keep_list).rows() if loop else None

    def _keep_list(self, names: list[str]) -> list[str]:
        text = _edited(self._engine.settings_file(), "PLAYERS", names)
        self._engine.write_settings(text)
        return parse(text.encode()).players

    def opens(self, image: str) -> Answer:
        """Whether the firmware can read all of a flash image, which comes in base64."""
        return {"whole": insight.is_readable(binascii.a2b_base64(image))}
