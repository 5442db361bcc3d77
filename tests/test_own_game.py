"""A maker's own game files, on a deployed drive."""

import re

import pytest

from helpers.kit import END_CLOCK, ROOT, Device, pentimer
from pentimer_desktop import new_game, trial

PAGE = (ROOT / "docs/own-game.md").read_text("utf-8")
CODE, *STAGES = re.findall(r"```\w+\n(.*?)```", PAGE, re.S)
HEAD = 'from pentimer.rules import *\nTITLE, PLAYERS, SECONDS = "Mine", (2, 4), 10\n'


def test_the_docs_first_game_plays_with_saving_and_undo(drive):
    assert new_game.GAME.format(title='"Eyes Shut"') == CODE
    (drive / "games/eyes_shut.py").write_text(CODE)
    device = Device(drive=drive).do(new_game.SCRIPT.format(title="Eyes Shut"))
    assert (device.scores, device.lines[-1]["winners"]) == ([2, 2], [1, 2])
    assert device.do("power-cycle; push; choose Undo; choose Seat 1").scores == [4, 4]


GAMES = {f"stage {n}": CODE.partition("def play")[0] + text for n, text in enumerate(STAGES, 2)}
GAMES |= {path.stem: path.read_text() for path in sorted(ROOT.glob("games/[a-z]*.py"))}
CODENAMES = ROOT / "examples/own/codenames.py"
GAMES["codenames"] = CODENAMES.read_text()


def test_the_example_plays_by_the_command_on_its_first_line():
    command = CODENAMES.with_suffix(".txt").read_text().splitlines()[0].split()[2:]
    code, out, _ = pentimer(*command, cwd=ROOT)
    assert code == 0 and '"scores": [3, 6], "winners": [1]' in out.splitlines()[-1]


@pytest.mark.parametrize(
    ("answers", "scores", "winner"),
    [("choose 9", [9, 0], 1), ("press; press; press; press; choose 7; choose No agent", [0, 8], 2)],
)
def test_the_example_is_won_by_finding_every_agent(answers, scores, winner):
    device = Device(game=CODENAMES).start("Codenames", 2).do("press; press; " + answers)
    if winner == 2:  # its last agent is found for it
        device.do("press; press; press; choose Their agent")
    assert (device.scores, device.lines[-1]["winners"]) == (scores, [winner])


@pytest.mark.parametrize(
    ("stage", "script", "ending"),
    [
        (3, "press; turn +9; press; wait 2; press", {"scores": [10, 0], "winners": [1]}),
        (4, "press; " * 9, {"scores": [4, 4], "winners": [1, 2]}),
        (4, "press; wait 100; press; wait 21", {"scores": [1, 0], "result": "lost"}),
        (5, "press; wait 5; press; wait 61", {"winners": [1]}),
        (5, "press; press; push; choose End now", {"result": "draw"}),
    ],
)
def test_the_docs_games_end_as_the_page_says(drive, stage, script, ending):
    (drive / "games/eyes_shut.py").write_text(GAMES[f"stage {stage}"])
    line = Device(drive=drive).start("Eyes Shut", 2).do(script).lines[-1]
    assert {key: line.get(key) for key in ending} == ending


@pytest.mark.parametrize("name", GAMES)
def test_check_has_no_doubt_of_the_docs_games_or_the_shipped(tmp_path, name, capsys, monkeypatch):
    monkeypatch.setattr(trial, "GAMES_A_COUNT", 5)
    (tmp_path / "mine.py").write_text(GAMES[name])
    assert trial.check_game(tmp_path / "mine.py")
    assert "mine.py" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def play(:", "line 1: Python cannot read this"),
        ("import numpy", "ImportError"),
        ("raise SystemExit", "it exits"),
        (HEAD, "play is missing"),
        (HEAD.replace("4", "40") + "play = 0", "PLAYERS must"),
        (HEAD.replace("10", "0.5") + "play = 0", "SECONDS must"),
    ],
)
def test_a_broken_file_is_named_and_skipped_and_hidden_ones_are_ignored(drive, source, cause):
    (drive / "games/mine.py").write_text(source)
    (drive / "games/._duplik.py").write_bytes(b"\0\5\26\7")
    device = Device(drive=drive).do("push; choose New game; expect skipped: mine.py")
    assert len(device.offered()) == len(list(ROOT.glob("games/[a-z]*.py")))
    assert cause in device.console[-1] and "._" not in "".join(device.console)


@pytest.mark.parametrize(
    "rest",
    [
        "def play(table): return 1",
        "def play(table): yield Clock(1, seconds=0)",
        "def play(table): yield Drawing('')\ndef options(players): return [Option('A', ())]",
        "def play(table): yield Drawing('')\ndef options(players): return [Option('A', [None])]",
        "def play(table): yield Drawing('')\ndef options(players): return [Option(1, [1])]",
    ],
)
def test_a_game_that_cannot_start_leaves_the_saved_one_alone(drive, rest):
    (drive / "games/mine.py").write_text(HEAD + rest)
    device = Device(drive=drive).start("Duplik", 3).do("push; choose New game; choose Mine; press")
    if "options" not in rest:
        device.do("choose Start; choose Yes")
    device.do("expect mine.py failed; power-cycle; expect describes")


def test_a_game_of_questions_alone_can_reach_the_menu(drive):
    rules = """def play(table):
    for seat in table.turns():
        best = yield Who("Whose is bést?", table.others(seat), who=seat)
        table.award({best: 1} if best else {})
"""
    (drive / "games/my own game.py").write_text(HEAD + rules, "utf-8")
    device = Device(drive=drive).start("Mine", 3).do("expect Whose is best; choose Seat 3")
    assert device.do("power-cycle; push; choose End game").lines[-1]["winners"] == [3]


def test_a_game_with_anothers_title_is_listed_by_its_file(drive):
    (drive / "games/house.py").write_text((ROOT / "games/duplik.py").read_text())
    assert {"Duplik", "house"} <= set(Device(drive=drive).do("push; choose New game").offered())


def test_an_option_may_mix_words_and_numbers(drive):
    rules = "def play(table): yield Drawing('')\ndef options(n): return [Option('A', ('Off', 5))]"
    (drive / "games/mine.py").write_text(HEAD + rules)
    device = Device(drive=drive).start("Mine", 2, A=5).do("expect Drawing")
    assert device.console[1:] == [device.console[-1]] and device.lines


PLAY = "def play(table): yield Drawing('')\n"
BIG = HEAD.replace("Mine", "Big") + PLAY
MISTAKES = {
    "no seat 9 to go first": "def play(t):\n    for seat in t.turns(first=9): yield Drawing('')",
    "cannot be called Start": PLAY + "def options(n): return [Option('Start', (1, 2))]",
    "A must have 1 to 4095 values": PLAY + "def options(n): return [Option('A', range(10**8))]",
    "'N' must have 1 to 4095 values": "def play(table): yield Number('N', 0, 5000)",
    "write the words as a list": "def play(table): yield Clock(1, words='Again')",
    "play has no yield": "def play(table): table.award({1: 1})",
    "too long to save": PLAY + "def options(n): return [Option(c * 99, (1,)) for c in 'abcde']",
    "until=lambda": "def play(t):\n    for seat in t.turns(until=False): yield Drawing('')",
    "sit_out and delay must be": "def play(table): yield Clock(1, sit_out='1')",
    "WINNING must be": PLAY + "WINNING = 'least'",
}


@pytest.mark.parametrize("cause", MISTAKES)
def test_a_mistake_is_named_with_its_file_by_the_device_and_by_check(drive, cause, capsys):
    (drive / "games/mine.py").write_text(HEAD + MISTAKES[cause])
    device = Device(drive=drive).do("push; choose New game")
    if "Mine" in device.offered():
        device.do("choose Mine; press")
    if device.selection == "Start":
        device.do("press")
    assert cause in device.console[-1] and device.screen().shows("mine.py")
    assert device.pico.flash.writes == 0
    assert not trial.check_game(drive / "games/mine.py")
    first = capsys.readouterr().err.splitlines()[0]
    assert first.startswith("mine.py, line ") and cause in first


@pytest.mark.parametrize(
    ("file", "mended"),
    [("MINE.PY", "mine.py"), ("mine.py.txt", "mine.py"), ("mine.v2.py", "mine_v2.py")],
)
def test_a_misnamed_file_is_named_with_the_name_that_would_work(drive, file, mended):
    (drive / "games" / file).write_text(HEAD + PLAY)
    (drive / "games/duplik.py.old").write_text("set aside by a deploy")
    Device(drive=drive).do(f"push; choose New game; expect skipped: {file}: rename it {mended}")


@pytest.mark.parametrize(
    "loop", ["for n in range(10**12): pass", "max(n for n in range(10**12))", "while True: pass"]
)
def test_a_loop_that_never_yields_meets_the_watchdog(drive, loop, capsys):
    (drive / "games/mine.py").write_text(HEAD + f"def play(table):\n    {loop}\n    yield")
    Device(drive=drive).start("Mine", 2).do("expect Restarted after a hang")
    assert not trial.check_game(drive / "games/mine.py")
    assert "mine.py, line 4: a loop runs on" in capsys.readouterr().err


def test_check_plays_a_game_at_each_count_of_players(tmp_path):
    (tmp_path / "eyes_shut.py").write_text(CODE)
    code, out, _ = pentimer("check", tmp_path / "eyes_shut.py")
    assert code == 0 and re.findall(r"(\d) players: 20 games", out) == list("2345678")
    assert "eyes_shut.py:" not in out


LONG = "Did the whole of the table agree that it was a fair guess?"
EACH_TURN = "    mine = dict.fromkeys(table.present)\n    for s in table.turns(3):\n        "


@pytest.mark.parametrize(
    ("rules", "doubt"),
    [
        ("yield Pick('How?', ['Guessed in under 10'])", "line 4: the screen cuts the word 'Guess"),
        (f"yield YesNo('{LONG}')", "line 4: the screen cuts the prompt"),
        (f"yield Number('N', 0, 1, who=1, worth='{LONG} {LONG}')", "cuts the worth"),
        (f"yield Clock(1, guessers=[2], note='{LONG} {LONG}')", "cuts the note"),
        ("yield Clock(1, stop='We have got it')", "cuts the stop"),
        ("yield Clock(1, banks={1: 60}, stop='Moved')", "cuts the stop 'Moved'"),
        ("yield Drawing(str([*table.present]))", "line 4: a board's Python may be unable"),
        ("yield YesNo(f'Did {table.name(1)} and {table.name(2)} agree?')", "cuts the prompt"),
        (
            "yield Drawing('')\ndef options(n): return [Option('Rounds in a match', (1, 2))]",
            "the dial cuts 'Rounds in a match'",
        ),
        ("yield Clock(1, guessers=[2])\n    yield Clock(2, follows=True)", "line 5: this clock"),
        ("yield YesNo('Again?')\n    yield Clock(2, follows=True)", "starts unannounced"),
        (
            "for _ in range(9):\n        n = table.present; table.award({n[0]: len(n)})"
            "; yield Drawing('')",
            "is sometimes refused",
        ),
        ("for _ in range(2100): yield Number('', 0, 999, start=500)", "too long to save"),
    ],
)
def test_check_points_out_what_is_probably_not_meant(tmp_path, rules, doubt, capsys, monkeypatch):
    monkeypatch.setattr(trial, "GAMES_A_COUNT", 4)
    (tmp_path / "mine.py").write_text(HEAD + "def play(table):\n    " + rules)
    assert trial.check_game(tmp_path / "mine.py")
    last = capsys.readouterr().out.splitlines()[-1]
    assert last.startswith("mine.py: ") and doubt in last


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("    yield Drawing('')\n    table.award({5 if table.present[3:] else 1: 1})", "to seat 5"),
        (
            "    import random\n    yield Drawing(table.award({1: random.randrange(10**9)}))",
            "line 5: the same answers",
        ),
        ("    while True: yield Drawing('')", "line 4: it has not ended"),
        (EACH_TURN + "yield Clock(s, mine[s])", "Add after"),
        (EACH_TURN + "yield Who('Who?', [1, 2])", "Away after"),
        (EACH_TURN + "yield Clock(s, table.name(s).split()[1][0])", "with 2 players (names"),
        (EACH_TURN + "yield Clock(s, keep=True); yield Clock(s, seconds=table.left)", "not 0.0"),
        (
            EACH_TURN + "if (yield YesNo('Won?')): table.award({s: 1})\n"
            "        if s == 2: break\n    yield Drawing('')",
            "line 7: the turn's points are not in",
        ),
        (
            "    banks = dict.fromkeys(table.present, 60)\n"
            "    for s in table.turns(): yield Clock(s, banks=banks)",
            "in its bank",
        ),
        ("    yield Clock(1, banks={1: 60, 2: 'long'})", "line 4: the screen cannot show"),
        ("    import itertools\n    yield", "no module named 'itertools'"),
    ],
)  # fmt: skip
def test_check_finds_what_only_shows_in_play(tmp_path, rules, cause, capsys):
    (tmp_path / "mine.py").write_text(HEAD + "def play(table):\n" + rules)
    assert not trial.check_game(tmp_path / "mine.py")
    err = capsys.readouterr().err
    assert err.startswith("mine.py, line ") and cause in err


def test_only_the_chosen_game_is_loaded_and_a_large_one_is_not_even_tried(drive):
    phrases = "".join(f'    "phrase number {n}",\n' for n in range(1000))
    big = f'print("loading")\nWORDS = [\n{phrases}]\n{BIG}'
    (drive / "games/big.py").write_text(big)
    device = Device(drive=drive).start("Starlink", 3)
    assert "loading" not in device.console
    assert not [name for name in device.interpreter.modules if name.startswith("games")]
    assert device.start("Big", 2).do("choose Yes").console.count("loading") == 1


def test_a_large_game_that_leaves_no_room_is_named_and_set_aside(drive):
    (drive / "games/big.py").write_text(BIG + "#" * 7000)
    device = Device(drive=drive).start("Big", 2)
    (drive / "lib/pentimer/screens/players.py").write_text("raise MemoryError")
    device.do("push; choose Players; expect big.py leaves too little memory")
    device.start("Starlink", 3).do("expect It ends your saved game; choose Yes; expect lap 1")


def own_game(drive, rules, players=2):
    (drive / "games/mine.py").write_text(HEAD + rules)
    return Device(drive=drive).start("Mine", players)


POINTS = """def play(table):
    for seat in table.turns(%s):
        table.award({seat: (yield Number("Points?", 0, 20, who=seat))})
"""


def test_a_game_can_end_on_a_condition_that_sees_the_turn_just_played(drive):
    device = own_game(drive, POINTS % "until=lambda: max(table.scores) >= 20")
    assert device.do("choose 9; choose 9; choose 10; choose 1").lines[-1]["winners"] == []
    assert device.do("choose 1; expect Winner Seat 1 20").lines[-1]["turns"] == 5


def test_laps_still_limit_a_game_with_a_condition(drive):
    assert own_game(drive, POINTS % "1, until=lambda: False").do("press; press").lines[-1]["over"]


def test_the_lowest_total_can_win(drive):
    device = own_game(drive, POINTS % "" + "WINNING = 'lowest'", 3)
    device.do("choose 9; choose 2; choose 5; expect Winner Seat 2 2")
    assert device.lines[-1]["winners"] == [2]
    device.do("turn +2; expect Place 2 of 3 Seat 2 2 Seat 3 5 Seat 1 9")


def test_where_the_lowest_wins_a_seat_that_is_away_does_not(drive):
    device = own_game(drive, POINTS % "" + "WINNING = 'lowest'", 3)
    device.do("push; choose Players; choose Away; choose Seat 3; choose 4; choose 0")
    assert device.lines[-1]["winners"] == [2]
    device.do("turn +3; expect Place 3 of 3, away Seat 2 0 Seat 1 4 Seat 3 0")


def test_choose_reaches_across_the_longest_range(drive):
    rules = "def play(table):\n    table.award({1: (yield Number('', 0, 1200, start=1))})"
    assert own_game(drive, rules).do("choose 0").scores == [0, 0]


def test_a_cooperative_game_has_no_winner(drive):
    device = own_game(drive, POINTS % "" + "WINNING = 'nobody'")
    device.do("choose 9; choose 2; expect Game over Together 11")
    assert (device.lines[-1]["winners"], device.lines[-1]["over"]) == ([], True)


def test_a_question_among_words_needs_no_clock(drive):
    rules = """def play(table):
    for seat in table.turns():
        level = yield Pick("Which card?", ("Easy", "Hard"), who=seat)
        yield Clock(seat, level)
"""
    device = own_game(drive, rules)
    assert device.offered() == ["Easy", "Hard"]
    device.do("choose Hard; power-cycle; expect Seat 1 10 Hard; " + END_CLOCK + "expect Seat 2")


def test_a_game_may_keep_its_own_things_on_the_table_and_name_any_seat(drive):
    rules = """def play(table):
    table.leader, table.progress, table.points = 1, 0, 0
    for seat in table.turns(count=4):
        yield Drawing("then " + table.name(seat + 9))
        table.progress += 1
        table.award({table.leader: table.progress})
"""
    assert own_game(drive, rules, 4).do("press; " * 3 + "expect Seat 13; press").scores[0] == 10


def test_gains_are_shown_when_a_turn_opens_with_a_question(drive):
    rules = """def play(table):
    for seat in table.turns():
        yield Clock(seat, (yield Pick("Which card?", ("Easy", "Hard"))))
        table.award({seat: 3})
"""
    own_game(drive, rules).do("press; " + END_CLOCK + "press; wait 2; expect Seat 1 +3")
