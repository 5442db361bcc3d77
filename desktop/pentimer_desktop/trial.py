"""Tries a game's file: loads it as the board would, and plays it as many a table might."""

import codecs
import contextlib
import inspect
import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import FIRMWARE, UserError, compiler, libraries
from .game_files import Mistake, refuse_if_huge
from .interpreter import Interpreter
from .legibility import Legibility
from .pico.board import Pico, Restart
from .pico.flash import SIZE, Flash

GAMES_A_COUNT = 20
WATCHDOG_US = 8_000_000
ENDLESS = 20_000  # answers
LONG_GAME = 300  # answers, after which the table makes for the end
UPSETS_A_GAME = 4  # at most, since each takes a replay
NAMES = [f"{letter}ntoinette-Lou" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]  # the longest


class Trial:
    """The firmware's own loader, match and screens, run with only the modules that a board has."""

    def __init__(self, path: Path) -> None:
        self._pico = Pico(Flash())
        overlay = {f"lib/{name}": file for name, file in libraries.sources().items()}
        overlay |= {f"games/{file.name}": file for file in path.parent.glob("*.py")}  # its helpers
        self.board = Interpreter(self._pico, FIRMWARE, overlay, _complain)
        self._rules = self._firmware("rules")
        self._seating = self._firmware("game.seating")
        self._legibility = Legibility(self._firmware)
        self._dice = random.Random(1)
        self._file = path
        self._path = f"/games/{path.name}"
        self.doubts: dict[object, str] = {}  # allowed, but probably not meant; one for each place
        self.events: list[str] = []  # whatever is not plain about the game under way

    def _firmware(self, module: str) -> Any:
        return self.board.load("pentimer." + module)

    def _feed_watchdog(self) -> None:
        self._pico.watchdog_us, self._pico.fed = WATCHDOG_US, self._pico.now

    def load(self) -> Any:
        refuse_if_huge(self._path, self._file.stat().st_size)
        try:
            name = self._firmware("game.folder").game_name(self._file.name)
        except ValueError as error:
            raise Mistake(self._path, 0, str(error)) from None
        self._feed_watchdog()
        game = self._firmware("game.catalogue").load_game(name)
        self._doubt_words([game.title])
        self._doubt_syntax()
        if line := self._line_with(rb"table\.left"):  # until a clock is seen to keep its time
            self.doubts["left"] = f"line {line}: table.left is always 0: give its clock keep=True"
        return game

    def _line_with(self, pattern: bytes) -> int:
        """The first, or 0."""
        lines = enumerate(self._file.read_bytes().splitlines(), 1)
        return next((n for n, line in lines if re.search(pattern, line.partition(b"#")[0])), 0)

    def _doubt_syntax(self) -> None:
        """Only a doubt, since CircuitPython 10 reads a little more than this compiler does."""
        if compiler.is_installed():
            try:
                source = self._file.read_bytes().removeprefix(codecs.BOM_UTF8)
                compiler.compile_module(self._file.name, source)
            except UserError as error:
                line = "".join(re.findall(r"line \d+", str(error))[-1:])
                self.doubts["syntax"] = f"{line}: a board's Python may be unable to read this"

    def play(self, game: Any, players: int, number: int) -> int:
        """The first two games are at a plain table. Returns how many answers this one took."""
        self.events = []
        is_plain = number < 2
        party = self._set_up(game, players, is_plain)
        match = self._replay(game, party, self._firmware("game.save").Save())
        haste = self._dice.choice((0, 0.5, 0.9))  # how often the table only presses
        upsets = 0 if is_plain else UPSETS_A_GAME
        while match.step is not None:
            if match.save.answers.count == ENDLESS:
                raise Mistake(*_waiting_at(match), f"it has not ended after {ENDLESS:,} answers")
            self._look_at(match)
            if upsets and self._dice.random() < 0.2:
                upsets -= 1
                match = self._upset(match)
            else:
                self._answer(match, haste)
        self._replay_as(match, match.save)
        if is_plain and self._flash_for(match.save) > SIZE:
            self.doubts["size"] = f"with {_count(players)}, a game may be too long to save"
        return int(match.save.answers.count)

    def _set_up(self, game: Any, players: int, is_plain: bool) -> Any:
        dice, parties = self._dice, self._firmware("game.party")
        party = parties.Party()
        lineup = party.lineup
        lineup.game, lineup.version = game.name, game.version
        chosen = party.options[game.name] = {}
        for option in self._firmware("game.seating").options_of(game, players):
            self._doubt_words([option.name, *option.values])
            chosen[option.name] = option.default if is_plain else dice.choice(option.values)
        people = 0 if is_plain else dice.choice((0, dice.randint(players, len(NAMES))))
        self._seating.deal(
            party, players, people, parties.ASKED_FOR if people else parties.NO_TEAMS
        )
        if not is_plain:
            self._seating.let_all_lead(lineup, dice.random() < 0.5)
            lineup.first = dice.randint(1, players)
            for person, name in zip(party.people, NAMES, strict=False):
                person.name = name
            self.events = [f"{name} {value}" for name, value in chosen.items()] + ["names"]
            self.events += ["teams"] * bool(people) + [f"First {lineup.first}"] * (lineup.first > 1)
        return party

    def _pick(self, match: Any, haste: float) -> int:
        """A long game is given high answers and then low, or it might never reach its target."""
        step, count = match.step, match.save.answers.count
        places = [self._dice.randrange(len(step.choices)) for _ in range(2)]
        if count > LONG_GAME:
            return max(places) if count < ENDLESS // 4 else min(places)
        if self._dice.random() >= haste:
            return places[0]
        stop = getattr(step, "stop", "")
        return int(step.choices.index(stop) if stop and stop in step.choices else step.start)

    def _answer(self, match: Any, haste: float) -> None:
        step, place = match.step, self._pick(match, haste)
        value = step.choices[place]
        if step.keep:
            self.doubts.pop("left", None)
        answer = match.encode(place, self._tenths_left(match, value) if step.keep else 0)
        match.save.answers.append(answer)
        self._feed_watchdog()
        match.advance(answer)
        match.check()
        _refuse_break(match.table)
        if getattr(match.step, "follows", False):
            self._doubt_surprise(match, step, value)

    def _tenths_left(self, match: Any, value: object) -> int:
        """Any answer may come early, by `End now`. Only a stop word never comes at zero."""
        step = match.step
        seconds = step.banks[step.who] if step.banks else step.seconds or match.game.seconds
        tenths = round(10 * (max(seconds) if isinstance(seconds, tuple | list) else seconds))
        early = self._dice.randint(1, tenths)
        return early if step.stop and value == step.stop else self._dice.choice((0, early))

    def _upset(self, match: Any) -> Any:
        """Do one of the things that the menu offers now."""
        table, game, does = match.table, match.game, self._firmware("table")
        changes: list[tuple[str, int, int]] = [("Undo", 0, 0)]
        if match.is_between_turns() and len(table.seats_present) > game.fewest:
            changes.append(("Away", self._dice.choice(table.seats_present), does.LEAVES))
        if match.admits():
            away = [seat for seat in match.seats if seat not in table.seats_present]
            changes += [("Back", seat, does.JOINS) for seat in away]
            if len(match.seats) < game.most:
                changes.append(("Add", len(match.seats) + 1, does.JOINS))
        what, seat, how = self._dice.choice(changes)
        if what == "Undo":
            before = self._replay_as(match, match.save.copy())
            self._answer(match, 0)
            return self._replay_as(before, before.save)
        party = match.party.copy()
        if what == "Add":
            people = self._firmware("game.people")
            people.add_side(party, people.new_person(party))
        self.events.append(f"{what} after {match.save.answers.count} answers")
        change: list[object] = [self._firmware("game.save").PEOPLE, what, seat, how, {}]
        changed = self._replay(game, party, match.save.copy().add(change))
        others = [other for other in match.seats if other != seat]
        if changed.step is not None and any(changed.total(s) != match.total(s) for s in others):
            self.events.pop()
            self.doubts["points"] = f"{what} is sometimes refused, as it would change totals"
            return match
        return changed

    def _replay(self, game: Any, party: Any, save: Any) -> Any:
        self._feed_watchdog()
        match = self._firmware("game.match").Match(game, party, save, lambda: None)
        turns = match.table.turns
        match.table.turns = lambda *some, **more: _watched(match.table, turns(*some, **more))
        for _ in match.replay():
            self._feed_watchdog()
        _refuse_break(match.table)
        return match

    def _replay_as(self, match: Any, save: Any) -> Any:
        """As an undo or a power cut does. It must lead to where `match` is."""
        with contextlib.suppress(ValueError, IndexError):
            again = self._replay(match.game, match.party, save)
            if _state(again) == _state(match):
                return again
        line = self._line_with(rb"\b(random|time)\.|^\s*(global|from random)\b")
        cause = "the same answers gave another game: use no randomness, time or global variables"
        raise Mistake(self._path, line or self._line_with(rb"^def play\b"), cause)

    def _flash_for(self, save: Any) -> int:
        records = self._firmware("game.writing")._moves(save)
        return sum(len(part) for record in records for part in record)

    def _place(self, match: Any) -> str:
        path, line = _waiting_at(match)
        return f"line {line}" + (f" of {Path(path).name}" if path != self._path else "")

    def _look_at(self, match: Any) -> None:
        try:
            cuts = list(self._legibility.cut_in_step(match))
        except (TypeError, ValueError) as error:
            raise Mistake(*_waiting_at(match), f"the screen cannot show this: {error}") from None
        for kind, text in cuts:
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


def _waiting_at(match: Any) -> tuple[str, int]:
    play = match._play
    while hasattr(play.gi_yieldfrom, "gi_frame"):
        play = play.gi_yieldfrom
    return play.gi_code.co_filename, play.gi_frame.f_lineno


def _watched(table: Any, turns: Iterator[int]) -> Iterator[int]:
    """Unlike the board's, this Python tells a generator when its loop is left."""
    try:
        yield from turns
    except GeneratorExit:
        game: Any = inspect.currentframe()
        if game := game.f_back:
            table.walked_out = table.points_of_turn, game.f_code.co_filename, game.f_lineno


def _refuse_break(table: Any) -> None:
    """Points that are awarded after the loop is left wait in that turn too."""
    if not hasattr(table, "walked_out"):
        return
    points, path, line = table.walked_out
    is_waiting = points and points is table.points_of_turn
    if is_waiting and any(points[seat] != table.points_early.get(seat, 0) for seat in points):
        cause = "the turn's points are not in: write table.end_turn() before leaving turns()"
        raise Mistake(path, line, cause)


def _state(match: Any) -> object:
    step = match.step
    waiting = step is not None and (type(step), step.who, step.prompt, list(step.choices))
    return waiting, match.table.scores, match.table.seats_present, match.winners()


def _count(players: int) -> str:
    return f"{players} player" + "s" * (players > 1)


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
            print(f"{game.title}, {_count(players)}: {len(lengths)} games of {answers}")
    except (Exception, Restart, SystemExit) as error:
        trial.board.print_exception(error)
        if players:
            events = f" ({', '.join(trial.events)})" if trial.events else ""
            _complain(f"That was with {_count(players)}{events}.")
        return False
    for doubt in sorted(trial.doubts.values()):
        print(f"{path.name}: {doubt}.")
    return True
