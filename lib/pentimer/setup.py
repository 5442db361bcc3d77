"""Sets up a new game: which one, how many players, and its options."""

from __future__ import annotations

import gc

from pentimer import shelf
from pentimer.faults import explain
from pentimer.states import Choice, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.app import App
    from pentimer.rules import Option


class Setup:
    """Each `ask_` method shows one level, and is the way back from the level below it."""

    def __init__(self, app: App, menu: State) -> None:
        self.app, self.menu = app, menu
        self.games: dict[str, shelf.Game] = {}
        self.broken: list[str] = []
        self.title = ""
        self.players = len(app.settings.players)
        for name in shelf.names(app.games):
            try:
                game = shelf.Game(name)
            except Exception as error:
                print(explain(f"Skipped games/{name}.py", error))
                self.broken.append(name + ".py")
                continue
            title = game.title[:14].strip() or name
            self.games[name if title in self.games else title] = game

    def ask_game(self) -> None:
        app = self.app
        if not self.games:
            app.warn("There is no game that works in games/.")
            return
        titles = sorted(self.games, key=lambda title: (title.lower(), title))
        choice = Choice(
            app, "New game", "Which game?", titles, self.set_game, lambda: app.go(self.menu)
        )
        choice.note = "Broken, skipped: " + ", ".join(self.broken) if self.broken else ""
        choice.select(self.title)
        app.go(choice)

    def set_game(self, title: str) -> None:
        self.title, self.game = title, self.games[title]
        self.ask_players()

    def ask_players(self) -> None:
        counts = range(self.game.fewest, self.game.most + 1)
        choice = Choice(
            self.app, self.title, "How many players?", counts, self.set_players, self.ask_game
        )
        choice.select(self.players)
        self.app.go(choice)

    def set_players(self, players: int) -> None:
        self.players = players
        try:
            self.options = list(self.game.options(players))
            self.values = {option.name: option.default for option in self.options}
        except Exception as error:
            self.app.warn(explain(self.game.name + ".py failed", error))
            self.ask_game()
            return
        self.ask_start()

    def ask_start(self) -> None:
        names = [option.name for option in self.options]
        prompt = f"{self.players} players"
        choice = Choice(
            self.app, self.title, prompt, ["Start"] + names, self.chosen, self.ask_players
        )
        choice.note = "\n".join([f"{name}: {self.values[name]}" for name in names])
        self.app.go(choice)

    def chosen(self, entry: str) -> None:
        app = self.app
        for option in self.options:
            if option.name == entry:
                self.ask_option(option)
                return
        if not (app.session.match.step if app.session else app.set_aside):
            self.start(True)
            return
        choice = Choice(
            app, self.title, "Start it anyway?", (False, True), self.start, self.ask_start
        )
        old = f"game of {app.session.match.game.title}" if app.session else "saved game"
        choice.note = "It ends your " + old
        app.go(choice)

    def ask_option(self, option: Option) -> None:
        def take(value: int | str) -> None:
            self.values[option.name] = value
            self.ask_start()

        choice = Choice(self.app, self.title, option.name, option.values, take, self.ask_start)
        choice.select(self.values[option.name])
        self.app.go(choice)

    def start(self, sure: bool) -> None:
        if sure:
            gc.collect()  # before loading code, as in the menu
            from pentimer.session import start

            start(self.app, self.game, self.players, self.values)
        else:
            self.ask_start()
