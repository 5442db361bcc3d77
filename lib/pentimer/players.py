"""The Players menu: seats that leave, come back or join, and corrections to a total."""

from __future__ import annotations

from pentimer.journal import AWAY, BACK, Save
from pentimer.match import Match, correction
from pentimer.states import Choice, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.session import Session

ACTIONS = ("Away", "Back", "Add", "Correct")


class Players:
    """Each `ask_` method shows one level, and is the way back from the level below it."""

    def __init__(self, session: Session, menu: State) -> None:
        self.app, self.session, self.menu = session.app, session, menu
        match, table = session.match, session.match.table
        everyone = list(range(1, len(table.scores) + 1))
        may_leave = match.between_turns() and len(table.present) > match.game.fewest
        has_room = len(everyone) < match.game.most
        self.seats = {
            "Away": table.present if may_leave else [],
            "Back": [seat for seat in everyone if seat not in table.present and match.admits()],
            "Add": [len(everyone) + 1] if has_room and match.admits() else [],
            "Correct": everyone,
        }
        self.action = ""
        self.seat = 0

    def ask_what(self) -> None:
        app = self.app
        actions = [action for action in ACTIONS if self.seats[action]]
        choice = Choice(app, "Players", "", actions, self.set_action, lambda: app.go(self.menu))
        choice.order = ACTIONS
        choice.select(self.action)
        app.go(choice)

    def set_action(self, action: str) -> None:
        self.action = action
        if action == "Add":
            self.session.change(BACK | self.seats[action][0])
        else:
            self.ask_seat()

    def ask_seat(self) -> None:
        seats = self.seats[self.action]
        choice = Choice(self.app, self.action, "Who?", seats, self.set_seat, self.ask_what)
        choice.of_seats = True
        choice.select(self.seat)
        self.app.go(choice)

    def set_seat(self, seat: int) -> None:
        app, name = self.app, self.app.settings.name(seat)
        self.seat = seat
        if self.action == "Back":
            self.session.change(BACK | seat)
            return
        if self.action == "Correct":
            prompt = f"has {self.session.match.table.scores[seat - 1]}. Change by"
            choice = Choice(app, name, prompt, range(-99, 100), self.correct, self.ask_seat)
            choice.select(0)
        elif self.ends_game(AWAY | seat):
            choice = Choice(
                app, name, "Away ends the game.", (False, True), self.leave, self.ask_seat
            )
            choice.note = "Go ahead?"
        else:
            self.session.change(AWAY | seat)
            return
        choice.who = seat
        app.go(choice)

    def ends_game(self, entry: int) -> bool:
        """Try an entry on a copy of the match."""
        match, save = self.session.match, self.session.match.save
        copy = Save(save.game, save.version, save.players, save.options)
        copy.entries = save.entries + [entry]
        trial = Match(match.game, copy, self.app.settings.name)
        try:
            trial.replay()
        except Exception:
            return False  # the real change will report it
        return trial.step is None

    def leave(self, sure: bool) -> None:
        if sure:
            self.session.change(AWAY | self.seat)
        else:
            self.ask_seat()

    def correct(self, points: int) -> None:
        if points:
            self.session.change(correction(self.seat, points))
        else:
            self.ask_seat()
