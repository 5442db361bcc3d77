"""Vets the files in games/ for set-up: which are games, and their titles."""

from __future__ import annotations

import os
import re

from pentimer.game import catalogue

# These keep their places in the list, and so on the printed card. Any others follow, by title.
SHIPPED = ["caution_signs", "chaotic_studio", "duplik", "pass_the_pen", "starlink"]
SHIPPED += ["any_game", "fishbowl", "hot_potato", "chess_clock", "score_pad"]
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
