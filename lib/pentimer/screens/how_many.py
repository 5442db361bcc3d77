"""New game: how many play. It starts on everybody who is here, in teams if they must be."""

from __future__ import annotations

from pentimer import failure
from pentimer.game.party import ASKED_FOR, DEALT, HERE, NO_TEAMS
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

    prompt = "How many players?\n(or teams)"

    def __init__(self, context: Context, title: str, game: Game) -> None:
        super().__init__(context, range(game.fewest, game.most + 1))
        self.title = title
        self.game = game
        draft = context.evening.draft
        party = draft or context.evening.party
        lineup = party.lineup
        self.people = usual = min(len(party.those(HERE)), 24)
        self.teams = NO_TEAMS  # what a plain count makes of more people than that
        if lineup.teams == ASKED_FOR:
            self.teams, usual = ASKED_FOR, min(len(lineup.sides), game.most, usual)
            self.people = len(lineup.playing()) if draft else self.people
        elif game.in_teams:
            self.teams, usual = DEALT, game.fewest
        elif usual > game.most:
            self.values = list(self.values) + [f"{count} teams" for count in self.values]
            self.select(f"{_usual_teams(game, usual)} teams")
        if draft and not lineup.teams and lineup.game == game.name:  # after a step back
            usual = len(lineup.sides)
        self.select(usual)

    def _count(self, value: int | str) -> int:
        return int(str(value).split()[0])

    def light(self, view: View, value: int | str) -> None:
        view.lights.show(BLUE, self._count(value))
        if isinstance(value, str):
            view.lights.glow()

    def take(self, value: int | str) -> Next:
        seats = self._count(value)
        teams = DEALT if isinstance(value, str) else self.teams
        keeps_teams = teams == ASKED_FOR and seats == len(self.context.evening.party.lineup.sides)
        if self.people < seats or (self.people == seats and not keeps_teams):
            teams = NO_TEAMS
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
