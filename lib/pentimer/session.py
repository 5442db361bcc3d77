"""The game in hand: every change to it is played, saved and reported, and then shown."""

from __future__ import annotations

import json

from pentimer import shelf
from pentimer.faults import explain
from pentimer.journal import ANSWER, CORRECT, HUNG, KIND, LENGTH, UNDO, VALUE, Journal, Save
from pentimer.match import Match
from pentimer.play import GameClock, Question, Untimed
from pentimer.rules import Clock, Drawing
from pentimer.scores import Winners
from pentimer.view import FANFARE, TAKEN, TROUBLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.app import App


def resume(app: App, hung: bool) -> None:
    """Open the saved game. A save that cannot be opened is left as it is."""
    journal = Journal(app.flash)
    save = journal.load()
    if save is None:
        app.warn(journal.problem)
        return
    if save.game not in shelf.names(app.games):
        app.warn(f"The saved game needs games/{save.game[:40]}.py.")
        return
    app.set_aside = True  # unless a session opens
    if hung:
        if journal.hung:  # twice with no answer between: opening it may be what hangs
            app.warn("The saved game is set aside until the next power-on.")
            return
        journal.append(save, HUNG)
    try:
        game = shelf.Game(save.game)
        if game.version != save.version or not game.fewest <= save.players <= game.most:
            app.warn(f"The saved game needs another version of games/{save.game}.py.")
            return
        match = Match(game, save, app.settings.name)
        match.replay()
    except Exception as error:
        app.warn(explain(f"The saved game of {save.game}.py did not open", error))
        return
    session = app.session = Session(app, match, journal)
    session.report()
    if match.step is not None:
        session.show()


def start(app: App, game: shelf.Game, players: int, options: dict[str, int | str]) -> None:
    """Begin a game. The old one is erased only once the new one has proved that it starts."""
    save = Save(game.name, game.version, players, options)
    match = Match(game, save, app.settings.name)
    try:
        match.replay()
    except Exception as error:
        app.warn(explain(game.name + ".py failed", error))
        app.go(app.timer)
        return
    journal = Journal(app.flash)
    journal.rewrite(save)
    session = app.session = Session(app, match, journal)
    session.report()
    session.show()


class Session:
    """A match, its journal, and the answers that were taken back."""

    def __init__(self, app: App, match: Match, journal: Journal) -> None:
        self.app, self.match, self.journal = app, match, journal
        self.seconds = match.save.seconds or match.game.seconds
        self.taken_back: list[int] = []  # the last is the one for the waiting step
        self._reported = ""

    def show(self, pressed: bool = False, reopen: bool = True) -> None:
        """Go to the waiting step. `pressed` says that a press has just answered the last one."""
        app, step = self.app, self.match.step
        old = self.taken_back[-1] if self.taken_back else None
        if step is None:
            app.go(Winners(app, self.match))
        elif isinstance(step, Drawing):
            app.go(Untimed(self, step))
        elif isinstance(step, Clock):
            clock = GameClock(self, step)
            if old is not None and step.asks and reopen:
                clock.time_up(old)
            elif step.follows and pressed:
                clock.press()
            else:
                app.go(clock)
        else:
            app.go(Question(self, step, step.start if old is None else old))

    def answer(self, place: int, pressed: bool = True) -> None:
        """Answer the waiting step with the choice at `place`."""
        if self.taken_back and self.taken_back.pop() != place:
            self.taken_back = []
        try:
            self.match.advance(ANSWER | place, [])
        except Exception as error:
            self._fail(error)
            return
        save = self.match.save
        if self.seconds != (save.seconds or self.match.game.seconds):
            save.seconds = self.seconds
            self.journal.append(save, LENGTH | self.seconds)
        save.entries.append(ANSWER | place)
        self._record(ANSWER | place)
        self.show(pressed)

    def change(self, entry: int) -> None:
        """Make an entry that is not an answer: a change of seats, a correction, or the end."""
        self.match.save.entries.append(entry)
        try:
            self.match.replay()
        except Exception as error:
            self.match.save.entries.pop()
            self._fail(error)
            return
        if entry & KIND != CORRECT:
            self.taken_back = []
        self._record(entry)
        self.show(reopen=False)

    def undo(self) -> None:
        entry = self.match.save.entries.pop()
        self.match.replay()
        self._record(UNDO)
        if entry & KIND == ANSWER:
            self.taken_back.append(entry & VALUE)
        elif entry & KIND != CORRECT:
            self.taken_back = []
        self.show(reopen=entry & KIND == ANSWER)

    def _record(self, word: int) -> None:
        self.journal.append(self.match.save, word)
        view = self.app.view
        view.sound = view.sound or (FANFARE if self.match.step is None else TAKEN)
        self.report()

    def _fail(self, error: Exception) -> None:
        """The game's file raised. What it could not take is not saved, so the game still opens."""
        self.app.warn(explain(self.match.game.name + ".py failed", error))
        self.taken_back = []
        self.match.replay()
        self.app.go(self.app.timer)

    def report(self) -> None:
        """Print the console line if it has changed, and say so if the game is not being saved."""
        app, match, table = self.app, self.match, self.match.table
        if not self.journal.saving:
            if not app.view.caution:
                print("Not saving: the game goes on, but a power cut would lose its last answers.")
            if not app.view.lights.signal:
                app.signal("trouble", TROUBLE)
        app.view.caution = "" if self.journal.saving else "Not saving"
        # Pairs, because the board's dicts keep no order.
        pairs: list[tuple[str, object]] = [
            ("game", match.game.name),
            ("turns", table.turns_done),
            ("scores", table.scores),
            ("winners", match.winners()),
        ]
        if app.settings.players:
            pairs.append(("names", [table.name(n + 1) for n in range(len(table.scores))]))
        line = "{" + ", ".join([f'"{key}": {json.dumps(value)}' for key, value in pairs]) + "}"
        if line != self._reported:
            self._reported = line
            print(line)
