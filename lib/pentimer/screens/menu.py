"""The menu that a push opens, and the way in to each of the screens behind it."""

from __future__ import annotations

from pentimer.game.evening import SOUNDS
from pentimer.game.save import End
from pentimer.loading import load
from pentimer.rules import LONGEST_S
from pentimer.screens.ask import Ask, Menu
from pentimer.screens.base import HOME, Context, Move
from pentimer.screens.play import waiting_step
from pentimer.screens.ready import PlainTimer, rows_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Next, Work


class MainMenu(Menu):
    def __init__(self, context: Context, timer: PlainTimer, in_game: bool) -> None:
        evening = context.evening
        match = evening.match
        is_over = match and match.step is None
        at_hand = in_game or is_over
        super().__init__(
            context,
            "Menu",
            ("Back to game", match and not at_hand, waiting_step),
            ("Scores", match, scores),
            ("Undo", at_hand and evening.can_undo(), lambda _: Move(evening.undo())),
            ("Rematch", is_over, rematch),
            ("New game", True, new_game),
            ("Players", in_game, players),
            ("History", at_hand and context.match.table.turns_done, history),
            ("Evening", evening.save, results),
            ("End game", in_game and not is_over, lambda _: Move(evening.change(End()))),
            ("Timer", in_game, lambda _: timer),
            ("Length", not in_game, lambda _: length(context, timer)),
            ("Sound", True, sound),
            ("Self-test", True, self_test),
        )
        if in_game:
            self.prompt = context.match.game.title

    def entry(self) -> str:
        return str(self.values[self.place])


def length(context: Context, timer: PlainTimer) -> Next:
    def ask_seconds(minutes: int) -> Next:
        if 60 * minutes == LONGEST_S:
            return timer.set(LONGEST_S)
        more = range(0 if minutes else 1, 60)
        prompt = f"{minutes} min, and seconds?"
        return Ask(context, "Length", prompt, more, lambda s: timer.set(60 * minutes + s))

    minutes = (timer.values[timer.place] + 59) // 60
    return Ask(context, "Length", "How many minutes?", range(61), ask_seconds, minutes)


def sound(context: Context) -> Next:
    def keep(word: str) -> Work:
        """It holds until SOUND itself is edited."""
        if context.view.sound != word.lower():
            context.view.sound = word.lower()
            yield from context.evening.keep_sound(word.lower())
        return HOME

    ask = Ask(context, "Sound", "", ("Off", "On", "Quiet", "Alarm only"), keep)
    ask.place = SOUNDS.index(context.view.sound) - 1
    ask.shows_place = True
    return ask


def scores(context: Context) -> Work:
    yield from load("screens.scores")
    from pentimer.screens.scores import Standings

    return Standings(context, rows_of(context.match))


def new_game(context: Context) -> Work:
    yield from load("game.catalogue", "game.folder", "screens.ask", "screens.games")
    from pentimer.screens.games import list_games

    return list_games(context)


def rematch(context: Context) -> Work:
    yield from load("game.seating")
    from pentimer.game import seating

    match = context.match
    return Move(context.evening.begin(match.game, seating.rematch(match), context.evening.seconds))


def players(context: Context) -> Work:
    yield from load("game.seating", "screens.ask", "screens.naming", "screens.players")
    from pentimer.screens.players import players_menu

    return players_menu(context)


def history(context: Context) -> Work:
    yield from load("game.history", "screens.history")
    from pentimer.screens.history import Turns

    return Turns(context, []).look_back()


def results(context: Context) -> Work:
    yield from load("screens.ask", "screens.scores", "screens.results")
    from pentimer.screens.results import Results

    return Results(context)


def self_test(context: Context) -> Work:
    yield from load("screens.timing", "screens.selftest")
    from pentimer.screens.selftest import SelfTest

    return SelfTest(context)
