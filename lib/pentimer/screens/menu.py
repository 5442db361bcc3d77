"""The menu that a push opens."""

from __future__ import annotations

from pentimer.game.evening import SOUNDS
from pentimer.game.save import END
from pentimer.rules import LONGEST_S
from pentimer.screens.ask import Ask, Menu
from pentimer.screens.base import HOME, TIMER, Context, Move, Open
from pentimer.screens.play import waiting_step
from pentimer.screens.timer import PlainTimer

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
            ("Scores", match, Open("scores")),
            ("Undo", at_hand and evening.can_undo(), Move(evening.undo)),
            ("Rematch", is_over, play_again),
            ("New game", True, Open("games")),
            ("Players", at_hand, Open("players")),
            ("History", at_hand and context.match.table.turns_done, Open("history")),
            ("Evening", party.lineup.game or party.results, Open("results")),
            ("End game", in_game and not is_over, Move(evening.amend, END)),
            ("Timer", in_game, TIMER),
            ("Length", not in_game, lambda _: length(context, timer)),
            ("Sound", True, sound),
            ("Self-test", True, Open("selftest")),
            ("New evening", is_unopened or context.has_failed, Open("new_evening")),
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


def play_again(context: Context) -> Next:
    from pentimer.game.rematch import rematch

    evening = context.evening
    return Move(evening.begin, context.match.game, rematch(context.match), evening.seconds)


open_screen = MainMenu
