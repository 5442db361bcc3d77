"""A mistake in a game is told with its file, its line and its cause, and nothing of ours."""

import time

import pytest

from helpers.kit import Device, pentimer
from pentimer_desktop import trial

HEAD = 'from pentimer.rules import *\nTITLE = "Mine"\nPLAYERS = (2, 4)\nSECONDS = 9\n'
ASKS = "def play(table):\n    yield Drawing('')\n"
# Each file has its mistake on the line that ends in #.
MISTAKES = {
    "an assert failed": ASKS + "    assert table.lap > 5 #",
    "an assert failed: too soon": ASKS + "    assert table.lap > 5, 'too soon' #",
    "as in PLAYERS = (2, 6)": "PLAYERS = 4 #\n" + ASKS,
    "VERSION must be": "VERSION = '1.0' #\n" + ASKS,
    "written def play(table)": "def play(): #\n    yield Clock(1)",
    "written def options(players)": ASKS + "def options(): #\n    return []",
    "return a list of Option": ASKS + "def options(players): #\n    Option('A', (1, 2))",
    "options must be written": "options = [Option('A', (1, 2))] #\n" + ASKS,
    "a list of the winning seats": ASKS + "    return 1 #",
    "'go' stands where a seat's number belongs": ASKS + "    yield Clock('go') #",
    "to seat 1: use int()": ASKS + "    table.award({1: 10.0}) #",
    "there is no seat 7": ASKS + "    return [7] #",
    "write banks={seat: seconds}": ASKS + "    yield Clock(1, banks=[60, 60]) #",
    "table.winning must be": ASKS + "    table.winning = 'Lowest' #\n    yield Clock(1)",
    "only to read": ASKS + "    table.present.remove(1) #\n    yield Clock(2)",
    "such as [1], and not one number": ASKS + "    yield Clock(1, working=1) #",
    "a call needs its brackets": ASKS + "    for seat in table.turns: pass #",
    "only a function takes brackets": ASKS + "    table.present() #",
    "a whole number is wanted": ASKS + "    yield Number('a', 0, 5 / 2) #",
    "write each seat with its points": ASKS + "    table.award([1, 2]) #",
    "in its bank": ASKS + "    yield Clock(1, banks={2: 60}) #",
    "WINNING must be": ASKS + "WINNING = 'least' #",
    "SECONDS must be": "SECONDS = 0.5 #\n" + ASKS,
    "play has no yield": "def play(table): #\n    table.award({1: 1})",
    "Python cannot read this: expected ':'": ASKS + "    if table.lap #",
    "Python cannot read this: 'break' outside loop": ASKS + "    break #",
    "a board has no module named 'numpy'": "import numpy #\n" + ASKS,
    "pentimer.rules has no Clok: did you mean Clock?": "from pentimer.rules import Clok #\n" + ASKS,
    "nothing is called tabel: did you mean table?": ASKS + "    tabel.award({}) #",
    "Who is not imported": "del Who\n" + ASKS + "    yield globals().get('') or Who('', [1]) #",
    "the table has no score: did you mean scores?": ASKS + "    print(table.score) #",
    "(the game's options are: Laps)": ASKS
    + "    table.options['laps'] #\ndef options(n): return [Option('Laps', (1, 2))]",
    "seat 1's total is scores[0]": ASKS + "    table.scores[len(table.present)] #",
    "Clock() takes no guesser=": ASKS + "    yield Clock(1, guesser=[2]) #",
    "Number() needs 'low' and 'high'": ASKS + "    yield Number('How many?') #",
    "Clock() is given too many values": ASKS + "    yield Clock(1, 'a', 'b', [2]) #",
    "as in table.award({seat: 2})": ASKS + "    table.award(1, 2) #",
    "ZeroDivisionError": ASKS + "    table.award({1: 1 // 0}) #",
    "it raises ValueError": ASKS + "    raise ValueError #",
    "a function calls itself without end": "def f(): f() #\n" + ASKS + "    f()",
    "to seat 9": ASKS + "    table.award({9: 1}) #",
    "there is no seat 9": ASKS + "    yield Clock(9) #\n    yield Clock(1)",
    "must yield a Clock": ASKS + "    yield 5 #",
    "write yield before Clock": ASKS + "    Clock(1) #",
    "write yield from before ask, not yield": "def ask(): yield Clock(1)\n"
    + ASKS
    + "    yield [ask][0]() #",
    "two options are called A": ASKS + "def options(n):\n    return [Option('A', (1, 2))] * 2 #",
    "a loop runs on without a yield": ASKS + "    while True: pass #",
    "save the file as UTF-8": ASKS + "    name = 'Zo\udceb' #",
}


def simulated(game):
    """The console of a device on which the game is chosen and played, as far as it goes."""
    device = Device(game=game).do("push; choose New game")
    if "Mine" in device.offered():
        device.do("choose Mine; press; press; press; press")
    return device.messages


@pytest.mark.parametrize("cause", MISTAKES)
def test_check_and_the_simulator_tell_it_alike(tmp_path, capsys, cause):
    text, game = HEAD + MISTAKES[cause], tmp_path / "mine.py"
    game.write_bytes(text.encode("utf-8", "surrogateescape"))
    line = text[: text.index("#")].count("\n") + 1
    assert not trial.check_game(game)
    told, console = capsys.readouterr().err.splitlines(), simulated(game)
    assert told[0].startswith(f"mine.py, line {line}: ") and cause in told[0]
    assert told[1].endswith(" #") and told[:2] == console[:2]
    assert not [line for line in told + console if "/lib/" in line or "Traceback" in line]


def test_a_mistake_in_a_file_beside_the_game_names_both(tmp_path, capsys):
    (tmp_path / "_cards.py").write_text("def deal():\n    return [][0]")
    (tmp_path / "mine.py").write_text(
        HEAD + "from games._cards import deal\n" + ASKS + "    deal()"
    )
    assert not trial.check_game(tmp_path / "mine.py")
    told = capsys.readouterr().err.splitlines()[:3]
    assert told == simulated(tmp_path / "mine.py")[:3]
    assert told[0].startswith("_cards.py, line 2: ") and told[2].endswith("from mine.py, line 8")


def test_a_fault_of_the_firmwares_keeps_its_traceback(drive):
    device = Device(drive=drive).start("Starlink", 3)
    (drive / "lib/pentimer/screens/players.py").write_text("1 // 0")
    assert "players.py" in "".join(device.do("push; choose Players").messages)


@pytest.mark.parametrize(
    ("rest", "cause"),
    [("x = 1\n" * 2_000_000, "it is over 100 kB"), ("x = 1" + " + 1" * 9000, "is too long")],
    ids=["many lines", "one line"],
)
def test_a_huge_file_is_refused_at_once(tmp_path, rest, cause):
    (tmp_path / "mine.py").write_text(HEAD + ASKS + rest)
    began = time.process_time()
    assert cause in simulated(tmp_path / "mine.py")[0] and time.process_time() - began < 5
    code, _, err = pentimer("check", tmp_path / "mine.py")
    assert code == 1 and err.startswith("mine.py: ") and cause in err


FINISH = """def finish(table):
    table.end_turn()
def play(table):
    for seat in table.turns():
        yield Drawing('first')
        table.award({seat: 3})
        finish(table)
        break
    yield Drawing(f'total {table.scores[0]}')
"""


@pytest.mark.parametrize(
    "text",
    [
        HEAD + FINISH,
        "\ufeff" + HEAD + FINISH,
        (HEAD + FINISH).replace("\n", "\r\n").replace("    ", "\t"),
        '"""Notes.\n\n\ndef is a word here.\n"""\n' + HEAD + FINISH,
    ],
    ids=["a helper ends the turn", "a byte-order mark", "CRLF and tabs", "def in a string"],
)
def test_a_right_game_is_not_refused(tmp_path, text):
    (tmp_path / "mine.py").write_bytes(text.encode())
    assert trial.check_game(tmp_path / "mine.py")
    assert Device(game=tmp_path / "mine.py").start("Mine", 2).do("press").screen().shows("total 3")
