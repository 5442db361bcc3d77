"""New game: which one."""

from __future__ import annotations

from pentimer import Refused, explain
from pentimer.game import folder
from pentimer.screens.ask import Ask
from pentimer.screens.base import Context, Open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Next


def open_screen(context: Context) -> Ask:
    """Read each game's title, and keep none of them in memory."""
    names: dict[str, str] = {}  # by title
    broken = []
    match = context.evening.match
    shipped = folder.SHIPPED
    for file in sorted(folder.files(), key=lambda file: (file[:-3] not in shipped, file)):
        if file[:-3] not in shipped:  # so it must be loaded
            context.busy()
        try:
            name = folder.game_name(file)
            title = folder.title(name)[:14].strip() or name
            names[name if title in names else title] = name
        except Exception as error:
            if isinstance(error, MemoryError) and match and match.game.is_large:
                raise  # the game in hand is to blame, and not this file
            print(explain("Skipped games/" + file, error))
            broken.append(file)
            cause = f": {error}" if len(broken) == 1 else ""
    if not names:
        raise Refused("There is no game that works in games/.")

    def order(title: str) -> tuple[int, str, str]:
        return (shipped + [names[title]]).index(names[title]), title.lower(), title

    def choose(title: str) -> Next:
        return Open("how_many", title, names[title])

    ask = Ask(context, "New game", "Which game?", sorted(names, key=order), choose)
    ask.shows_place = True
    if broken:
        ask.note = "Broken, skipped: " + ", ".join(broken) + cause
    return ask
