"""Vets the files in games/ for set-up: which are games, their titles and their options."""

from __future__ import annotations

import os
import re

from pentimer.game import catalogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.game.match import Game
    from pentimer.rules import Option

# These keep their places in the list, and so on the printed card. Any others follow, by title.
SHIPPED = ["caution_signs", "chaotic_studio", "duplik", "pass_the_pen", "starlink"]
SHIPPED += ["any_game", "fishbowl", "hot_potato", "chess_clock", "score_pad"]
_OPTIONS_ROOM = 500  # bytes of flash, so that a long game still fits after them
_PUNCTUATION = 6  # bytes for each
_TITLE_LINE = re.compile(b"TITLE *([,:][^=]*)?= *(\"[^\"\\\\]*\"|'[^'\\\\]*')")


def files() -> list[str]:
    """All that are meant to be games, but not hidden ones such as macOS's `._x.py`."""
    try:
        found = sorted(os.listdir(catalogue.FOLDER))
    except OSError:
        return []
    meant = re.compile(r"[^._].*\.py(\.txt)?$")
    return [file for file in found if meant.match(file.lower())]


def game_name(file: str) -> str:
    """The file's name without `.py`. Raises if the board could not import it."""
    name = file[: file.lower().rfind(".py")]
    if file != name + ".py" or "." in name or name[:1] == "_":
        raise ValueError(f"rename it {name.lower().replace('.', '_').lstrip('_')}.py")
    return name


def title(name: str) -> str:
    """Loading shows whether a file works. But it is slow, and leaves words in memory for good."""
    if name in SHIPPED or catalogue.is_large(name):
        with open(f"{catalogue.FOLDER}/{name}.py", "rb") as file:
            for line in file:
                found = b"TITLE" in line and _TITLE_LINE.match(line.replace(catalogue.MARK, b""))
                if found:
                    return str(found.group(2)[1:-1], "utf-8")
    return catalogue.load_game(name).title


def options_of(game: Game, players: int) -> list[Option]:
    """The game's options. Raises if they could not be told apart, or saved."""
    options = list(game.options(players))
    names = [option.name for option in options]
    room = 0
    for option in options:
        if names.count(option.name) > 1:
            raise ValueError(f"two options are called {option.name}")
        values = option.values[-1:] if isinstance(option.values, range) else option.values
        room += len(option.name) + max([len(str(value)) for value in values]) + _PUNCTUATION
    if room > _OPTIONS_ROOM:
        raise ValueError("its options are too long to save")
    return options
