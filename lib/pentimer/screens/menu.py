"""The menu that a push opens, and the way in to each of the screens behind it."""

from __future__ import annotations

from pentimer.game.evening import SOUNDS
from pentimer.game.save import END
from pentimer.rules import LONGEST_S
from pentimer.screens.ask import Ask, Confirm, Menu
from pentimer.screens.base import HOME, TIMER, Context, Move
from pentimer.screens.play import waiting_step
from pentimer.screens.ready import PlainTimer, rows_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Next


class MainMenu(Menu):
    def __init__(self, context: Context, timer: PlainTimer, from_elsewhere: bool) -> None:
        evening = context.evening
        match, party = evening.match, evening.party
        in_game = match and from_elsewhere
        is_over = match and match.step is None
        at_hand = in_game or is_over
        is_unopened = not match and (party.lineup.game or evening.store.is_foreign)
        super().__init__(
            context,
            "Menu",
            ("Back to game", match and not at_hand, waiting_step),
            ("Scores", match, scores),
            ("Undo", at_hand and evening.can_undo(), Move(evening.undo)),
            ("Rematch", is_over, rematch),
            ("New game", True, new_game),
            ("Players", at_hand, players),
            ("History", at_hand and context.match.table.turns_done, history),
            ("Evening", party.lineup.game or party.results, results),
            ("End game", in_game and not is_over, Move(evening.amend, END)),
            ("Timer", in_game, TIMER),
            ("Length", not in_game, lambda _: length(context, timer)),
            ("Sound", True, sound),
            ("Self-test", True, self_test),
            ("New evening", is_unopened, new_evening),
        )
        if match and in_game:
            self.prompt = match.game.title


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
    def keep(word: str) -> Next:
        """It holds until SOUND itself is edited."""
        if context.view.sound != word.lower():
            context.view.sound = word.lower()
            context.evening.keep_sound(word.lower())
        return HOME

    ask = Ask(context, "Sound", "", ("Off", "On", "Quiet", "Alarm only"), keep)
    ask.place = SOUNDS.index(context.view.sound) - 1
    ask.shows_place = True
    return ask


def new_evening(context: Context) -> Next:
    match = context.evening.match
    note = f"It ends {match.game.title}" if match and match.step is not None else ""
    clear = Move(context.evening.clear)
    return Confirm(context, "New evening", "Clear all results?", note + "\nThere is no undo", clear)


def scores(context: Context) -> Next:
    from pentimer.screens.scores import Standings
    from pentimer.screens.teams import teams_of

    return Standings(context, rows_of(context.match), teams=teams_of(context.match.party))


def new_game(context: Context) -> Next:
    from pentimer.screens.games import list_games

    return list_games(context)


def rematch(context: Context) -> Next:
    from pentimer.game import seating

    evening = context.evening
    return Move(evening.begin, context.match.game, seating.rematch(context.match), evening.seconds)


def players(context: Context) -> Next:
    from pentimer.screens.players import players_menu

    return players_menu(context)


def history(context: Context) -> Next:
    from pentimer.screens.history import Turns

    return Turns(context).look_back


def results(context: Context) -> Next:
    from pentimer.screens.results import Results

    return Results(context, new_evening)


def self_test(context: Context) -> Next:
    from pentimer.screens.selftest import SelfTest

    return SelfTest(context)
