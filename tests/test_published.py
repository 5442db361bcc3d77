"""What a bundle, the page and a wheel carry of the checkout that made them."""

import shutil
import subprocess
import sys
import tarfile
import time
import zipfile
from pathlib import PurePosixPath

import pytest

from helpers.drives import files, put
from helpers.kit import ROOT, blank_drive, deployed, pentimer
from pentimer_desktop import UserError, deploy, drive_files
from pentimer_desktop.deploy import releases, source
from pentimer_desktop.public_settings import public_settings

OWNERS = """\
# dummy-heading
PLAYERS = ["Zoë", "Bo, Jr", "", "Cy"]  # dummy-comment
CIRCUITPY_WIFI_PASSWORD = "dummy-one"
ADAFRUIT_AIO_KEY = "dummy-two"
NOTES = '''
SOUND = "dummy-three"
'''
presets: 5; 45
BRIGHTNESS = 35%
DIAL_REVERSED = true
CELLS = alkaline
PIN_RING = gp17
[dummy-section]
""".encode()
# `deploy` would copy these to the owner's own board.
NEARLY_CARRIED = [
    *("games/secrets.py", "games/_keys.py", "games/old/mine.py", "hardware/pins.py"),
    *("lib/pentimer/wifi.py", "lib/pentimer/output/flash.bin"),
]
ELSEWHERE = [
    *("secrets.py", "mine.toml", "docs/diary.md", "games/.env", "games/.backups/game.py"),
    *("hardware/notes.txt", "lib/pentimer/keys.toml", "lib/pentimer/.secrets.py"),
    *(f"desktop/pentimer_desktop/{name}" for name in (".env", "notes.txt", "web/.keys.js")),
    *(f"desktop/pentimer_desktop/{name}" for name in ("keys.py", "pico/keys.py", ".old/cli.py")),
]
STRAYS = dict.fromkeys(NEARLY_CARRIED + ELSEWHERE, b"KEY = 'dummy-stray'")
GAMES = {
    "games/mine.py": b"\xef\xbb\xbffrom games import _words\r\nTITLE, PLAYERS = 'Mine', (2, 4)",
    "games/_words.py": b"def more():\n    from .decks.easy import WORDS",
    "games/decks/easy.py": b"import pentimer.my_helper as helper",
    "lib/pentimer/my_helper.py": b"Open('my_screen'); __import__('games._by_name')",
    "lib/pentimer/screens/my_screen.py": b"",
    "games/_by_name.py": b"",
    "games/variant.py": b"from games.duplik import *\ndef play(table): pass",
}


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    folder = tmp_path / "dummy-folder"
    put(folder, {name: data for name, data in deploy.contents().items() if "licen" not in name})
    put(folder, {name: (ROOT / name).read_bytes() for name in ("LICENSE", source.FONT_LICENCE)})
    monkeypatch.setattr(source, "FIRMWARE", put(folder, {"settings.toml": OWNERS}))
    return folder


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_nothing_of_the_owners_but_values_and_games_is_published(checkout, tmp_path):
    put(checkout, STRAYS | GAMES)
    deploy.bundle(tmp_path / "bundle.zip", source=True)
    for published in (unzipped(tmp_path / "bundle.zip"), deploy.published()):
        assert [name for name, data in published.items() if b"dummy-" in data] == []
        assert b"Bo, Jr" in published["settings.toml"] and GAMES.items() <= published.items()


def test_a_bundle_names_the_owners_files_in_it_and_those_left_out(
    checkout, tmp_path, monkeypatch, capsys
):
    shipped = drive_files.found_in(ROOT)
    monkeypatch.setattr(releases, "is_shipped", lambda name, data: shipped.get(name) == data)
    put(checkout, STRAYS | GAMES | {"code.py": shipped["code.py"] + b"# edited"})
    deploy.bundle(tmp_path / "bundle.zip")
    lines = capsys.readouterr().out.splitlines()
    assert {line[2:] for line in lines if line[0] == " "} == {*GAMES, "code.py", "settings.toml"}
    assert {line.split()[0] for line in lines if "is left out" in line} == set(NEARLY_CARRIED)


def test_the_firmware_and_its_settings_are_published_as_they_are():
    """A module whose name is only ever worked out would be left out."""
    assert deploy.published() == deploy.contents()


@pytest.mark.parametrize("text", [b"TITLE = (", b"TITLE = 'Zo\xeb'", b"\0"])
def test_a_file_that_cannot_be_told_from_a_game_is_named(checkout, text):
    put(checkout, {"games/mine.py": text})
    with pytest.raises(UserError, match=r"mend or move games/mine\.py"):
        deploy.published()


@pytest.fixture
def project(checkout):
    for name in ("desktop/pentimer_desktop", "desktop/tools"):
        shutil.copytree(ROOT / name, checkout / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", checkout)
    return checkout


def build(folder, target):
    command = [sys.executable, "-I", "-m", "hatchling", "build", "-t", target]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    return next(folder.glob("dist/*.whl" if target == "wheel" else "dist/*.tar.gz"))


def test_a_wheel_and_an_sdist_carry_the_program_and_the_published_drive_alone(project, tmp_path):
    program = files(project / "desktop")
    put(project, STRAYS | GAMES)
    wheel = unzipped(build(project, "wheel"))
    with tarfile.open(build(project, "sdist")) as archive:
        sdist = {item.name.partition("/")[2]: archive.extractfile(item).read() for item in archive}
    assert [name for name, data in [*wheel.items(), *sdist.items()] if b"dummy-" in data] == []
    assert {name for name in program if not name.startswith("tools/")} <= set(wheel)
    drive = drive_files.public(drive_files.found_in(project))
    assert {name: wheel[f"pentimer_desktop/drive/{name}"] for name in drive} == drive
    assert unzipped(build(put(tmp_path / "unpacked", sdist), "wheel")) == wheel


def test_a_wheel_is_refused_a_settings_file_with_a_mistake(project):
    put(project, {"settings.toml": b"PIXELS = 3"})
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        build(project, "wheel")
    assert refusal.value.stderr.startswith("pentimer: mend settings.toml before you publish it")


def test_the_owners_own_board_gets_the_whole_file(checkout, tmp_path):
    assert (deployed(tmp_path / "drive") / "settings.toml").read_bytes() == OWNERS


@pytest.mark.parametrize("private", [OWNERS, b"", (ROOT / "settings.toml").read_bytes()])
def test_the_published_settings_mean_the_same(tmp_path, private):
    put(tmp_path, {"private.toml": private, "public.toml": public_settings(private)})
    code, out, _ = pentimer("check", tmp_path / "private.toml")
    assert pentimer("check", tmp_path / "public.toml") == (code, out, "") and code == 0


def test_a_file_with_a_mistake_is_not_published():
    with pytest.raises(UserError, match=r"before you publish it.*PIXELS"):
        public_settings(b"PIXELS = 3")


def test_a_bundle_does_not_show_when_or_where_it_was_made(checkout, tmp_path, monkeypatch):
    deploy.bundle(tmp_path / "first.zip")
    monkeypatch.setattr(source, "FIRMWARE", shutil.copytree(checkout, tmp_path / "elsewhere"))
    monkeypatch.setattr(time, "time", lambda: 1e9)
    deploy.bundle(tmp_path / "second.zip")
    assert (tmp_path / "first.zip").read_bytes() == (tmp_path / "second.zip").read_bytes()


@pytest.mark.parametrize("options", [[], ["--source"]])
def test_a_bundle_holds_the_firmware_that_deploy_writes(tmp_path, options):
    pentimer("bundle", *options, cwd=tmp_path)
    pentimer("deploy", blank_drive(tmp_path / "drive"), *options)
    bundled, written = unzipped(tmp_path / "pentimer.zip"), files(tmp_path / "drive")
    differing = {name for name in bundled | written if bundled.get(name) != written.get(name)}
    assert differing - {"settings.toml"} == {"boot_out.txt", deploy.MANIFEST}
    assert ("lib/neopixel.py" in bundled) == bool(options)


def test_the_bundle_fits_a_pico_w_with_room_for_an_owners_games(tmp_path):
    """Its drive is 1,024 sectors, less 37 for FAT's tables and 8 for CircuitPython's own files."""
    deploy.bundle(tmp_path / "bundle.zip")
    sizes = {PurePosixPath(n): len(data) for n, data in unzipped(tmp_path / "bundle.zip").items()}
    folders = {folder for path in sizes for folder in path.parents[:-1]}
    names = [*sizes, *folders]
    for folder in folders:  # an entry for each name, one for each 13 letters of it, and . and ..
        entries = [1 + -(-len(path.name) // 13) for path in names if path.parent == folder]
        sizes[folder] = 32 * (2 + sum(entries))
    assert sum(-(-size // 512) for size in sizes.values()) <= 1024 - 37 - 8 - 200
