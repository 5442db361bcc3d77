"""Walks through every screen, for the stored pictures and the count of call depth."""

from helpers.kit import END_CLOCK, PLAYERS, Device, new_game
from helpers.stories import story
from pentimer_desktop.pico.flash import Flash

LONG_NAMES = (
    "Maximiliane-Alexandra, Zoë, Grandma Josephine, Bo, Christopher, Wolfgang Amadeus,"
    " Ann, Ann, Siobhán O'Neill, 李明, Krzysztof, Quentin Jagger"
)
WRONG = "press; turn +1; press; choose Wrong; "
ELEVEN_CARDS = "".join(f"press; press; choose Seat {n % 12 + 1}; " for n in range(1, 12))


def whole(name, turns=None):
    setup, told = story(name)
    return setup + "".join(text for text, _ in told[:turns])


# By sheet: the settings, and each screen's name with the script that leads on to it.
SHEETS = {
    "timer": ("", {
        "ready": "",
        "running": "turn +4; press",
        "stopped": "wait 3.2; press",
        "time up": "push; wait 88",
        "menu": "push",
        "minutes": "choose Length",
        "seconds": "choose 2",
        "other length": "choose 30",
        "sound": "push; choose Sound",
        "games": "push; choose New game",
        "players": "choose Pass the Pen",
        "start": "choose 4",
        "option": "choose Cards",
        "word option": "press; choose Referee",
        "replace": "press; choose Start; " + new_game("Chaotic Studio", 3),
    }),
    "pass-the-pen": ("", {
        "ready": new_game("Pass the Pen", 4, Cards=2, Referee="On"),
        "running": "press; wait 2.2",
        "stopped": "press; turn +2",
        "referee": "press",
        "locked out": "choose Wrong; press",
        "time up": "push; wait 12",
        "last pass": "press; wait 12; press; wait 12",
        "points": "choose Seat 4",
        "scores": "push; choose Scores",
        "winner": "press; press; press; choose Seat 3; choose Right; " + PLAYERS
        + "Correct; choose Seat 3; choose 1",
        "standings": "turn +2",
        "correction undone": "push; choose Undo",
        "guesser undone": "wait 5; push; choose Undo",
        "unusual length": "push; turn +1",
        "next": "wait 4",
    }),
    "games": ("", {
        "starlink": new_game("Starlink", 6),
        "stars": "press; press; choose Seat 2",
        "telescope": "choose 5",
        "six seats": "choose Yes",
        "sketching": new_game("Caution Signs", 3) + "choose Yes; press",
        "what next": "wait 22",
        "guess clock": "choose Guess clock",
        "fingers": END_CLOCK,
        "duplik": "press; press; " + new_game("Duplik", 3) + "choose Yes",
        "criteria": END_CLOCK,
        "golden": "press",
        "by anyone": "press; press; press",
        "drawing": "press; " + new_game("Chaotic Studio", 3) + "choose Yes",
        "window 1": "press; press; wait 32",
        "hint": "press; press; choose Seat 2",
        "round 2": "press; " + "press; press; turn +1; press; " * 2,
    }),
    "players": ("", {
        "menu": new_game("Duplik", 5) + "push; choose Players",
        "who": "choose Away",
        "away": "choose Seat 2",
        "correct": PLAYERS + "Correct; choose Seat 3; turn -12",
        "negative": "press",
        "back": PLAYERS + "Back",
        "joins": "press; " + PLAYERS + "Add",
        "added": "wait 5; " + (END_CLOCK + "choose 0; " * 5) * 5,
        "ends game": PLAYERS + "Away; choose Seat 6",
    }),
    "crowd": ("", {
        "totals": whole("duplik", 9),
        "gain": "wait 2",
        "standings": "wait 20",
        "next": "wait 4",
        "history": "push; choose History",
        "scores": "push; choose Scores; turn +9",
        "winner": "press; push; choose End game",
        "twelve": "press; " + new_game("Pass the Pen", 12, Cards=12) + ELEVEN_CARDS,
        "time up": END_CLOCK,
        "twelve winners": "choose Seat 1",
        "eight seats": "press; " + new_game("Duplik", 8)
        + (PLAYERS + "Correct; choose Seat 2; choose 99; ") * 2 + END_CLOCK + "choose 10; " * 7,
    }),
    "names": (f'PLAYERS = "{LONG_NAMES}"', {
        "ready": new_game("Pass the Pen", 12, Referee="On"),
        "running": "press",
        "stopped": "press; turn +2",
        "all out": "push; " + WRONG * 10 + "press; choose End now",
        "scores": "turn +1; press; push; choose Scores",
        "winners": "press; push; choose End game",
        "four seats": "press; "
        + new_game("Starlink", 4) + "press; press; turn +2" + "; press" * 3,
        "no winner": "push; choose Undo; push; push; push; push; choose End game",
        "resumed": "push; choose Undo; power-cycle; turn +1",
    }),
    "evening": ('PLAYERS = "Ann, Bo, Christopher, Christina, Eve, Grandma Jo, Hal, Ivy"', {
        "set-up": "push; choose New game; choose Duplik; choose 7; choose First",
        "spin": "choose Random",
        "start": "press; choose First; choose Bo; choose Entry; choose Points",
        "seats": "choose Seats; turn +6",
        "which name": "press",
        "spell": "choose Spell; choose M; choose A; turn -6",
        "extra time": "choose X; choose Done; push; choose Start; " + PLAYERS + "Extra time",
        "given": "choose Bo",
        "ready": PLAYERS + "Away; choose Eve",
        "minutes": "press; wait 20",
        "progress": "press; choose End now; choose 12; choose 3",
        "totals": "choose 0; choose 9; choose 7; choose 10; push; choose Sound; choose Off",
        "gain": "wait 2",
        "standings": "wait 10",
        "last places": "wait 4",
        "who has extra time": "wait 2",
        "next": "wait 4",
        "history": "push; choose History",
        "answers": "press; turn +1",
        "fix": "press; turn +5",
        "rematch": "press; push; choose End game; push; choose Rematch",
        "winner": END_CLOCK + "press; " * 6 + "push; choose End game",
        "final places": "wait 3",
        "games won": "wait 9",
        "sound off": "press",
        "evening": "push; choose Evening",
        "wins": "press",
        "a result": "push; turn +1",
        "its totals": "press; turn +6",
        "last entry": "push; turn -2",
        "new evening": "press",
        "cleared": "choose Yes",
        "start undone": "wait 5; " + new_game("Starlink", 3) + "push; choose Undo",
    }),
    "teams": ('PLAYERS = "Ann, Bo, Christopher, Di, Eve, Grandma Jo, Hal"', {
        "too many": "push; choose New game; choose Starlink",
        "leads": "press; choose Leads",
        "who plays": "push; choose Who plays",
        "how many": "push; push; push; choose Fishbowl",
        "people": "choose 3; choose Slips; choose 5; choose Teams",
        "start": "press",
        "a member": "choose Seats; turn +3",
        "a team": "turn +4",
        "ready": "press; choose O; choose W; choose L; choose S; press; push; choose Start",
        "next": "wait 2",
        "counting": "press; press; press; wait 3",
        "stopped": "push",
        "bowl empty": "press; press; press; press",
        "carried over": "wait 2; press",
        "time up": "press; press; wait 60",
        "players": "press; push; choose Players; turn -2",
        "who joins": "press",
        "which team": "press",
        "joined": "press",
        "extra time": PLAYERS + "Extra time; choose Bo; wait 5",
        "winner": "push; choose End game",
        "games won": "push; choose Evening; press",
    }),
    "clocks": ("", {
        "hidden": new_game("Hot potato", 4),
        "hidden, next": "wait 2",
        "hidden, running": "press",
        "hidden, stopped": "press",
        "who held it": "push; wait 47",
        "any game": "choose Seat 2; " + new_game("Any game", 1) + "choose Yes",
        "who scores": END_CLOCK + "turn +1",
        "points": "press",
        "score pad": "press; " + new_game("Score pad", 2) + "choose Yes",
        "a long range": "choose 340; turn -7",
        "count": "choose -25; " + new_game("Fishbowl", 2) + "choose Yes; press; press; push",
        "given up": "choose End now; push; push",
    }),
    "chess": ("", {
        "ready": new_game("Chess clock", 2, Minutes=90, Increment=30, Delay=5),
        "delay": "press; wait 1",
        "one press": "wait 8; press; wait 7",
        "paused": "push",
        "the move": "turn +1",
        "the game": "turn -2",
        "taken back": "choose Undo",
        "whose": "choose Change time",
        "change": "press; turn +6",
        "who won": "press; choose End now",
        "draw": "press",
        "listed": "push; choose Evening; turn +1",
        "six": "push; push; " + new_game("Chess clock", 6, Minutes=180) + "press; wait 1",
        "six, paused": "wait 9; push",
        "three": "choose End now; press; " + new_game("Chess clock", 3, Minutes="0.5", Delay=0)
        + "press; press; wait 3",
        "out": "wait 30",
        "flag": "press; wait 33",
        "winner": "press",
    }),
    "self-test": ("", {
        "button": "push; choose Self-test",
        "push": "press",
        "dial": "push",
        "ring": "turn +4; press",
        "buzzer": "push",
        "tip out": "press; turn +3",
        "tip in": "press",
        "servo": "press",
        "fault": "press",
    }),
    "trouble": ("PIXLES = 12\nSOUND = maybe", {
        "warnings": "",
        "resumed": new_game("Starlink", 3),
        "not saving": "press; press; choose Seat 2",
        "not saving, stopped": "press; press; press; press",
    }),
}  # fmt: skip


def walk(sheet, folder):
    """Yields the device at each of a sheet's screens, with the screen's name."""
    settings, screens = SHEETS[sheet]
    (folder / "settings.toml").write_text(settings, "utf-8")
    flash = Flash()
    flash.worn_out = sheet == "trouble"
    device = Device(settings=folder / "settings.toml", flash=flash)
    for name, text in screens.items():
        yield name, device.do(text)
