"""Deploying to folders that stand in for CIRCUITPY drives."""

import shutil
import sys
import zipfile
from types import SimpleNamespace

import psutil
import pytest

from helpers.drives import files, put
from helpers.kit import BOOT_OUT, ROOT, Device, blank_drive, pentimer
from pentimer_desktop import UserError, deploy, libraries
from pentimer_desktop.deploy import drives, source

NOTICES = {"LICENSE": b"", source.FONT_LICENCE: b""}


def boot_out(board, chip):
    return BOOT_OUT.replace("raspberry_pi_pico", board).replace("with rp2040", f"with {chip}")


@pytest.fixture
def blank(tmp_path):
    return blank_drive(tmp_path / "blank")


def test_a_deployed_drive_plays(blank):
    code, out, _ = pentimer("deploy", blank)
    assert code == 0 and "] write code.py" in out and out.endswith("replug the board.\n")
    assert "verified" not in out and "PIN_" not in out
    licences = (blank / source.LICENCES).read_text("utf-8")
    assert all(package in licences for package in libraries.NEEDED) and "MIT" in licences
    before = files(blank)
    assert '"winners": [1, 2]' in pentimer("run", ROOT / "examples/duplik.txt", "--drive", blank)[1]
    assert files(blank) == before


@pytest.mark.parametrize("library", libraries.sources())
def test_every_library_on_the_drive_is_needed_and_none_comes_from_elsewhere(drive, library):
    (drive / "lib" / library).unlink()
    device = Device(drive=drive)
    assert device.ended and device.console[-1].startswith("ImportError")


def test_circup_is_asked_for_the_same_libraries():
    listed = (ROOT / "circup-requirements.txt").read_text().splitlines()[1:]
    assert set(listed) == {name.split("/")[0].removesuffix(".py") for name in libraries.sources()}


def test_a_bundle_replaces_only_an_earlier_one(drive, tmp_path):
    assert pentimer("bundle", cwd=tmp_path)[0] == 0
    zipfile.ZipFile(tmp_path / "photos.zip", "w").close()
    names = ("pentimer.zip", "photos.zip", drive / "code.py")
    assert [pentimer("bundle", name, cwd=tmp_path)[0] for name in names] == [0, 2, 2]


def test_a_bundle_that_fails_leaves_the_one_before(tmp_path, monkeypatch):
    deploy.bundle(tmp_path / "pentimer.zip")
    before, writestr = files(tmp_path), zipfile.ZipFile.writestr

    def fills_up(archive, entry, *rest):
        if entry.filename == "code.py":
            raise OSError(28, "No space left on device")
        writestr(archive, entry, *rest)

    monkeypatch.setattr(zipfile.ZipFile, "writestr", fills_up)
    for name in ("pentimer.zip", "new.zip"):
        with pytest.raises(OSError, match=f"No space.*{name}"):
            deploy.bundle(tmp_path / name)
    assert files(tmp_path) == before


def test_a_misnamed_game_is_said_to_be_left_out(tmp_path, monkeypatch, capsys):
    games = dict.fromkeys(["games/MINE.PY", "games/other.py.txt", "games/good.py"], b"TITLE = 1")
    monkeypatch.setattr(source, "FIRMWARE", put(tmp_path / "checkout", games | NOTICES))
    deploy.deploy(blank_drive(tmp_path / "drive"))
    deploy.bundle(tmp_path / "bundle.zip")
    lines = capsys.readouterr().out.splitlines()
    named = [line.split()[0] for line in lines if "is left out" in line]
    assert named == ["games/MINE.PY", "games/other.py.txt"] * 2


def test_every_program_that_the_board_runs_is_carried(tmp_path, monkeypatch):
    programs = {"boot.py": b"1", "safemode.py": b"2", "code.py": b"3"}
    put(tmp_path, programs | NOTICES | {"games/mine.py": b""})
    monkeypatch.setattr(source, "FIRMWARE", tmp_path)
    assert (
        programs.items() <= deploy.contents().items() and list(deploy.contents())[-1] == "code.py"
    )
    if not (tmp_path / "games/Mine.py").exists():  # this computer tells the two apart
        put(tmp_path, {"games/Mine.py": b""})
        with pytest.raises(UserError, match="would be one file"):
            deploy.contents()


def test_a_dry_run_lists_the_plan_and_changes_nothing(blank):
    code, out, _ = pentimer("deploy", blank, "--dry-run")
    assert code == 0 and "write lib/neopixel.mpy" in out
    assert list(files(blank)) == ["boot_out.txt"]


def test_a_write_that_reads_back_wrong_is_reported(blank, monkeypatch):
    monkeypatch.setattr(drives, "write_whole", lambda path, data: path.write_bytes(data[:-1]))
    with pytest.raises(UserError, match="reads back differently"):
        deploy.deploy(blank)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello", "names no version"),
        (BOOT_OUT.replace("10.2.1", "9.1.4"), "needs 9.2 or later"),
        ("", "empty boot_out.txt, so its board is unknown. Eject the drive and replug"),
        ("\0" * 120, "empty boot_out.txt"),
        (BOOT_OUT[:50], "does not name its board and chip. Eject"),
        (boot_out("feather_m4_express", "samd51j19"), "whose chip is samd51j19"),
        (boot_out("raspberrypi_zero2w", "rp3a0"), "a power cut could lose the game"),
        (boot_out("rp2040_lookalike", "rp2040 header with ESP32S3"), "whose chip is ESP32S3"),
        (boot_out("raspberrypi_rpi_pico_zephyr", "rp2040"), "org/board/raspberry_pi_pico/"),
        (boot_out("raspberrypi_rpi_pico2_w_zephyr", "rp2350a"), "org/board/raspberry_pi_pico2_w/"),
        (boot_out("adafruit_feather_rp2040_zephyr", "rp2040"), "a Zephyr build of CircuitPython"),
    ],
)
def test_the_wrong_board_is_refused(tmp_path, text, message):
    code, _, err = pentimer("deploy", blank_drive(tmp_path / "other", text))
    assert code == 2 and message in err and len(files(tmp_path)) == 1


def test_a_board_in_its_boot_loader_is_told_to_install_circuitpython(tmp_path, monkeypatch):
    put(tmp_path, {"INFO_UF2.TXT": b"UF2 Bootloader v3.0", "INDEX.HTM": b""})
    mounts = [SimpleNamespace(mountpoint=str(tmp_path), fstype="vfat")]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    for drive in (tmp_path, None):
        with pytest.raises(UserError, match="install CircuitPython"):
            deploy.deploy(drive)


def test_a_program_that_would_run_in_its_place_is_named(blank):
    (blank / "code.txt").write_text("print(1)")
    with pytest.raises(UserError, match="in place of the timer"):
        deploy.deploy(blank)


ALL_PINS = "BUTTON SDA SCL DIAL_A DIAL_B DIAL_PUSH BUZZER SERVO RING"


@pytest.mark.parametrize(
    ("text", "owners", "pins"),
    [
        (boot_out("raspberry_pi_pico2_w", "rp2350a").replace("10.2.1", "9.2.9"), {}, ""),
        (boot_out("adafruit_feather_rp2350", "rp2350a"), {}, ALL_PINS),
        (boot_out("pimoroni_pga2350", "rp2350b"), {}, ALL_PINS),
        (
            boot_out("seeeduino_xiao_rp2040", "rp2040"),
            {"settings.toml": b'PIN_BUTTON = "D0"\npin_sda=SDA\n# PIN_SCL=D5\nPIN_RING="GP16"'},
            ALL_PINS.removeprefix("BUTTON SDA "),
        ),
    ],
    ids=["pico", "feather", "unknown", "some in settings"],
)
def test_any_rp2_board_is_taken_and_told_of_its_pins(tmp_path, capsys, text, owners, pins):
    drive = put(blank_drive(tmp_path / "board", text), owners)
    deploy.deploy(drive, dry_run=True)
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0][4:] for line in lines if line.startswith("  PIN_")] == pins.split()


class Small:
    """A drive's size as FAT counts it, with a `._` file for all that macOS makes."""

    def __init__(self, drive, monkeypatch, platform):
        self.drive, self.size, self.fullest = drive, 0, 0
        write_whole = drives.write_whole

        def write(path, data):
            for made in (path, *path.parents[: len(path.relative_to(drive).parts) - 1]):
                if platform == "darwin":
                    made.with_name("._" + made.name).write_bytes(bytes(4096))
            self.fullest = max(self.fullest, self.used() + len(data))
            write_whole(path, data)

        monkeypatch.setattr(sys, "platform", platform)
        monkeypatch.setattr(drives, "write_whole", write)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=self.free()))

    def used(self):
        sizes = (1 if path.is_dir() else path.stat().st_size for path in self.drive.rglob("*"))
        return sum(-(-size // 1024) * 1024 for size in sizes)

    def free(self):
        return self.size - self.used()


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_the_room_check_asks_for_what_a_deploy_takes_and_little_more(blank, monkeypatch, platform):
    small = Small(blank, monkeypatch, platform)
    small.size = 10**6
    deploy.deploy(blank)
    assert not list(blank.rglob("._*.*py"))
    shutil.rmtree(blank)
    blank_drive(blank)
    small.size = small.fullest - 1
    with pytest.raises(UserError, match="too full"):
        deploy.deploy(blank, dry_run=True)
    small.size = small.fullest + 24_000
    deploy.deploy(blank, dry_run=True)


def test_a_plain_read_only_or_full_folder_is_left_unchanged(blank, tmp_path, monkeypatch):
    with pytest.raises(UserError, match="not a CIRCUITPY drive"):
        deploy.deploy(tmp_path)
    blank.chmod(0o555)
    with pytest.raises(UserError, match="read-only"):
        deploy.deploy(blank)
    blank.chmod(0o755)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=100_000))
    with pytest.raises(UserError, match="too full"):
        deploy.deploy(blank)
    assert list(files(tmp_path)) == ["blank/boot_out.txt"]


@pytest.mark.parametrize("fstype", ["vfat", "msdos", "FAT"], ids=["Linux", "macOS", "Windows"])
def test_it_finds_the_one_drive_among_the_mounts(blank, tmp_path, monkeypatch, fstype):
    mounts = [SimpleNamespace(mountpoint=str(tmp_path), fstype=fstype)]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    with pytest.raises(UserError, match="found no CIRCUITPY"):
        deploy.deploy(None)
    for folder in (blank, blank_drive(tmp_path / "second")):
        mounts.append(SimpleNamespace(mountpoint=str(folder), fstype=fstype))
    with pytest.raises(UserError, match="say which"):
        deploy.deploy(None)
    assert len(files(tmp_path)) == 2
    mounts.pop()
    deploy.deploy(None)
    assert (blank / "code.py").exists()
