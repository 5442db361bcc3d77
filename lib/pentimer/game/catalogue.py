"""Loads a file from games/."""

from __future__ import annotations

import os

from micropython import const

from pentimer import Refused, explain
from pentimer.game.match import WAYS_TO_WIN, Game
from pentimer.game.party import MOST_SEATS, Lineup
from pentimer.loading import unload
from pentimer.rules import LONGEST_S

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = "games"
MARK = b"\xef\xbb\xbf"  # of byte order, which some editors put first
_LARGE_FILE = const(6000)  # bytes; some 150 lines


def size(name: str) -> int:
    """The bytes in a game's file, or 0 if there is none."""
    try:
        return os.stat(f"{FOLDER}/{name}.py")[6]
    except OSError:
        return 0


def is_large(name: str) -> bool:
    return size(name) > _LARGE_FILE


def _run(name: str) -> dict[str, Any]:
    """An import would fail on a byte-order mark. But it needs no room for the file in one piece."""
    path = f"{FOLDER}/{name}.py"
    try:
        with open(path, "rb") as file:
            code = compile(file.read().replace(MARK, b""), path, "exec")
    except MemoryError:  # the emulated chip has had 30 kB free, and no 2 kB in one place
        names: dict[str, Any] = getattr(__import__(f"{FOLDER}.{name}"), name).__dict__
    else:
        names = {"__name__": f"{FOLDER}.{name}"}
        exec(code, names)
    return names


def load_game(name: str) -> Game:
    """A broken file can raise anything. It stays in memory only for as long as the Game does."""
    try:
        names = _run(name)
    except SystemExit:
        raise ValueError("it exits") from None
    finally:
        unload(FOLDER)  # any files that it imported from beside it
    return _checked(name, names)


def _checked(name: str, names: dict[str, Any]) -> Game:
    for needed in ("TITLE", "PLAYERS", "play"):
        if needed not in names:
            raise ValueError(needed + " is missing")
    game = Game()
    game.name = name
    game.is_large = is_large(name)
    game.title = str(names["TITLE"])
    try:
        game.version = int(names.get("VERSION", 1))
    except (TypeError, ValueError):
        raise ValueError("VERSION must be a whole number") from None
    try:
        game.fewest, game.most = [int(count) for count in names["PLAYERS"]]
    except (TypeError, ValueError):
        raise ValueError("write the fewest and the most, as in PLAYERS = (2, 6)") from None
    game.in_teams = names.get("TEAMS") is True
    game.winning = names.get("WINNING", "highest")
    game.seconds = names.get("SECONDS", 60)
    game.play = names["play"]
    game.options = names.get("options", lambda _: ())
    if game.winning not in WAYS_TO_WIN:
        raise ValueError('WINNING must be "highest", "lowest" or "nobody"')
    if not 1 <= game.fewest <= game.most <= MOST_SEATS:
        raise ValueError(f"PLAYERS must lie from 1 to {MOST_SEATS}")
    if not (isinstance(game.seconds, int) and 1 <= game.seconds <= LONGEST_S):
        raise ValueError(f"SECONDS must be a whole number from 1 to {LONGEST_S}")
    return game


def saved_game(lineup: Lineup) -> Game:
    """The game that this line-up was saved in."""
    name = str(lineup.game)[:40]
    if not size(lineup.game):
        raise Refused(f"The saved game needs games/{name}.py.")
    try:
        game = load_game(lineup.game)
    except Exception as error:
        raise Refused(explain(f"The saved game of {name}.py did not open", error)) from None
    if game.version != lineup.version or not game.fewest <= lineup.seats <= game.most:
        raise Refused(f"The saved game needs another version of games/{name}.py.")
    return game
