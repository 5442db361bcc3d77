"""The menu that a push opens."""

from __future__ import annotations

import gc

from pentimer.states import Choice, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.app import App

# An entry's bar on the ring is its place here, whichever entries are on offer.
ENTRIES = (
    "Scores",
    "Undo",
    "Players",
    "End game",
    "Timer",
    "Back to game",
    "New game",
    "Sound",
    "Self-test",
)


class Menu(Choice):
    """Offers the entries that apply to `home`, the state it was opened from."""

    order = ENTRIES

    def __init__(self, app: App, home: State) -> None:
        session = app.session
        in_game = home is not app.timer
        over = session is not None and session.match.step is None
        applies = {
            "Scores": session is not None,
            "Undo": session is not None and bool(session.match.save.entries) and (in_game or over),
            "Players": in_game,
            "End game": in_game and not over,
            "Timer": in_game,
            "Back to game": session is not None and not in_game and not over,
        }
        entries = [entry for entry in ENTRIES if applies.get(entry, True)]
        title = session.match.game.title if session and in_game else ""
        super().__init__(app, "Menu", title, entries, self.enter, self.close)
        self.home = home

    def open(self) -> None:
        self.app.go(self)

    def close(self) -> None:
        self.app.go(self.home)

    def enter(self, entry: str) -> None:
        # Each entry's code is loaded when it is wanted: every line costs boot time and memory.
        # Code that is loaded among garbage ends up scattered, and fragments the heap for good.
        gc.collect()
        app, session = self.app, self.app.session
        if entry == "Timer":
            app.go(app.timer)
        elif entry == "New game":
            from pentimer.setup import Setup

            Setup(app, self).ask_game()
        elif entry == "Sound":
            choice = Choice(app, "Sound", "", ("Off", "On"), self.set_sound, self.open)
            choice.place = int(app.settings.sound)
            app.go(choice)
        elif entry == "Self-test":
            from pentimer.selftest import SelfTest

            app.go(SelfTest(app, self.home))
        elif session is None:
            return
        elif entry == "Scores":
            from pentimer.scores import Scores

            scores = Scores(app, session.match)
            scores.on_press = self.home
            app.go(scores)
        elif entry == "Undo":
            session.undo()
        elif entry == "Players":
            from pentimer.players import Players

            Players(session, self).ask_what()
        elif entry == "End game":
            from pentimer.journal import END

            session.change(END)
        else:
            session.show()

    def set_sound(self, value: str) -> None:
        self.app.settings.sound = value == "On"
        self.close()
