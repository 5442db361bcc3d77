"""Compiled drives: making them, switching to and from source, and running them in the simulator."""

import io
import os
import re
import shutil
import subprocess
import zipfile

import pytest

from helpers.drives import files, put
from helpers.kit import BOOT_OUT, ROOT, Device, blank_drive, deployed, pentimer
from helpers.on_micropython import ABSENT, MICROPYTHON, for_micropython
from pentimer_desktop import UserError, compiler, deploy, libraries
from pentimer_desktop.deploy import drives, source

APP = "lib/pentimer/app"
MINE = {"games/mine.py": b"# my game", "lib/theirs.mpy": b"C\6", "notes.txt": b"notes"}
SAMPLE = b"""from __future__ import annotations
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence
def _share(points: int, among: Sequence[int]) -> float:
    return points / len(among)
print(_share(among=[1, 2], points=5))
_share(5, [])
"""
on_micropython = pytest.mark.skipif(not MICROPYTHON and not os.environ.get("CI"), reason=ABSENT)


@pytest.fixture(autouse=True)
def quick_writes(monkeypatch, tmp_path_factory):
    monkeypatch.setattr(deploy, "data_folder", lambda: tmp_path_factory.mktemp("home"))
    for name in ("os.sync", "os.fsync"):
        monkeypatch.setattr(name, lambda *_: None, raising=False)


def firmware(drive):
    return {name: data for name, data in files(drive).items() if name != deploy.MANIFEST}


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    """What a blank drive holds after a deploy, by whether that was of source."""
    folder = tmp_path_factory.mktemp("fresh")
    return {form: firmware(deployed(folder / str(form), source=form)) for form in (False, True)}


@pytest.fixture
def compiled(tmp_path, fresh):
    return put(tmp_path / "compiled", fresh[False])


def test_modules_are_compiled_and_what_owners_edit_stays_text(fresh):
    games = {f"games/{path.name}" for path in ROOT.glob("games/[!_]*.py")}
    text = {name for name in fresh[False] if name.endswith(".py")}
    assert text == games | {"boot.py", "code.py", "safemode.py"}
    assert {data[:2] for name, data in fresh[False].items() if name.endswith(".mpy")} == {b"C\6"}
    assert not any(name.endswith(".mpy") for name in fresh[True])


def test_a_compiled_file_names_its_place_on_the_drive_and_holds_no_lines():
    mpy = compiler.compile_module("lib/x.py", b"a = 1\nb = 2\n")
    assert b"/lib/x.mpy\0" in mpy and b"module.py" not in mpy
    assert mpy == compiler.compile_module("lib/x.py", b"a = 1  # one\r\nb = 2\r\n")
    assert mpy == compiler.compile_module("lib/x.py", b"a = 1\n\nb = 2\n")


def test_what_only_mypy_reads_is_left_out():
    mpy = compiler.compile_module("lib/pentimer/x.py", SAMPLE)
    assert not re.findall(rb"annotations|TYPE_CHECKING|typing|Sequence", mpy)


@on_micropython
def test_a_traceback_from_a_compiled_file_names_its_function(tmp_path):
    (tmp_path / "x.mpy").write_bytes(for_micropython("lib/pentimer/x.py", SAMPLE))
    command = [os.path.abspath(MICROPYTHON), "-c", "import x"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.startswith("2.5\n")
    assert 'File "/lib/pentimer/x.mpy", line 1, in _share' in done.stdout + done.stderr


def test_a_module_with_async_stays_source():
    module = {"lib/x.py": b"async def f(): pass"}
    assert compiler.compiled(module) == module


@pytest.mark.parametrize("line", [b"b = = 1", b"b = [*a, 1]"], ids=["any Python", "a board"])
def test_a_module_that_does_not_compile_is_named_before_anything_changes(
    compiled, fresh, monkeypatch, line
):
    monkeypatch.setattr(deploy, "contents", lambda: {"lib/x.py": b"a = ()\n" + line})
    with pytest.raises(UserError, match=r"could not run lib/x\.py.*line 2"):
        deploy.deploy(compiled)
    assert files(compiled) == fresh[False]


@pytest.mark.parametrize(
    ("version", "is_source"),
    [("9.2.9", False), ("10.0.3", False), ("10.3.0-alpha.1", True), ("11.0.0", True)],
)
def test_an_unproved_version_gets_source_and_is_told(tmp_path, capsys, version, is_source):
    deploy.deploy(blank_drive(tmp_path / "drive", BOOT_OUT.replace("10.2.1", version)), True)
    out = capsys.readouterr().out
    assert (f"unproved on CircuitPython {version}" in out) == is_source == (".mpy" not in out)


def test_any_other_compiler_is_not_used(tmp_path, fresh, monkeypatch, capsys):
    monkeypatch.setattr(compiler, "MPY_CROSS", "0.1")
    deploy.deploy(blank_drive(tmp_path / "drive"))
    assert firmware(tmp_path / "drive") == fresh[True]
    assert "mpy-cross 0.1 is not installed, so this is source" in capsys.readouterr().out


@pytest.mark.parametrize("to_source", [False, True])
def test_switching_leaves_nothing_of_the_other_form(tmp_path, fresh, to_source):
    """The drive has no manifest here, as after a bundle."""
    drive = put(tmp_path, fresh[not to_source] | MINE)
    deploy.deploy(drive, source=to_source)
    assert firmware(drive) == fresh[to_source] | MINE


@pytest.mark.parametrize("was_source", [False, True])
def test_a_module_edited_on_the_drive_is_set_aside_where_it_hides_nothing(
    tmp_path, fresh, was_source
):
    drive = put(tmp_path, fresh[was_source] | {APP + ".py": b"# my edit"})
    deploy.deploy(drive)
    assert firmware(drive) == fresh[False] | {APP + ".py.old": b"# my edit"}


@pytest.mark.parametrize(
    ("writes", "first", "second"),
    [(0, False, False), (1, False, False), (18, False, True), (30, True, False), (40, True, True)],
)
def test_an_interrupted_switch_is_mended_by_the_next_deploy_of_either_form(
    tmp_path, fresh, monkeypatch, writes, first, second
):
    drive, write_whole, done = put(tmp_path, fresh[not first] | MINE), drives.write_whole, []

    def unplugged(path, data):
        if len(done) == writes:
            for name in (path.name, path.name + ".part"):
                path.with_name(name).write_bytes(data[: len(data) // 2])
            raise OSError(5, "Input/output error")
        done.append(write_whole(path, data))

    with monkeypatch.context() as patch, pytest.raises(UserError, match="deploy again"):
        patch.setattr(drives, "write_whole", unplugged)
        deploy.deploy(drive, source=first)
    deploy.deploy(drive, source=second)
    assert firmware(drive) == fresh[second] | MINE


def release(commit):
    """Its firmware as `deploy` left it, but for the libraries that are no longer installed."""
    parts = [":(glob)*.py", "settings.toml", "games", "hardware", "lib"]
    command = ["git", "archive", "--format=zip", commit, *parts]
    git = shutil.which("git") and subprocess.run(command, cwd=ROOT, capture_output=True)
    if not git or git.returncode:
        pytest.skip("it needs git, and the project's history")
    with zipfile.ZipFile(io.BytesIO(git.stdout)) as archive:
        found = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    return found | {f"lib/{name}": path.read_bytes() for name, path in libraries.sources().items()}


@pytest.mark.parametrize("to_source", [False, True])
@pytest.mark.parametrize("commit", ["a044137", "8cc8739"])
def test_a_drive_of_each_release_becomes_this_one(tmp_path, fresh, capsys, commit, to_source):
    old = release(commit)
    pins = old["hardware/pins.py"].replace(b"GP16", b"GP17")
    drive = put(blank_drive(tmp_path / "used"), old | MINE | {"hardware/pins.py": pins})
    deploy.deploy(drive, source=to_source)
    assert 'drive:\nPIN_RING = "GP17"\n' in capsys.readouterr().out
    kept = {
        "settings.toml": old["settings.toml"].partition(b"# For CircuitPython itself")[0],
        source.EXAMPLE: fresh[to_source]["settings.toml"],
        "hardware/pins.py.old": pins,
    }
    assert firmware(drive) == fresh[to_source] | MINE | kept
    assert Device(drive=drive).do("choose 30").screen().shows("30")


def test_the_simulator_runs_a_compiled_drive_as_it_runs_the_checkout(compiled, drive):
    started = [Device(drive=each).events("screen")[-1][0] for each in (None, compiled, drive)]
    assert started[0] == started[1] < started[2] / 2


def test_a_game_on_a_compiled_drive_can_import_a_file_beside_it(compiled):
    put(
        compiled,
        {"games/_words.py": b"ONE = 1", "code.py": b"from games._words import ONE\nprint(ONE)"},
    )
    assert Device(drive=compiled).console == ["1"]


def test_the_simulator_runs_the_py_that_hides_an_mpy(compiled):
    put(compiled, {APP + ".py": b"print('mine')\nraise SystemExit", APP + ".mpy": b"other"})
    code, out, _ = pentimer("run", "-", "--drive", compiled)
    assert code == 1 and out.startswith("mine\n") and f'File "/{APP}.py", line 2' in out


def test_the_simulator_refuses_an_mpy_of_any_other_source(compiled):
    other = (ROOT / (APP + ".py")).read_bytes() + b"changed = True\n"
    put(compiled, {APP + ".mpy": compiler.compile_module(APP + ".py", other)})
    code, out, err = pentimer("run", "-", "--drive", compiled)
    assert (code, out) == (2, "") and f"compiles to {APP}.mpy. Deploy again" in err


def test_the_simulator_says_why_it_cannot_import_an_owners_mpy(compiled):
    put(compiled, MINE | {"code.py": b"import theirs"})
    assert Device(drive=compiled).console[-1].endswith("no source that compiles to lib/theirs.mpy")


def test_the_simulator_writes_json_as_a_board_does(compiled):
    put(compiled, {"code.py": "import json; print(json.dumps(['Zoë 😀\\n']))".encode()})
    assert Device(drive=compiled).console == ['["Zoë 😀\\n"]']
