"""Copies the firmware and its libraries to a drive, or into a zip."""

import os
import tempfile
import time
import zipfile
from pathlib import Path

from pentimer.settings.reader import parse

from .. import UserError, compiler
from ..public_settings import SETTINGS
from ..storage import data_folder, replacing, write_whole
from . import boards, drives, leftovers, room
from .drives import Drive
from .manifest import MANIFEST
from .plan import Plan
from .published import published, say_what_is_published
from .source import checkout, contents, name_misnamed_games

__all__ = ["MANIFEST", "bundle", "contents", "deploy", "published", "say_what_is_published"]


def deploy(root: Path | None, dry_run: bool = False, source: bool = False) -> None:
    drive = Drive(root or drives.find())
    board = boards.identify(drive)
    print(f"{drive.root}: {board}")
    if not source and not board.runs_our_mpy:
        print(
            f"Compiled files are unproved on {board.version}, so this is source, which is slower."
        )
        source = True
    sources = contents()
    checkouts_pins = sources.pop(leftovers.PINS, b"")  # an edited one may have outlived a pull
    files = sources if source else _compiled(sources)
    plan = Plan(drive, files, checkout(), _other_forms(drive, sources, files))
    room.check(drive, plan)
    last_words = _advice(drive, board, plan, leftovers.pin_map(drive) or checkouts_pins)
    for name, advice in plan.keep.items():
        print(f"keep your {name}" + (f" ({advice})" if advice else ""))
    if plan.copy_home:
        _copy_home(drive, plan.copy_home, dry_run)
    try:
        _carry_out(drive, plan, dry_run)
    except OSError as error:
        problem = f"{error.filename or drive.root}: {error.strerror}"
        raise UserError(f"{problem}. Replug the board and deploy again to finish") from None
    name_misnamed_games()
    for line in last_words:
        print(line)
    if dry_run:
        print("This was a dry run: nothing was changed.")
        return
    if hasattr(os, "sync"):
        os.sync()  # the folders too
    written = "1 file" if len(plan.write) == 1 else f"{len(plan.write)} files"
    print(f"{written} written. Eject the drive and replug the board.")


def _compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    if compiler.is_installed():
        return compiler.compiled(sources)
    print(f"mpy-cross {compiler.MPY_CROSS} is not installed, so this is source, which is slower.")
    return sources


def _other_forms(
    drive: Drive, sources: dict[str, bytes], files: dict[str, bytes]
) -> dict[str, bytes]:
    """What a deploy of this version may have left, if it was compiled and this one is not, or the
    other way round."""
    others = {name: data for name, data in sources.items() if name not in files}
    for name in filter(compiler.is_module, files):
        twin = compiler.compiled_name(name)
        if drive.path(twin).is_file() and compiler.is_installed():
            others[twin] = compiler.compile_module(name, files[name])
    return others


def _advice(drive: Drive, board: boards.Board, plan: Plan, pins_py: bytes) -> list[str]:
    """What the owner must still do in the settings file that the drive will have."""
    settings_toml = plan.write.get(SETTINGS, drive.read(SETTINGS))
    settings = parse(settings_toml)
    return [
        *settings.problems,
        *leftovers.heap_advice(settings_toml),
        *leftovers.pin_advice(pins_py, settings),
        *boards.pin_advice(board, settings),
    ]


def _copy_home(drive: Drive, names: list[str], dry_run: bool) -> None:
    """Copies beside the files would fill the drive in an evening of editing and deploying."""
    folder = data_folder() / "replaced"
    if not dry_run:
        folder.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d-%H%M%S-"), dir=folder))
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, drive.read(name))
    print(f"keep the present version in {folder}: {', '.join(names)}")


def _carry_out(drive: Drive, plan: Plan, dry_run: bool) -> None:
    if not dry_run:
        drive.write(MANIFEST, bytes(plan.during))
    for name in plan.remove:
        print(f"remove {name}")
        if not dry_run:
            drive.remove(name)
    for name, (spare, reason) in plan.set_aside.items():
        print(f"set your {name} aside as {spare} ({reason})")
        if not dry_run:
            drive.path(name).rename(drive.path(spare))
    for number, (name, data) in enumerate(plan.write.items(), 1):
        print(f"[{number}/{len(plan.write)}] write {name}", flush=True)
        if not dry_run:
            drive.write(name, data)
    if not dry_run:
        drive.write(MANIFEST, bytes(plan.after))


def bundle(path: Path, source: bool = False) -> None:
    if path.exists() and not (
        zipfile.is_zipfile(path) and zipfile.Path(path, "lib/pentimer/").exists()
    ):
        raise UserError(f"{path} exists and is not an earlier bundle; name another file")
    sources = published()
    files = sources if source else _compiled(sources)
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # with no date, so the same files make the same zip
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    say_what_is_published(sources)
    print(f"Wrote {path}. Unzip it, copy what is inside to CIRCUITPY, and replug the board.")
    print(
        "If Pen Timer is on the drive already, first delete its hardware and lib/pentimer folders,"
        f" and leave out {SETTINGS} or a game if you have edited them."
    )
