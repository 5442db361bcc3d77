"""New game: how many play. It starts on everybody who is here, in teams if they must be."""

from __future__ import annotations

from pentimer import failure
from pentimer.game.party import ASKED_FOR, DEALT, HERE, MOST_PEOPLE, NO_TEAMS
from pentimer.output.lights import BLUE
from pentimer.screens.base import Context, Open
from pentimer.screens.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.game.match import Game
    from pentimer.output.view import View
    from pentimer.screens.base import Next


def _usual_teams(game: Game, people: int) -> int:
    """The most that are equal, or else nearly so."""
    equal = [count for count in range(max(2, game.fewest), game.most + 1) if not people % count]
    largest = (people + game.most - 1) // game.most
    return equal[-1] if equal else max(game.fewest, people // largest)


class HowMany(Choice):
    """A value is a count of sides, or words such as "3 teams" where that would leave some out."""

    def __init__(self, context: Context, title: str, game: Game) -> None:
        super().__init__(context, ())
        self.title = title
        self.game = game

    def enter(self, at: int) -> None:
        context, game = self.context, self.game
        self.values = range(game.fewest, game.most + 1)
        self.place = 0
        draft = context.evening.draft
        party = draft or context.evening.party
        self.lineup = lineup = party.lineup
        self.here = len(party.those(HERE))
        if draft and lineup.game != game.name and context.evening.party.those(HERE):
            self.here -= len(draft.called_up(context.evening.party))  # for a game that never began
        self.people = usual = min(self.here, MOST_PEOPLE)  # for any teams
        self.teams = NO_TEAMS  # what a plain count makes of more people than that
        if lineup.teams == ASKED_FOR:
            self.teams, usual = ASKED_FOR, min(len(lineup.sides), game.most, usual)
        elif game.in_teams:
            self.teams, usual = DEALT, game.fewest
        elif usual > game.most:
            self.values = list(self.values) + [f"{count} teams" for count in self.values]
            self.select(f"{_usual_teams(game, usual)} teams")
        self.select(usual)
        if draft and lineup.game == game.name:  # a step back drops nothing
            self.select(lineup.seats)
            if lineup.teams:
                self.people = len(lineup.playing())
                self.select(f"{lineup.seats} teams")

    def _count(self, value: int | str) -> int:
        return int(str(value).split()[0])

    def _teams(self, value: int | str) -> int:
        """Teams of one are no teams, unless they are the ones that the table asked for."""
        seats = self._count(value)
        are_kept = self.teams == ASKED_FOR and seats == len(self.lineup.sides)
        if self.people < seats or (self.people == seats and not are_kept):
            return NO_TEAMS
        return DEALT if isinstance(value, str) else self.teams

    def light(self, view: View, value: int | str) -> None:
        view.lights.show(BLUE, self._count(value))
        if self._teams(value):
            view.lights.glow()

    def draw(self, view: View) -> None:
        value = self.values[self.place]
        out = self.here - self._count(value)
        self.prompt = "How many players?\n" + (f"{out} will sit out" if out > 0 else "(or teams)")
        if self._teams(value):
            self.prompt = f"How many teams?\nfor {self.people} people"
        super().draw(view)

    def take(self, value: int | str) -> Next:
        seats, teams = self._count(value), self._teams(value)
        return Open("start", self.title, self.game, seats, self.people, teams)


def _loaded(context: Context, name: str) -> Game:
    from pentimer.game import catalogue

    if catalogue.is_large(name):
        context.busy()
    try:
        game = catalogue.load_game(name)
    except Exception as error:
        raise failure(name, error) from None
    context.large_game = name if game.is_large else ""
    return game


def open_screen(context: Context, title: str, name: str, game: Game | None = None) -> HowMany:
    game = game or _loaded(context, name)
    screen = HowMany(context, title, game)
    screen.opened_by = Open("how_many", title, name, game)
    return screen
