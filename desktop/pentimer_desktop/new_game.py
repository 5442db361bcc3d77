"""`pentimer new-game`: a small game that works, and a script that plays it."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import unicodedata
from pathlib import Path

from pentimer.accents import fold

from . import FIRMWARE, UserError
from .reader import plain

LONGEST_TITLE, LONGEST_NAME = 14, 40
TITLE_LINE = re.compile(r"""(?m)^TITLE *= *(["'])(.*)\1""")
WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no file may have such a name there
GAME = '''"""One player draws while the rest guess. A guess pays 2 each."""

from pentimer.rules import Clock

TITLE = {title}
PLAYERS = (2, 8)
SECONDS = 20


def play(table):
    for artist in table.turns():
        guesser = yield Clock(artist, "draws", "worth 2", guessers=table.others(artist))
        if guesser is not None:
            table.award({{artist: 2, guesser: 2}})
'''
SCRIPT = """# Two players take a turn each.
push
choose New game
choose {title}
choose 2
choose Start

# The first drawing is guessed after 5 seconds.
press
wait 5
press
turn +1
press

# Time runs out on the second.
press
wait 32
choose Nobody
expect Winners, on 2
"""


def new_game(typed: str) -> None:
    """They go into games/ if the current folder has one, and otherwise into that folder."""
    whole = _showable(typed)
    title = whole[:LONGEST_TITLE].strip()
    folder = Path("games") if Path("games").is_dir() else Path()
    game = folder / f"{_file_name(whole)}.py"
    script = game.with_suffix(".txt")
    for path in (game, script):
        if os.path.lexists(path):
            raise UserError(f"{path} is there already, so nothing was written")
    _refuse_twin(game, title)
    quote = "'" if '"' in title else '"' if re.search("[#']", title) else ""
    texts = {
        game: GAME.format(title=json.dumps(title, ensure_ascii=False)),
        script: SCRIPT.format(title=quote + title + quote),
    }
    for path, text in texts.items():
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    print(f"Wrote the game, {game}, and a script that plays it, {script}.")
    if title != typed.strip():
        print(f"Its TITLE is '{title}': the screen shows {LONGEST_TITLE} plain characters.")
    _say_what_is_next(game, script)


def _showable(typed: str) -> str:
    """Without what the screen has no letter for."""
    kept = [letter for letter in " ".join(typed.split()) if fold(letter).isprintable()]
    title = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    if not re.search("[a-z0-9]", plain(title)):
        raise UserError('give a title with a Latin letter or a digit in it, such as "Eyes Shut"')
    return title


def _file_name(title: str) -> str:
    name = "_".join(re.findall("[a-z0-9]+", plain(title).replace("'", "")))[:LONGEST_NAME]
    return name + "_game" if WINDOWS_DEVICE.fullmatch(name) else name


def _refuse_twin(game: Path, title: str) -> None:
    """The list of games could not tell the two apart, or the drive could not hold both."""
    for other in [*FIRMWARE.glob("games/*.py"), *Path("games").glob("*.py")]:
        titles = TITLE_LINE.findall(other.read_text("utf-8-sig", "replace"))
        is_twin = plain(title) in [plain(text[:LONGEST_TITLE]) for _, text in titles]
        if is_twin or other.name.lower() == game.name:
            raise UserError(f"games/{other.name} has that name already: choose another title")


def _say_what_is_next(game: Path, script: Path) -> None:
    program = "pentimer"
    if not shutil.which(program):
        installed = Path(sysconfig.get_path("scripts"), program)
        is_below = installed.is_relative_to(Path.cwd())
        program = str(installed.relative_to(Path.cwd()) if is_below else installed)
    is_listed = game.resolve().parent == FIRMWARE / "games"
    with_it = [] if is_listed else ["--game", str(game)]
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    for purpose, words in (
        ("Play the script", ["run", str(script), *with_it]),
        ("Play it yourself", ["sim", *with_it]),
        ("After each change, look for mistakes", ["check", str(game)]),
    ):
        print(f"\n{purpose}:\n    {join([program, *words])}")
    print("\nTo play it on the device, copy the game into games/ on its drive.")
