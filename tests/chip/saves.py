"""The saved evenings that the bench starts from, made by the firmware's own moves.

The .bin files beside this one are the three longest games as the releases 8cc8739 (format 2) and
f3d860b (format 3) wrote them: in their last turn, with long names, in a sector that is nearly full.
"""

import random
from functools import cache
from pathlib import Path

from helpers import random_evenings
from helpers.evenings import SIX, Host
from pentimer.game import journal
from pentimer.game.save import CORRECT
from pentimer_desktop.pico.flash import Flash

HERE = Path(__file__).parent
NAMES = [f"{letter}lex Lindström" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]  # as long as may be
# Of the five games, those with most to replay: seats, options and turns. Two end within 60 answers.
LONGEST = {
    "duplik": (10, {"Rounds": 3}, 30),
    "pass_the_pen": (12, {"Cards": 30}, 30),
    "caution_signs": (12, {"Rounds": 3}, 36),
}
# For six at their usual options: the turns that are played before the bench takes over.
ORDINARY = {"duplik": 5, "any_game": 17, "score_pad": 9, "chess_clock": 60}
FIXES = 50
SEEDS = 20
LEFT_BLANK = 250  # bytes, for the bench's own moves


def table(names):
    """People who are known to the evening, as the bench's drive has no PLAYERS."""
    host = Host()
    party = host.evening.party.copy()
    party.update(
        {f"n{n}": name for n, name in enumerate(names)} | {f"s{n}": 1 for n in range(len(names))}
    )
    return host.do("edit", party)


def answer_most(host):
    """The answer that makes most work: Nobody to a clock, and points to a question."""
    step = host.match.step
    if step.banks:
        return host.do("answer", 1, round(10 * step.banks[step.who]) - 5)
    place = step.start or min((len(step.choices) + 1) // 2, len(step.choices) - 1)
    return host.answer(0 if hasattr(step, "follows") else place)


def play(host, turns, answer=answer_most):
    while (
        host.match.step is not None and host.match.table.turns_done < turns and host.store.is_saving
    ):
        answer(host)
    return host


def likely(dice):
    """Answers as a table might: a seat or two score, and numbers lie near where they start."""

    def answer(host):
        step = host.match.step
        if step.banks:
            return host.do("answer", 1, round(10 * step.banks[step.who]) - dice.randint(5, 80))
        if step.seats and dice.random() < 0.4:
            return host.answer(0)
        near = range(max(0, step.start - 10), min(step.start + 11, len(step.choices)))
        return host.answer(dice.choice(near))

    return answer


def ordinary(name, seats=6, people=0):
    """Three games, and then this one, which is near its end."""
    host, answer = table([*SIX, "Gus", "Hal", "Ivy"][: people or 6]), likely(random.Random(name))
    for earlier in ("pass_the_pen", "caution_signs", "starlink"):
        play(host.start(earlier, 6), 99, answer)
    return play(host.start(name, seats, people), ORDINARY[name], answer).image


@cache
def full(name, over=False):
    """A sector that is full: short games, then this one to its last turn, with fixes and undos."""
    seats, options, turns = LONGEST[name]
    short = table(NAMES[:12])
    while not Host(Flash(short.image)).start(name, seats, **options).flash.erases:
        host = Host(Flash(short.image))
        play(short.start("pass_the_pen", 12, Cards=1), 1)
    play(host.start(name, seats, **options), turns - 1)
    for place in range(FIXES):
        host.fix(place)
    while host.store.journal.room() > LEFT_BLANK:  # an answer and its undo, without the replay
        host.do("keep", (journal.number(0),), (journal.UNDO,))
    play(host, turns if over else 0)
    assert not host.flash.erases
    return host.image


def old(version, name):
    return (HERE / f"format-{version}-{name}.bin").read_bytes()


def until_full(host, move):
    while host.store.journal.room() > LEFT_BLANK:
        move(host)
    return host.image


def weight(host):
    """Roughly what it takes of the heap: its moves, its people and its results."""
    return host.store.save.moves() + 2 * len(str(host.state()["fields"]))


def hungriest():
    """Of the random evenings, the flash after their three weightiest games."""
    games = [(weight(it), it.image) for seed in range(SEEDS) for it in random_evenings.hosts(seed)]
    return {f"random {n}": image for n, (_, image) in enumerate(sorted(games)[:-4:-1], 1)}


def hungry():
    """Whatever might take most time or memory to open."""
    crowd = table(NAMES)
    for name in NAMES:
        crowd.do("keep_name", name)
    for _ in range(30):
        play(crowd.start("pass_the_pen", 12, 24, Cards=1), 1)
    return hungriest() | {
        "Any game for eight, in format 3": (
            HERE.parent / "saves/any-game-for-eight.bin"
        ).read_bytes(),
        "Any game, outgrown": play(table(NAMES[:12]).start("any_game", 12, Rounds=20), 240).image,
        "chess": until_full(table(SIX).start("chess_clock", 2, Minutes=180), answer_most),
        "corrections": until_full(
            play(table(SIX).start("duplik", 6), 3), lambda host: host.do("amend", CORRECT, 1, 1)
        ),
        "24 in teams": play(crowd.start("any_game", 12, 24), 35).image,
    }


def every(with_hungry):
    """By the names that measures.mjs knows them by. The hungry ones take a while to make."""
    saves = {f"{name} {version}": old(version, name) for name in LONGEST for version in (2, 3)}
    saves |= {f"{name} 4": full(name) for name in LONGEST}
    saves |= {f"ordinary {name}": ordinary(name, 2 if "chess" in name else 6) for name in ORDINARY}
    saves |= {f"hungry {name}": image for name, image in (hungry() if with_hungry else {}).items()}
    chess = Host().start("chess_clock", 2)
    saves["chess"] = chess.image
    saves["chess, 5 s left"] = chess.do("answer", 1, 50).do("answer", 1, 50).image
    saves["chess for six"] = Host().start("chess_clock", 6, Minutes=180, Delay=2).image
    fishbowl = Host().start("fishbowl", 6)
    fishbowl.evening.seconds = 5
    return saves | {
        "ordinary teams": ordinary("duplik", 3, 9),
        "duplik over": full("duplik", over=True),
        "four": Host().start("pass_the_pen", 4).image,  # its usual length is the first on the dial
        "fishbowl": fishbowl.do("keep").image,
        "hot potato": Host().start("hot_potato", 12, Fuse="Short").image,
    }
