"""Words what went wrong in a game for its owner: their file, the line, and the cause."""

import difflib
import inspect
import re
import traceback
from collections.abc import Iterable
from pathlib import PurePosixPath
from types import FrameType

from pentimer import rules

from .game_files import GameFiles, Mistake, parse
from .pico.board import Restart
from .proofreading import definitions

Place = tuple[str, int]  # a path on the drive, and a line or 0
# What these raise is about the game that they were handed.
JUDGES = re.compile(r"/lib/pentimer/(rules\.|table\.|game/(catalogue|match)\.|.*:options_of)")
# Python's words, and the docs'.
WORDINGS = (
    (r"\.__init__\(\)", "()"),
    (r"^Table\.", "table."),
    (r"got an unexpected keyword argument '(\w+)'.*", r"takes no \1="),
    (r"missing \d+ required positional arguments?:", "needs"),
    (r"takes .* positional arguments? but .*", r"is given too many values: name the later ones"),
    (r"'int' object is not iterable", "a list is wanted here, such as [1], and not one number"),
    (r"'(function|method)' object is not iterable", "a call needs its brackets: table.turns()"),
    (r"'\w+' object is not callable", "only a function takes brackets: table.present has none"),
    (r"'\w+' object cannot be interpreted as an integer", "a whole number is wanted here"),
    (r"'NoneType'( object)?", "None"),
)
# The firmware finds these only at the next step, so the line is looked for.
CHANGES = {"table.winning": r"\.winning\s*=[^=]", "table.present": r"\.present\.\w+\("}


def report(error: BaseException, files: GameFiles, game: str) -> list[str]:
    """Nothing, unless a game is to blame. `game` is the path of the last that was loaded."""
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [(frame, line) for frame, line in frames if _path(frame).startswith("/games/")]
    places = [(_path(frame), line) for frame, line in reversed(own)]
    if isinstance(error, Mistake):
        places, cause = [(error.path, error.line), *places], error.cause
    elif own:
        cause = _cause(error, own[-1][0], frames[-1][0], _text(files, places[0]))
    elif (
        game and frames and JUDGES.match(judge := _function(frames[-1][0])) and _is_a_verdict(error)
    ):
        place, cause = _verdict(error, files, game, judge)
        places = [place]
    else:
        return []
    first, *callers = dict.fromkeys(places)
    lines = [f"{_name(first)}: {cause}"]
    if text := _text(files, first):
        lines.append("    " + text[:200])
    return lines + [f"  reached from {_name(place)}" for place in callers]


def _path(frame: FrameType) -> str:
    return frame.f_code.co_filename


def _function(frame: FrameType) -> str:
    return f"{_path(frame)}:{frame.f_code.co_qualname}"


def _name(place: Place) -> str:
    return PurePosixPath(place[0]).name + (f", line {place[1]}" if place[1] else "")


def _text(files: GameFiles, place: Place) -> str:
    path, line = place
    lines = files.find(path).read_bytes().splitlines()[line - 1 : line] if line else []
    return b"".join(lines).decode("utf-8-sig", "replace").replace("\0", "").strip()


def _is_a_verdict(error: BaseException) -> bool:
    return isinstance(error, Exception) and not isinstance(error, MemoryError | OSError)


def _verdict(error: BaseException, files: GameFiles, game: str, judge: str) -> tuple[Place, str]:
    """The firmware has refused one of the file's names, or what the game last gave it."""
    cause = _reworded(str(error))
    if "options_of" in judge and not isinstance(error, ValueError):
        cause = "options must be written def options(players), and return a list of Option(...)"
    elif cause.startswith("play()"):
        cause = "play must be written def play(table)"
    source = files.find(game).read_text("utf-8-sig")
    change = CHANGES.get(cause.partition(" ")[0])
    if change and len(found := list(re.finditer(change, source))) == 1:
        return (game, source.count("\n", 0, found[0].start()) + 1), cause
    defined = definitions(parse(source, game))
    subject = re.search(r"^(options|play(?= has| must))\b|\b[A-Z]{5,}\b", cause)
    if subject and subject[0] in defined:
        return (game, defined[subject[0]].lineno), cause
    if not files.last_given or "catalogue" in judge:
        return (game, 0), cause
    path, line, value = files.last_given
    if inspect.isgenerator(value) and "yield" in cause:
        cause = f"write yield from before {value.__name__}, not yield"
    return (path, line), cause


def _cause(error: BaseException, frame: FrameType, deepest: FrameType, text: str) -> str:
    """`frame` is the game's, and `text` its line."""
    said = str(error)
    is_in_award = deepest is not frame and deepest.f_code.co_name == "award"
    match error:
        case Restart():
            return "a loop runs on without a yield"
        case SystemExit():
            return "it exits: a game ends when play returns"
        case RecursionError():
            return "a function calls itself without end"
        case AssertionError():
            return "an assert failed" + (f": {said}" if said else "")
        case NameError(name=str(name)) if name in _words(rules):
            return f"{name} is not imported: add it to from pentimer.rules import ..."
        case NameError(name=str(name)):
            known = [*frame.f_locals, *frame.f_globals, *_words(rules)]
            return f"nothing is called {name}{_guess(name, known)}"
        case AttributeError(name=str(name), obj=owner) if type(owner).__name__ == "Table":
            return f"the table has no {name}{_guess(name, _words(owner))}"
        case ImportError(name=str(name)):
            return said + _guess(name, _words(rules) if rules.__name__ in said else ())
        case ImportError():
            return f"a board has {said}"
        case KeyError() if ".options[" in text and "table" in frame.f_locals:
            offered = ", ".join(getattr(frame.f_locals["table"], "options", ())) or "none"
            return f"nothing is stored under {said} (the game's options are: {offered})"
        case KeyError():
            return f"nothing is stored under {said}"
        case IndexError() if ".scores[" in text:
            return f"{said}: seat 1's total is scores[0]"
        case TypeError() | IndexError() if is_in_award or said.startswith("Table.award"):
            return "write each seat with its points, as in table.award({seat: 2})"
        case TypeError() | AttributeError():
            said = _reworded(said)
    if not said:
        return f"it raises {type(error).__name__}"
    is_plain = isinstance(error, TypeError | AttributeError) or deepest is not frame
    return said if is_plain else f"{type(error).__name__}: {said}"


def _reworded(said: str) -> str:
    for pattern, words in WORDINGS:
        said = re.sub(pattern, words, said)
    return said


def _words(owner: object) -> list[str]:
    return [name for name in dir(owner) if not name.startswith("_")]


def _guess(name: str, known: Iterable[str]) -> str:
    alike = difflib.get_close_matches(name, list(known), 1)
    return f": did you mean {alike[0]}?" if alike else ""
