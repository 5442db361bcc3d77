"""Tries a game's file: loads it as the board would, and plays it as many a table might."""

import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import FIRMWARE, libraries
from .game_files import Mistake, refuse_if_huge
from .interpreter import Interpreter
from .legibility import Legibility
from .pico.board import Pico, Restart
from .pico.flash import SIZE, Flash

GAMES_A_COUNT = 20
WATCHDOG_US = 8_000_000
ENDLESS = 20_000  # answers
UPSETS_A_GAME = 4  # at most, since each takes a replay
NAMES = [f"{letter}ntoinette-Lou" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]  # the longest


def finish(work: Iterator[Any]) -> Any:
    """Run some of the firmware's slow work to its end, and give its result."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value


class Trial:
    """The firmware's own loader, match and screens, run with only the modules that a board has."""

    def __init__(self, path: Path) -> None:
        self._pico = Pico(Flash())
        overlay = {f"lib/{name}": file for name, file in libraries.sources().items()}
        overlay |= {f"games/{file.name}": file for file in path.parent.glob("*.py")}  # its helpers
        self.board = Interpreter(self._pico, FIRMWARE, overlay, _complain)
        self._rules = self._firmware("rules")
        self._saves = self._firmware("game.save")
        self._legibility = Legibility(self._firmware)
        self._dice = random.Random(1)
        self._file = path.name
        self._source = path
        self.doubts: dict[object, str] = {}  # allowed, but probably not meant; one for each place
        self.events: list[str] = []  # whatever is not plain about the game under way

    def _firmware(self, module: str) -> Any:
        return self.board.load("pentimer." + module)

    def _feed_watchdog(self) -> None:
        self._pico.watchdog_us, self._pico.fed = WATCHDOG_US, self._pico.now

    def load(self) -> Any:
        folder = self._firmware("game.folder")
        refuse_if_huge(self._file, self._source.stat().st_size)
        self._text = self._source.read_bytes()
        name = folder.game_name(self._file)
        self._feed_watchdog()
        game = finish(self._firmware("game.catalogue").load_game(name))
        self._doubt_words([game.title])
        if b"table.left" in self._text:  # until a clock is seen to keep its time
            self.doubts["left"] = "table.left is always 0: give its clock keep=True"
        return game

    def play(self, game: Any, players: int, number: int) -> int:
        """The first two games are at a plain table. Returns how many answers this one took."""
        self.events = []
        is_plain = number < 2
        match = self._replay(game, self._saves.Save(self._set_up(game, players, is_plain), []))
        haste = self._dice.choice((0, 0.5, 0.9))  # how often the table only presses
        upsets = 0 if is_plain else UPSETS_A_GAME
        while match.step is not None:
            if len(match.save.answers) == ENDLESS:
                raise ValueError(f"it has not ended after {ENDLESS:,} answers")
            self._look_at(match)
            if upsets and self._dice.random() < 0.2:
                upsets -= 1
                match = self._upset(match)
            else:
                self._answer(match, haste)
        self._replay_as(match, match.save)
        if is_plain and self._flash_for(match.save) > SIZE:
            self.doubts["size"] = f"with {players} players, a game may be too long to save"
        return len(match.save.answers)

    def _set_up(self, game: Any, players: int, is_plain: bool) -> Any:
        dice = self._dice
        setup = self._firmware("game.setup").Setup()
        setup.game, setup.version, setup.options = game.name, game.version, {}
        for option in self._firmware("game.folder").options_of(game, players):
            self._doubt_words([option.name, *option.values])
            setup.options[option.name] = option.default if is_plain else dice.choice(option.values)
        people = 0 if is_plain else dice.choice((0, dice.randint(players, len(NAMES))))
        self._firmware("game.seating").deal(setup, players, people)
        if not is_plain:
            setup.first = dice.randint(1, players)
            setup.names = NAMES[: len(setup.names)]
            self.events = [f"{name} {value}" for name, value in setup.options.items()] + ["names"]
            self.events += ["teams"] * bool(people) + [f"First {setup.first}"] * (setup.first > 1)
        return setup

    def _answer(self, match: Any, haste: float) -> None:
        step = match.step
        place = self._dice.randrange(len(step.choices))
        if self._dice.random() < haste:
            stop = getattr(step, "stop", "")
            place = step.choices.index(stop) if stop and stop in step.choices else step.start
        if step.keep:
            self.doubts.pop("left", None)
            place += self._tenths_left(match, step.choices[place]) * len(step.choices)
        match.save.give(place)
        self._feed_watchdog()
        match.advance(place)
        match.check()
        self._refuse_break(match)
        if getattr(match.step, "follows", False):
            self._doubt_surprise(match, step, step.choices[place % len(step.choices)])

    def _tenths_left(self, match: Any, value: object) -> int:
        """Any answer may come early, by `End now`. Only a stop word never comes at zero."""
        step = match.step
        seconds = step.seconds or match.game.seconds
        tenths = round(10 * (max(seconds) if isinstance(seconds, tuple | list) else seconds))
        early = self._dice.randint(1, tenths)
        return early if step.stop and value == step.stop else self._dice.choice((0, early))

    def _upset(self, match: Any) -> Any:
        """Do one of the things that the menu offers now."""
        saves, table, game = self._saves, match.table, match.game
        changes: list[Any] = [None]
        if match.is_between_turns() and len(table.seats_present) > game.fewest:
            changes.append(saves.Presence(self._dice.choice(table.seats_present), 0))
        if match.admits():
            changes += [saves.Presence(s, 1) for s in match.seats if s not in table.seats_present]
            if len(match.seats) < game.most:
                setup = match.save.table()
                self._firmware("game.seating").add_chair(setup)
                difference = setup.difference(match.setup)
                changes.append(saves.Reseating("Add", difference, len(setup.members)))
        change = self._dice.choice(changes)
        if change is None:  # answer, and Undo
            before = self._replay_as(match, match.save.copy())
            self._answer(match, 0)
            return self._replay_as(before, before.save)
        self.events.append(f"{change.what} after {len(match.save.answers)} answers")
        changed = self._replay(game, match.save.copy().add(change))
        if changed.step is not None and changed.totals()[: len(match.seats)] != match.totals():
            self.events.pop()
            self.doubts["points"] = f"{change.what} is sometimes refused, as it would change totals"
            return match
        return changed

    def _replay(self, game: Any, save: Any) -> Any:
        match = self._firmware("game.match").Match(game, save)
        turns = match.table.turns
        match.table.turns = lambda *some, **more: self._watch(match.table, turns(*some, **more))
        self._feed_watchdog()
        for _ in match.replay():
            self._feed_watchdog()
        self._refuse_break(match)
        return match

    def _replay_as(self, match: Any, save: Any) -> Any:
        """As an undo or a power cut does. It must lead to where `match` is."""
        try:
            again = self._replay(match.game, save)
            if _state(again) == _state(match):
                return again
        except (ValueError, IndexError):
            pass
        raise ValueError("the same answers gave another game, so it could not be saved")

    def _watch(self, table: Any, turns: Iterator[int]) -> Iterator[int]:
        """Unlike the board's, this Python tells a generator when its loop is left."""
        try:
            yield from turns
        except GeneratorExit:
            table.walked_out_of = table.points_of_turn

    def _refuse_break(self, match: Any) -> None:
        """Points that are awarded after the loop is left wait in that turn too."""
        points = match.table.points_of_turn
        if (
            points
            and any(points.values())
            and points is getattr(match.table, "walked_out_of", None)
        ):
            cure = "write table.end_turn() before leaving turns()"
            raise ValueError(f"{self._place(match)}: the last turn's points are not in: {cure}")

    def _flash_for(self, save: Any) -> int:
        framed = self._firmware("game.journal").framed
        records = self._firmware("game.writing").of_game(save, None)
        return sum(len(part) for record in records for part in framed(record))

    def _place(self, match: Any) -> str:
        """The line at which the game waits."""
        play = match._play
        while hasattr(play.gi_yieldfrom, "gi_frame"):
            play = play.gi_yieldfrom
        file = Path(play.gi_code.co_filename).name
        return f"line {play.gi_frame.f_lineno}" + (f" of {file}" if file != self._file else "")

    def _look_at(self, match: Any) -> None:
        for kind, text in self._legibility.cut_in_step(match):
            place = self._place(match)
            self.doubts.setdefault((place, kind), f"{place}: the screen cuts the {kind} '{text}'")

    def _doubt_words(self, words: list[Any]) -> None:
        for word in self._legibility.cut_on_dial(words):
            self.doubts[word] = f"the dial cuts '{word}'"

    def _doubt_surprise(self, match: Any, before: Any, value: object) -> None:
        """Nobody expects an answer to start a clock, unless it is a stop word or they are told."""
        if isinstance(before, self._rules.Clock):
            is_told = before.note or (before.stop and value in (before.stop, None))
            cure = "give the clock before it a note"
        else:
            is_told = "start" in f"{before.prompt} {before.worth}".lower()
            cure = f"say in '{before.prompt}' that a press starts it"
        if not is_told:
            place = self._place(match)
            self.doubts.setdefault(place, f"{place}: this clock starts unannounced: {cure}")


def _state(match: Any) -> object:
    step = match.step
    waiting = step is not None and (type(step), step.who, step.prompt, list(step.choices))
    return waiting, match.table.scores, match.table.seats_present


def _complain(line: str) -> None:
    print(line, file=sys.stderr)


def check_game(path: Path) -> bool:
    """Print how it went at each count of players, and say whether all was well."""
    path.open("rb").close()  # a missing file is not the game's mistake
    trial, players = Trial(path), 0
    try:
        game = trial.load()
        for players in range(game.fewest, game.most + 1):
            lengths = [trial.play(game, players, number) for number in range(GAMES_A_COUNT)]
            answers = f"{min(lengths)} to {max(lengths)} answers"
            print(f"{game.title}, {players} players: {len(lengths)} games of {answers}")
    except (Exception, Restart, SystemExit) as error:
        for line in trial.board.blame(error) or [f"{path.name}: {error}"]:
            _complain(line)
        if players:
            events = f" ({', '.join(trial.events)})" if trial.events else ""
            _complain(f"That was with {players} players{events}.")
        return False
    for doubt in sorted(trial.doubts.values()):
        print(f"{path.name}: {doubt}.")
    return True
