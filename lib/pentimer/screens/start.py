"""A game's set-up: `Start`, with who plays, and the way to its options and its sides."""

from __future__ import annotations

from micropython import const

from pentimer import Refused, failure
from pentimer.game import seating
from pentimer.game.party import ASKED_FOR, HERE, MOST_PEOPLE, NO_TEAMS, label_sides, listed
from pentimer.output import layout
from pentimer.screens.ask import Ask, Confirm
from pentimer.screens.base import BACK, Context, Move, Open, Pages
from pentimer.screens.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from pentimer.game.match import Game
    from pentimer.output.view import View
    from pentimer.rules import Option
    from pentimer.screens.base import Next, Offer, Page

_PAGE_MS = const(2500)
_LEADS = ("Everyone", "Each team")


class Start(Choice):
    """What is set here stays in the evening's draft, so a step back drops nothing."""

    pages: Pages

    def __init__(self, context: Context, title: str, game: Game, *count: int) -> None:
        """`count` is that of the sides and the people, and the kind of teams, if it is new."""
        super().__init__(context, ())
        self.title = title
        self.game = game
        self.opened_by = Open("start", title, game)
        evening = context.evening
        self.party = evening.draft = evening.draft or seating.after_game(evening.party_now())
        if count:
            self._options(count[0])  # first, as it may be refused
            lineup = self.party.lineup
            if lineup.game != game.name:  # `Leads` is chosen for one game
                lineup.game, lineup.laps = game.name, 1
            self._deal(*count)

    def _deal(self, seats: int, people: int, teams: int) -> None:
        seating.send_back(self.party, self.context.evening.party, people if teams else seats)
        seating.deal(self.party, seats, people, teams)

    def _options(self, seats: int) -> list[Option]:
        try:
            return seating.options_of(self.game, seats)
        except Exception as error:
            raise failure(self.game.name, error) from None

    def enter(self, at: int) -> None:
        game, lineup = self.game, self.party.lineup
        seating.send_back(self.party, self.context.evening.party)
        self._fits = game.fewest <= lineup.seats <= game.most
        self.options = self._options(max(game.fewest, min(lineup.seats, game.most)))
        self.values = ["Start"] + [option.name for option in self.options]
        self.values += ["First", "Seats", "Teams", "Who plays", "Extra time"]
        self.values += ["Leads"] if lineup.teams else []
        self.place = 0
        self.labels = label_sides(lineup, self.party.names())
        self.who = lineup.first if lineup.first > 1 else None
        self._out = self.party.sitting_out(HERE)
        self.prompt = "1 player" if lineup.seats == 1 else f"{lineup.seats} players"
        if lineup.teams:
            self.prompt = f"{len(lineup.playing())} people in {lineup.seats} teams"
        self._rows = layout.wrap(*self._lines())
        self._room = 4 if lineup.teams else 3
        self.pages = Pages(self.context, self._pages, _PAGE_MS)

    def _chosen(self) -> dict[str, Any]:
        """Each option as it was last set, if that is offered to so many."""
        last = self.party.options.get(self.game.name, {})
        chosen = {}
        for option in self.options:
            value = last.get(option.name)
            chosen[option.name] = value if value in option.values else option.default
        return chosen

    def _lines(self) -> list[str]:
        party, names, chosen = self.party, self.party.names(), self._chosen()
        lines = [] if self._fits else [f"It seats {self.game.fewest} to {self.game.most}"]
        if self._out:
            word = "Sits out: " if len(self._out) == 1 else "Sit out: "
            lines.append(word + listed(self._out, names))
        lines += party.teams()
        if extra := [one for one in party.lineup.playing() if party.people[one].has_extra]:
            lines.append("Extra time: " + listed(extra, names))
        lines += [f"{option.name}: {chosen[option.name]}" for option in self.options]
        if party.lineup.teams and not party.lineup.laps:
            lines.append("Leads: " + _LEADS[1])
        if self.who:
            lines.append("First: " + self.labels[self.who - 1])
        return lines + (["turn for more"] if len(lines) < 3 else [])

    def _pages(self) -> Iterator[Page]:
        for top in range(self._room, len(self._rows), self._room):
            yield {"rows": self._rows[top : top + self._room]}

    def tick(self, now: int) -> None:
        self.pages.tick(now)

    def offer(self) -> Offer:
        offer = super().offer()
        offer["party"], offer["is_start"] = self.party, True
        chosen = self._chosen()
        for place, option in enumerate(self.options, 1):
            offer["choices"][place] = option.name, str(chosen[option.name])
        return offer

    def draw(self, view: View) -> None:
        """Teams take the title's room, so that four are seen together."""
        value = self.values[self.place]
        self.light(view, value)
        if self._out:
            view.lights.glow()
        layout.page(
            view,
            "" if self.party.lineup.teams else self.title,
            prompt=self.prompt,
            selection=value,
            left="press:ok",
            right="push:back",
            **self.pages.page or {"rows": self._rows[: self._room]},
        )

    def take(self, value: str) -> Next:
        if self.place == 0:  # by place, since a game may have an option called First
            return self._start
        if self.place <= len(self.options):
            return self._ask(self.options[self.place - 1])
        if value == "Leads":
            return self._ask_leads()
        if value == "Teams":
            return self._ask_teams()
        if value == "First":
            return Open("first", self.title)
        return Open("naming") if value == "Seats" else Open("who", value)

    def _ask(self, option: Option) -> Next:
        def choose(value: int | str) -> Next:
            chosen = self.party.options[self.game.name] = dict(
                self.party.options.get(self.game.name, {})
            )
            chosen[option.name] = value
            return BACK

        start = self._chosen()[option.name]
        return Ask(self.context, self.title, option.name, option.values, choose, start)

    def _ask_teams(self) -> Next:
        lineup = self.party.lineup

        def deal(people: Any) -> Next:
            self._deal(lineup.seats, people, NO_TEAMS if people == "Off" else ASKED_FOR)
            return BACK

        counts = ["Off"] + list(range(lineup.seats, MOST_PEOPLE + 1))
        start = len(lineup.playing()) if lineup.teams else "Off"
        ask = Ask(
            self.context, "Teams", "How many people?", counts, lambda n: lambda _: deal(n), start
        )
        ask.note = f"to deal into {lineup.seats} teams"
        return ask

    def _ask_leads(self) -> Next:
        def choose(word: str) -> Next:
            seating.let_all_lead(self.party.lineup, word == _LEADS[0])
            return BACK

        ask = Ask(self.context, "Leads", "Who must get a turn?", _LEADS, choose)
        ask.place = int(not self.party.lineup.laps)
        return ask

    def _start(self, context: Context) -> Next:
        evening, game, party = context.evening, self.game, self.party
        if not self._fits:
            raise Refused(f"{self.title} seats {game.fewest} to {game.most}. Choose Who plays.")
        party.options[game.name] = self._chosen()
        begin = Move(evening.begin, game, party)
        match = evening.match
        if not evening.party.lineup.game or (match and match.step is None):
            return begin
        old = f"game of {match.game.title}" if match else "saved game"
        return Confirm(context, self.title, "Start it anyway?", "It ends your " + old, begin)


open_screen = Start
