"""Loads a file from games/."""

from __future__ import annotations

import os

from pentimer import Refused, explain
from pentimer.game.match import Game, Match, played
from pentimer.game.setup import MOST_SEATS
from pentimer.loading import forget
from pentimer.rules import LONGEST_S

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from pentimer.game.save import Save

FOLDER = "games"
_LARGE_FILE = 6000  # bytes; some 150 lines


def size(name: str) -> int:
    """The bytes in a game's file, or 0 if there is none."""
    try:
        return os.stat(f"{FOLDER}/{name}.py")[6]
    except OSError:
        return 0


def is_large(name: str) -> bool:
    return size(name) > _LARGE_FILE


def load_game(name: str) -> Generator[None, None, Game]:
    """Run its file a function at a time: an import would leave the button unread for too long.

    A broken file can raise anything. It stays in memory only for as long as the Game does.
    """
    path = f"{FOLDER}/{name}.py"
    with open(path, "rb") as file:
        pieces = file.read().split(b"\n\n\ndef ")
    names = {"__name__": f"{FOLDER}.{name}"}
    opening = b""
    try:
        while pieces:
            yield
            source = opening + pieces.pop(0)
            exec(compile(source, path, "exec"), names)
            opening = b"\n" * (source.count(b"\n") + 3) + b"def "  # to keep the lines numbered
    except SystemExit:
        raise ValueError("it exits") from None
    finally:
        forget(FOLDER)  # any files that it imported from beside it
    yield
    return _checked(name, names)


def _checked(name: str, names: dict[str, Any]) -> Game:
    for needed in ("TITLE", "PLAYERS", "SECONDS", "play"):
        if needed not in names:
            raise ValueError(needed + " is missing")
    game = Game()
    game.name = name
    game.is_large = is_large(name)
    game.title = str(names["TITLE"])
    game.version = int(names.get("VERSION", 1))
    game.fewest, game.most = [int(count) for count in names["PLAYERS"]]
    game.winning = names.get("WINNING", "highest")
    game.seconds = names["SECONDS"]
    game.play = names["play"]
    game.options = names.get("options", lambda _: ())
    if game.winning not in ("highest", "lowest", "nobody"):
        raise ValueError('WINNING must be "highest", "lowest" or "nobody"')
    if not 1 <= game.fewest <= game.most <= MOST_SEATS:
        raise ValueError(f"PLAYERS must lie from 1 to {MOST_SEATS}")
    if not (isinstance(game.seconds, int) and 1 <= game.seconds <= LONGEST_S):
        raise ValueError(f"SECONDS must be a whole number from 1 to {LONGEST_S}")
    return game


def opened(save: Save) -> Generator[Any, None, Match]:
    """Load a saved game's file, and play it."""
    setup = save.setup
    if not size(setup.game):
        raise Refused(f"The saved game needs games/{setup.game[:40]}.py.")
    try:
        game = yield from load_game(setup.game)
    except Exception as error:
        raise Refused(explain(f"The saved game of {setup.game}.py did not open", error)) from None
    if game.version != setup.version or not game.fewest <= setup.seats <= game.most:
        raise Refused(f"The saved game needs another version of games/{setup.game}.py.")
    return (yield from played(game, save))
