"""The saved games that the bench starts from, made by the firmware's own moves.

The format-2-*.bin files beside this one are the same three long games as the release 8cc8739
wrote them: in their last turn, with long names, and with undos until the sector was nearly full.
"""

from functools import cache
from pathlib import Path

from pentimer_desktop import FIRMWARE, libraries
from pentimer_desktop.interpreter import Interpreter
from pentimer_desktop.pico.board import Pico
from pentimer_desktop.pico.flash import SIZE, Flash
from pentimer_desktop.trial import finish

NAMES = [f"{letter}lex Lindström" for letter in "ABCDEFGHIJKL"]  # as long as a name may be
# Of the five games, those with most to replay: seats, options and turns. Two end within 60 answers.
LONGEST = {
    "duplik": (10, {"Rounds": 3}, 30),
    "pass_the_pen": (12, {"Cards": 30}, 30),
    "caution_signs": (12, {"Rounds": 3}, 36),
}
FIXES = 50
LEFT_BLANK = 150  # bytes, for the bench's own moves


class Evening:
    """The firmware's, with no screens. Calling a move makes it whole."""

    def __init__(self, image=b"\xff" * SIZE):
        self.flash = Flash(image)
        overlay = {f"lib/{name}": file for name, file in libraries.sources().items()}
        self._board = Interpreter(Pico(Flash()), FIRMWARE, overlay, print)
        self.own = self.module("evening").Evening(self.flash, [], "on")
        list(self.own.read())
        list(self.own.reopen(False))

    def module(self, name):
        return self._board.load("pentimer.game." + name)

    @property
    def image(self):
        return bytes(self.flash.data)

    @property
    def room(self):
        return SIZE - len(self.image.rstrip(b"\xff"))

    def start(self, name, seats, options, seconds=0):
        game, seating = finish(self.module("catalogue").load_game(name)), self.module("seating")
        setup = seating.next_table(self.own.table(), [])
        seating.deal(setup, seats, 0)
        setup.game, setup.version, setup.options = name, game.version, options
        setup.names = NAMES[: len(setup.names)]
        list(self.own.begin(game, setup, seconds))
        return self

    def answer(self, tenths=0):
        """The one that makes most work: Nobody to a clock, and points to a question."""
        step = self.own.match.step
        place = 0 if hasattr(step, "follows") else (len(step.choices) + 1) // 2
        place = step.choices.index(step.stop) if tenths else min(place, len(step.choices) - 1)
        list(self.own.answer(place, tenths))
        return self

    def play(self, turns):
        while self.own.match.step is not None and self.own.match.table.turns_done < turns:
            self.answer()
        return self


@cache
def _after_short_games():
    """The flash after each of as many one-card games as fit without an erase."""
    evening, images = Evening(), []
    while not evening.flash.erases:
        images.append(evening.image)
        evening.start("pass_the_pen", 12, {"Cards": 1}).play(1)
    return images


@cache
def full(name, over=False):
    """A sector that is full: short games, then this one to its last turn, with fixes and undos."""
    seats, options, turns = LONGEST[name]
    started = (Evening(image).start(name, seats, options) for image in _after_short_games()[::-1])
    evening = next(each for each in started if not each.flash.erases).play(turns - 1)
    own = evening.own
    for place, answer in list(enumerate(own.save.answers))[:FIXES]:
        list(own.change(evening.module("save").Fix(place, 1, 1, 0, answer)))
    # An answer and its undo. Only the records are written, which spares 500 replays.
    journal = evening.module("journal")
    pair = journal.of_answers(0), journal.TAKE_BACK
    while evening.room > LEFT_BLANK:
        list(own.keep(*pair))
    evening.play(turns if over else 0)
    assert not evening.flash.erases
    return evening.image


def format_2(name):
    return Path(__file__).with_name(f"format-2-{name}.bin").read_bytes()


def every():
    """By the names that measures.mjs knows them by."""
    saves = {f"{name} 2": format_2(name) for name in LONGEST}
    saves |= {f"{name} 3": full(name) for name in LONGEST}
    chess = Evening().start("chess_clock", 2, {"Minutes": 5, "Increment": 0})
    saves["chess"] = chess.image
    saves["chess, 5 s left"] = chess.answer(50).answer(50).image
    return saves | {
        "duplik over": full("duplik", over=True),
        "fishbowl": Evening().start("fishbowl", 6, {}, seconds=5).image,
        "hot potato": Evening().start("hot_potato", 12, {"Fuse": "Short"}).image,
    }
