"""What the compiler leaves out, and that the firmware still plays the same without it."""

import ast
import os
import re
import subprocess
import zlib

import pytest

from helpers.kit import ROOT
from helpers.on_micropython import ABSENT, MICROPYTHON, Recorder
from helpers.tour import SHEETS
from pentimer_desktop import compiler, deploy, slimming

on_micropython = pytest.mark.skipif(not MICROPYTHON and not os.environ.get("CI"), reason=ABSENT)
OURS = {
    name: data
    for name, data in deploy.contents().items()
    if compiler.is_module(name) and name.startswith(compiler.OURS)
}
SAMPLE = b"""from __future__ import annotations
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence
_REST_MS = 500
class Dial:
    def __init__(self, detents, keyword=1):
        self._stirred = detents + keyword + _REST_MS
    def _share(self, among):
        return self._stirred / among
print(Dial(1, keyword=3)._share(2))
Dial(1)._share(0)
"""


def for_micropython(mpy):
    return b"M" + mpy[1:]


def test_types_constants_and_private_names_are_left_out():
    mpy = compiler.compile_module("lib/pentimer/x.py", SAMPLE)
    assert b"keyword" in mpy and b"Dial" in mpy
    assert not re.findall(rb"annotations|TYPE_CHECKING|Sequence|REST|detents|stirred|share", mpy)


@pytest.mark.parametrize("name", ["lib/neopixel.py", compiler.PUBLIC])
def test_what_an_owner_may_call_keeps_its_names(name):
    assert b"detents" in compiler.compile_module(name, SAMPLE)


@on_micropython
def test_a_slim_module_gives_the_same_results_and_its_traceback_the_line(tmp_path):
    mpy = compiler.compile_module("lib/pentimer/x.py", SAMPLE)
    (tmp_path / "x.mpy").write_bytes(for_micropython(mpy))
    command = [os.path.abspath(MICROPYTHON), "-c", "import x"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.startswith("252.0\n")
    assert 'File "/lib/pentimer/x.mpy", line 10' in done.stdout + done.stderr


@on_micropython
@pytest.mark.parametrize("sheet", sorted(set(SHEETS) - {"trouble", "crowd", "names"}))
def test_every_screen_is_the_same_from_the_compiled_files(drive, sheet):
    settings, screens = SHEETS[sheet]
    (drive / "settings.toml").write_text(settings, "utf-8")
    device = Recorder(drive).do(";".join(screens.values()))
    device.settle()
    for name, data in OURS.items():
        (drive / name).unlink()
        (drive / compiler.compiled_name(name)).write_bytes(
            for_micropython(compiler.compile_module(name, data))
        )
    console, findings = device.replay()
    assert console == device.console
    assert findings["screen"] == [[zlib.crc32(device.pico.panel.picture())]]


def test_no_parameter_that_loses_its_name_is_passed_by_it():
    callers = [*OURS.values(), (ROOT / "code.py").read_bytes()]
    passed = {
        (ast.unparse(call.func).rpartition(".")[2], keyword.arg)
        for source in callers
        for call in ast.walk(ast.parse(source))
        for keyword in getattr(call, "keywords", ())
        if isinstance(call, ast.Call)
    }
    assert ("page", "rows") in passed
    for name, source in OURS.items():
        bare = set() if name == compiler.PUBLIC else slimming.bare_parameters(source)
        callees = {*re.findall(r"(?:def|class) (\w+)", source.decode()), "__init__"}
        assert not [pair for pair in passed if pair[0] in callees and pair[1] in bare], name


def test_the_firmware_has_hardly_more_names_than_the_chip_was_measured_with():
    """This counts CircuitPython's own too. Before you raise it, run `make chip ARGS=tour`."""
    compiled = [compiler.compile_module(name, source) for name, source in OURS.items()]
    assert 900 < len({name for mpy in compiled for name in slimming.names_in(mpy)}) <= 1230


@pytest.mark.parametrize("name", sorted(OURS))
def test_a_private_name_is_used_only_in_its_own_module(name):
    nodes = list(ast.walk(ast.parse(OURS[name])))
    made = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    used = {alias.name for alias in nodes if isinstance(alias, ast.alias)}
    for node in nodes:
        if isinstance(node, ast.Attribute | ast.Name):
            word = node.attr if isinstance(node, ast.Attribute) else node.id
            (made if isinstance(node.ctx, ast.Store) else used).add(word)
    assert not list(filter(slimming.PRIVATE.fullmatch, used - made))
