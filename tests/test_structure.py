"""The firmware's shape: which way imports point, how deep calls go, and what it may use."""

import ast
import graphlib
import inspect
import io
import re
import sys
import tokenize
from contextlib import contextmanager
from functools import cache
from itertools import pairwise

import pytest

from helpers.kit import PLAYERS, ROOT, Device
from helpers.tour import SHEETS, walk

PLAIN = {
    "__future__",
    "collections",
    "array",
    "binascii",
    "gc",
    "json",
    "micropython",
    "os",
    "re",
    "struct",
    "sys",
    "traceback",
}
FIRMWARE = [
    *ROOT.glob("*.py"),
    *(path for part in ("games", "hardware", "lib") for path in (ROOT / part).rglob("*.py")),
]
# What each part of the application may import, besides itself, even for a type.
LAYERS = {
    "table": set(),
    "rules": {"table"},
    "settings": {"accents"},
    "game": {"table", "rules", "loading", "accents", "countdown"},
    "output": {"accents"},
    "screens": {"table", "rules", "game", "output", "accents", "countdown", "loading", "settings"},
}


def module_name(path):
    name = ".".join(path.relative_to(ROOT).with_suffix("").parts)
    return name.removeprefix("lib.").removesuffix(".__init__")


SOURCES = {module_name(path): path.read_text() for path in FIRMWARE}


def imports(node, known=SOURCES, skip=()):
    """Every module that the code names, but for those under `skip`: "types" or "functions"."""
    match node:
        case ast.If(test=ast.Name("TYPE_CHECKING")) if "types" in skip:
            return set()
        case ast.FunctionDef() if "functions" in skip:
            return set()
        case ast.Import(names):
            return {alias.name for alias in names}
        case ast.ImportFrom(module, names):
            inner = [f"{module}.{alias.name}" for alias in names]
            return {name if name in known else module for name in inner}
    return set().union(*(imports(child, known, skip) for child in ast.iter_child_nodes(node)))


def circle(sources):
    graph = {
        name: imports(ast.parse(text), sources, ["functions"]) for name, text in sources.items()
    }
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def test_no_imports_go_in_a_circle_even_for_a_type():
    """But what a function loads on demand may look back at the module that loads it."""
    assert len(SOURCES) > 40 and circle(SOURCES) == []


@pytest.mark.parametrize("hidden", ["if True:", "if TYPE_CHECKING:"])
def test_a_hidden_circle_is_found(hidden):
    planted = {"p.a": "from p import b", "p.b": hidden + "\n    from p.a import name"}
    assert set(circle(planted)) == {"p.a", "p.b"}


@pytest.mark.parametrize("name", sorted(SOURCES))
def test_imports_point_one_way(name):
    source = SOURCES[name]
    modules = imports(ast.parse(source))
    tops = {module.partition(".")[0] for module in imports(ast.parse(source), skip=["types"])}
    ours = {module.split(".")[1] for module in modules if module.startswith("pentimer.")}
    top, part = [*name.split("."), ""][:2]
    if top == "games":
        assert modules <= {"pentimer.rules", "__future__"}
    elif top == "pentimer":
        assert tops <= PLAIN | {"pentimer", "adafruit_ticks"}
        assert "ticks_ms" not in source
        if name != "pentimer.game.folder":  # it has the order of the list
            assert not [g.stem for g in (ROOT / "games").glob("[a-z]*.py") if g.stem in source]
        assert part not in LAYERS or ours <= LAYERS[part] | {part}
        if part in ("game", "output", "rules", "settings"):
            assert not [module for module in modules if module.startswith("hardware")]
        if part == "output":
            assert not re.search(r"\b[Mm]atch\b", source)
    elif top == "hardware":
        assert not tops & {"pentimer", "games", "pentimer_desktop"}
        assert ours <= {"settings", "output"}
    elif top == "code":
        assert tops == {"hardware", "pentimer", "time"}


@cache
def at_the_top(name):
    return imports(ast.parse(SOURCES[name]), skip=["types", "functions"]) & set(SOURCES)


@cache
def loaded_with(name):
    return {name}.union(*map(loaded_with, at_the_top(name)))


def test_what_was_loaded_for_a_screen_has_gone_once_the_table_is_back_in_the_game(device):
    modules = device.interpreter.modules
    device.start("Starlink", 3).do("press; press; choose Seat 2; press; press; push; push")
    in_play = set(modules)
    assert {name for name in in_play if name.startswith("pentimer.")} <= {
        *loaded_with("pentimer.loop"),
        *("pentimer.screens", "pentimer.game", "pentimer.output", "pentimer.screens.ready"),
    }
    for entry in ("Scores", "New game", "Players", "History", "Evening", "Self-test"):
        device.do(f"push; choose {entry}")
        assert set(modules) - in_play and "pentimer.screens.menu" not in modules
        device.do("push; push; expect Next Seat 2" if entry != "Self-test" else "push; push")
        assert set(modules) == in_play, entry


def test_every_screen_that_is_opened_by_name_is_there():
    """mypy cannot check these."""
    names = {name for text in SOURCES.values() for name in re.findall(r'Open\("(\w+)"', text)}
    assert len(names) > 10
    for name in names:
        assert re.search(r"^(def )?open_screen\b", SOURCES["pentimer.screens." + name], re.M), name


def test_the_parts_never_write_the_view():
    for name, source in SOURCES.items():
        for node in ast.walk(ast.parse(source)) if name.startswith("hardware") else ():
            if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store):
                assert not ast.unparse(node).startswith(("view.", "lights.")), name


def joins_an_f_string(source):
    """Whether an f-string stands next to another string, which CircuitPython 9 refuses."""
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    code = [token for token in tokens if token.type not in (tokenize.NL, tokenize.COMMENT)]
    for pair in pairwise(code):
        # From Python 3.12 an f-string is several tokens.
        first, second = (tokenize.tok_name[token.type] for token in pair)
        joined = first in ("STRING", "FSTRING_END") and second in ("STRING", "FSTRING_START")
        if joined and (first == "FSTRING_END" or any(token.string[0] in "fF" for token in pair)):
            return True
    return False


@pytest.mark.parametrize("source", ['f"{a}" f"{b}"', '(f"{a}"  # and\n "b")', '"a" f"{b}"'])
def test_joined_f_strings_are_found(source):
    assert joins_an_f_string(source) and not joins_an_f_string('f"{a}" + f"{b}", "c" "d"')


def test_it_avoids_what_only_the_board_refuses():
    """MicroPython accepts these, so the tests there would miss them."""
    for name, source in SOURCES.items():
        assert source.isascii() and not joins_an_f_string(source), name
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Attribute):
                assert node.attr != "decode" or ast.unparse(node.value).endswith("match"), name
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "str":
                assert [ast.unparse(arg) for arg in node.args[1:]] in ([], ["'utf-8'"]), name
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("swith"):
                assert not isinstance(node.args[0], ast.Tuple), f"{name}: 9.x takes no tuple"


DEEPEST = 15  # frames. docs/architecture.md has what they take on the chip.
BUILT_IN = ("/lib/adafruit_pixelbuf", "/lib/adafruit_bus_device")


@contextmanager
def deepest_call():
    """Gives a list that holds the deepest stack of the board's frames so far.

    A generator's frame is on the heap, and takes none of the Python stack (py/objgenerator.c).
    """
    deepest = []

    def on_board(frame):
        code = frame.f_code
        return (
            "__spend__" in frame.f_builtins
            and not code.co_flags & inspect.CO_GENERATOR
            and not code.co_filename.startswith(BUILT_IN)
        )

    def trace(frame, *_):
        if "__spend__" in frame.f_builtins:
            frames = []
            while frame:
                frames.append(frame)
                frame = frame.f_back
            if len(frames) > len(deepest):
                stack = [frame.f_code.co_qualname for frame in frames if on_board(frame)]
                deepest[:] = max(deepest, stack, key=len)

    sys.settrace(trace)
    try:
        yield deepest
    finally:
        sys.settrace(None)


@pytest.mark.parametrize("sheet", sorted(set(SHEETS) - {"crowd", "names"}))
def test_calls_go_no_deeper_than_the_boards_stack(sheet, tmp_path):
    """The two sheets that are left out have the others' screens, with more on them."""
    with deepest_call() as deepest:
        list(walk(sheet, tmp_path))
    assert 5 < len(deepest) <= DEEPEST, deepest


NESTED = """from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Nested", (2, 5), 10
def play(table):
    for seat in table.turns(2):
        guesser = yield clock(table, seat)
        table.award({seat: (yield Number("How good?", 0, 3, who=guesser))})
def clock(table, seat):
    return Clock(seat, table.name(seat), guessers=rest(table, seat))
def rest(table, seat):
    return table.others(seat)
"""


def test_a_game_with_two_levels_of_helpers_stays_within_it_too(drive):
    (drive / "games/nested.py").write_text(NESTED)
    turn = "press; press; turn +1; press; choose 2; "
    with deepest_call() as deepest:
        device = Device(drive=drive).start("Nested", 4)
        device.do(turn + PLAYERS + "Away; choose Seat 4; " + turn + PLAYERS + "Add; power-cycle")
        device.do("push; choose Undo; push; choose Undo; press; push; choose End game")
    assert device.scores == [2, 2, 0, 0]
    assert 5 < len(deepest) <= DEEPEST, deepest
