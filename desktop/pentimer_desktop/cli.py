"""The `pentimer` command."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib.metadata import version
from pathlib import Path

from pentimer.game.party import Party, Side
from pentimer.settings.keys import KEYS
from pentimer.settings.reader import LARGEST_FILE, parse

from . import UserError, deploy, mpy, pin_map, player, script, trial
from .checksums import checksums, differences
from .film import Film
from .new_game import new_game
from .simulator import Simulator
from .stopping import stopped_as_by_ctrl_c
from .storage import FlashFile, data_folder, flash_file


@contextmanager
def _simulator(options: argparse.Namespace, kept: FlashFile | None) -> Iterator[Simulator]:
    """The device that the options describe. Its flash and film are written however play ends."""
    if options.drive and not (options.drive / "code.py").is_file():
        raise UserError(f"{options.drive} holds no code.py; deploy to it first")
    if options.drive:
        mpy.check_drive(options.drive)
    for path in filter(None, (options.settings, options.game)):
        path.open("rb").close()  # the firmware would take a missing file in silence
    if options.game and options.game.suffix != ".py":
        raise UserError(f"{options.game} is not a game's file, whose name ends in .py")
    if options.gif and (options.gif.suffix.lower() != ".gif" or not options.gif.parent.is_dir()):
        raise UserError(f"cannot write {options.gif}: name a .gif file in a folder that exists")
    device = Simulator(
        drive=options.drive,
        settings=options.settings,
        game=options.game,
        flash=kept.flash if kept else None,
        screen=not options.no_screen,
        echo=lambda line: print(line, flush=True),
    )
    film = Film(device) if options.gif else None
    with stopped_as_by_ctrl_c():
        try:
            yield device
        finally:
            if kept:
                kept.keep()
            if film:
                film.save(options.gif)


def _warn_of_edits(device: Simulator, actions: list[script.Action]) -> None:
    recorded = [action.argument for action in actions if action.verb == "recorded-on"]
    for edit in sorted(
        {each for then in recorded for each in differences(then, checksums(device))}
    ):
        print(f"pentimer: {edit} since this was recorded, so the play may differ", file=sys.stderr)


def run(options: argparse.Namespace) -> int:
    with sys.stdin.buffer if options.script == "-" else open(options.script, "rb") as file:
        actions = script.parse(file.read(script.LARGEST_SCRIPT + 1))
    if options.flash and actions and actions[0].verb == "saved-game":
        raise UserError(f"line {actions[0].line}: 'saved-game' would overwrite the --flash file")
    with (
        flash_file(options.flash) if options.flash else nullcontext() as kept,
        _simulator(options, kept) as device,
    ):
        _warn_of_edits(device, actions)
        try:
            player.play(device, actions)
        except player.Failed as failure:
            print(f"pentimer: {failure}", file=sys.stderr)
            return 1
    return 0


def _replay_options(options: argparse.Namespace) -> list[str]:
    """The options that make the same device, from whichever folder a script is downloaded to."""
    words = ["--no-screen"] if options.no_screen else []
    for name in ("settings", "drive", "game"):
        if path := getattr(options, name):
            words += ["--" + name, str(path.resolve())]
    return words


def sim(options: argparse.Namespace) -> int:
    from .web import server  # aiohttp is slow to import

    if not options.flash:
        data_folder().mkdir(parents=True, exist_ok=True)
    with (
        server.listen(options.port) as socket,
        flash_file(options.flash or data_folder() / "flash.bin") as kept,
        _simulator(options, kept) as device,
    ):
        server.serve(device, kept, socket, not options.no_browser, _replay_options(options))
    return 0


def check(options: argparse.Namespace) -> int:
    if ".py" in options.file.name.lower():
        return 0 if trial.check_game(options.file) else 1
    with options.file.open("rb") as file:
        settings = parse(file.read(LARGEST_FILE + 1))
    for key in KEYS:
        value = getattr(settings, key.lower())
        if key == "PLAYERS":
            party = Party()
            for number, name in enumerate(value):
                party.person(number).name = name
            party.lineup.sides = [Side([number]) for number in range(len(value))]
            value = party.names()
        print(f"{key} = {json.dumps(value)}")
    settings.problems += pin_map.check(settings, options.file.parent)
    for problem in settings.problems + settings.notes:
        print(problem, file=sys.stderr)
    return 1 if settings.problems else 0


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pentimer", description="Pen Timer on a desktop. With no command, it runs `sim`."
    )
    parser.add_argument("--version", action="version", version=version("pentimer"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    device = argparse.ArgumentParser(add_help=False)
    add = device.add_argument
    add("--drive", type=Path, metavar="FOLDER", help="run a deployed folder")
    add("--settings", type=Path, metavar="FILE", help="use this settings.toml")
    add("--game", type=Path, metavar="FILE", help="add this game to the list")
    add("--flash", type=Path, metavar="FILE", help="keep the saved game in this file")
    add("--gif", type=Path, metavar="FILE", help="record an animation")
    add("--no-screen", action="store_true", help="a device without the OLED")

    command = commands.add_parser("sim", parents=[device], help="the device in a browser")
    command.add_argument("--port", type=_port, default=8765, help="0 picks a free one")
    command.add_argument("--no-browser", action="store_true", help="only print the address")
    command.set_defaults(command=sim)

    command = commands.add_parser("run", parents=[device], help="play a script on virtual time")
    command.add_argument("script", metavar="SCRIPT", help="a file, or - for standard input")
    command.set_defaults(command=run)

    command = commands.add_parser("check", help="try a settings.toml or a game as the device would")
    command.add_argument("file", type=Path, metavar="FILE")
    command.set_defaults(command=check)

    command = commands.add_parser("new-game", help="start a game of your own")
    command.add_argument("title", nargs="+", metavar="TITLE", help='such as "Eyes Shut"')
    command.set_defaults(command=lambda given: new_game(" ".join(given.title)))

    form = argparse.ArgumentParser(add_help=False)
    form.add_argument("--source", action="store_true", help=".py files, to edit on the drive")

    command = commands.add_parser("deploy", parents=[form], help="copy the firmware to a board")
    command.add_argument("drive", type=Path, nargs="?", metavar="DRIVE", help="found if left out")
    command.add_argument("--dry-run", action="store_true", help="list the plan, change nothing")
    command.set_defaults(
        command=lambda given: deploy.deploy(given.drive, given.dry_run, given.source)
    )

    command = commands.add_parser("bundle", parents=[form], help="make the same files as a zip")
    command.add_argument("zip", type=Path, nargs="?", default=Path("pentimer.zip"), metavar="FILE")
    command.set_defaults(command=lambda given: deploy.bundle(given.zip, given.source))
    return parser


def main(arguments: list[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else arguments
    if not words or (words[0].startswith("--") and words[0] not in ("--help", "--version")):
        words = ["sim", *words]
    options = _parser().parse_args(words)
    try:
        return int(options.command(options) or 0)
    except UserError as error:
        print(f"pentimer: {error}", file=sys.stderr)
    except BrokenPipeError:  # `| head` has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        print(f"pentimer: {error.filename or 'error'}: {error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2
