"""What reading settings.toml costs a board: depth of calls, and memory."""

import subprocess
import sys

import pytest

from helpers.kit import ROOT
from helpers.on_micropython import ABSENT, MICROPYTHON
from pentimer.settings.reader import parse, read

WORST = {
    "bare items": b"PLAYERS = " + b"A," * 4000,
    "quoted items": b'PLAYERS = "' + b"Bo, " * 2000 + b'"',
    "items in brackets": b"PRESETS = [" + b"1," * 4000 + b"]",
    "an item a line": b"PLAYERS = [\n" + b"Annabella Bo Cy\n" * 490 + b"]",
    "many lists": (b"PRESETS=[" + b"1," * 99 + b"]\n") * 39,
    "spaced numbers": (b"PRESETS = " + b"12 " * 330 + b"\n") * 8,
    "one word": b"x" * 8192,
    "one number": b"PIXELS = " + b"9" * 8000,
    "quotes": (b"PLAYERS = " + b'"x' * 490 + b"\n") * 8,
    "escapes": (b'TIP = "' + b"\\t" * 480 + b'x"\n') * 8,
    "one long string": b'PLAYERS = """' + b"Annabella Bo Cy\n" * 490 + b'"""',
    "short lines": b"x\n" * 500,
    "blank lines": b"\n" * 500 + b"x",
    "other keys": b"Sandwich = 1000\n" * 500,
    "wrong values": b"TIP=x\n" * 500,
    "Windows-1252": (b"PLAYERS = " + b"A\xe9, " * 200 + b"\n") * 10,
    "UTF-16": ("PLAYERS = " + "\u674e," * 2000).encode("utf-16"),
    "no text at all": bytes(range(1, 256)) * 32,
    "spaces": b'PLAYERS = "A' + b" " * 8000 + b'x"y',
    "wide letters": ("PLAYERS = \u201c" + "\u674e\u3001" * 1300).encode(),
}
LOAD = """
import sys
sys.path[:0] = sys.argv[1:3]
sys.modules["traceback"] = sys  # MicroPython has none, and nothing here uses it
from pentimer.loading import read_settings
settings = read_settings(sys.argv[3])
"""


def run(command, tmp_path, data, then, stand_ins=""):
    (tmp_path / "settings.toml").write_bytes(data)
    arguments = [ROOT / "lib", stand_ins or tmp_path, tmp_path / "settings.toml"]
    done = subprocess.run([*command, "-c", LOAD + then, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


def on_micropython(tmp_path, data, then, heap="160k"):
    # Its objects are up to twice a board's size, and here it compiles the reader too.
    command = [MICROPYTHON, "-X", "heapsize=" + heap]
    return run(command, tmp_path, data, then, ROOT / "tests/helpers/micropython")


def test_settings_keep_none_of_the_reader_alive(tmp_path):
    then = """
import gc
gc.collect()
for thing in gc.get_objects():
    if isinstance(thing, dict) and str(thing.get("__name__")).startswith("pentimer.settings"):
        print(thing["__name__"])
"""
    data = b'PLAYERS = ["Ann", "B\\u006f"]\nPIXELS = 99\nOTHER = 1'
    assert run([sys.executable, "-I"], tmp_path, data, then) == ["pentimer.settings"]


def test_calls_stay_nine_deep_so_that_three_frames_may_be_above(tmp_path):
    lines = ['PLAYERS = "[\u201cZoë\u201d \u201cBo\u201d]"', 'PLAYERS = ["""Zoë""", "Zoë" "Bo"]']
    lines += ["PLAYERS = Zo\\u00eb,\u00a0Bo", "PRESETS = 5s", "Zoë", "PIXLES = 1", "PLAYERS = [\né"]
    (tmp_path / "settings.toml").write_text("\n".join(lines), "utf-8")
    depths = []

    def profile(frame, event, _):
        depth = 0
        while frame:
            depth += frame.f_code.co_filename.startswith(str(ROOT / "lib"))
            frame = frame.f_back
        depths.append(depth)

    sys.setprofile(profile)
    try:
        read(str(tmp_path / "settings.toml"))
    finally:
        sys.setprofile(None)
    assert 5 < max(depths) <= 9


@pytest.mark.skipif(not MICROPYTHON, reason=ABSENT)
@pytest.mark.parametrize("name", WORST)
def test_the_worst_files_get_the_desktops_message_in_a_small_heap(tmp_path, name):
    settings = parse(WORST[name])
    said = settings.problems + settings.notes
    assert "over 8 kB" not in str(said)
    then = "for text in settings.problems + settings.notes: print(text)"
    assert on_micropython(tmp_path, WORST[name], then) == said


@pytest.mark.skipif(not MICROPYTHON, reason=ABSENT)
def test_escapes_mean_the_same_to_micropythons_patterns(tmp_path):
    data = b'PLAYERS = """Ann, \\ \n  B\\u006f,\\nC\\\\y,\\tD\\"i\\", E\\v"""'
    names = ["Ann", "Bo", "C\\y", 'D"i"', "E\\v"]
    assert parse(data).players == names
    assert on_micropython(tmp_path, data, "print(*settings.players, sep='\\n')") == names


@pytest.mark.skipif(not MICROPYTHON, reason=ABSENT)
def test_micropythons_patterns_part_and_refuse_the_same_lists(tmp_path):
    lists = ['"Ann, Bo, and Cy"', '"4A, #1 Dad, \u674e"', '"""Ann,1\nBo,2"""', "Ann ; host"]
    lists += [f'"Ann, {name}"' for name in ("& Cy", "12", "#Di", "_x", "[x", "x]", "~", "\u201cx")]
    data = "".join(f"PLAYERS = {names}\n" for names in lists) + "PRESETS = 1, 2, 5 min"
    settings = parse(data.encode())
    then = "print(*settings.players + settings.problems, sep='\\n')"
    assert on_micropython(tmp_path, data.encode(), then) == settings.players + settings.problems
    assert settings.players == ["4A", "#1 Dad", "\u674e"]


@pytest.mark.skipif(not MICROPYTHON, reason=ABSENT)
def test_a_file_that_outgrows_the_heap_gets_a_message(tmp_path):
    said = on_micropython(
        tmp_path, WORST["wide letters"], "print(settings.problems[0])", heap="80k"
    )
    assert said == ["settings.toml was not read: it is too much for the memory."]
