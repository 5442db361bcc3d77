"""New game: which one."""

from __future__ import annotations

from pentimer import Refused, explain, failure
from pentimer.game import catalogue, folder
from pentimer.loading import load, unload
from pentimer.screens.ask import Ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from pentimer.screens.base import Context, Work


def list_games(context: Context) -> Work:
    """Read each game's title, one file a pass, and keep none of them in memory."""
    names: dict[str, str] = {}  # by title
    broken = []
    match = context.evening.match
    shipped = folder.SHIPPED
    for file in sorted(folder.files(), key=lambda file: (file[:-3] not in shipped, file)):
        yield
        try:
            name = folder.game_name(file)
            title = (yield from folder.title(name))[:14].strip() or name
            names[name if title in names else title] = name
        except Exception as error:
            if isinstance(error, MemoryError) and match and match.game.is_large:
                raise  # the game in hand is to blame, and not this file
            print(explain("Skipped games/" + file, error))
            broken.append(file)
            cause = f": {error}" if len(broken) == 1 else ""
    if not names:
        raise Refused("There is no game that works in games/.")
    yield
    chosen: dict[str, dict[str, Any]] = {}  # the options that were set, by title

    def order(title: str) -> tuple[int, str, str]:
        return (shipped + [names[title]]).index(names[title]), title.lower(), title

    def choose(title: str) -> Work:
        return _set_up(context, title, names[title], chosen.setdefault(title, {}))

    ask = Ask(context, "New game", "Which game?", sorted(names, key=order), choose)
    ask.shows_place = True
    if broken:
        ask.note = "Broken, skipped: " + ", ".join(broken) + cause
    return ask


def _set_up(context: Context, title: str, name: str, chosen: dict[str, Any]) -> Work:
    try:
        yield from _proofread(name)
        game = yield from catalogue.load_game(name)
    except Exception as error:
        raise failure(name, error) from None
    context.large_game = name if game.is_large else ""
    yield from load("game.seating", "screens.start")
    from pentimer.screens.start import Start

    return Start(context, title, game, chosen).ask_how_many()


def _proofread(name: str) -> Iterator[None]:
    yield from load("game.proofreading")
    from pentimer.game.proofreading import proofread

    unload("game.proofreading")
    yield from proofread(name)
