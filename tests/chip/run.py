"""`make chip`: deploys the checkout and the baseline to scratch folders, and runs the bench."""

import argparse
import contextlib
import io
import json
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from chip import saves
from pentimer_desktop import FIRMWARE, compiler, deploy, libraries, player, script
from pentimer_desktop.simulator import Simulator

HERE = Path(__file__).resolve().parent
# The emulated board rewrites this file at its first power-on, which is not measured.
BOOT_OUT = (
    b"Adafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico with rp2040\r\n"
    b"Board ID:raspberry_pi_pico\r\n"
)
# By option: what the file is, and how one begins.
FILES = {
    "uf2": ("CircuitPython for the Raspberry Pi Pico, as a UF2", b"UF2\n"),
    "elf": ("the ELF of that same build, for its symbols", b"\x7fELF"),
    "bootrom": ("the RP2040's boot ROM, as a JavaScript module that exports bootromB1", b""),
}
PROGRAMS = {
    "node": "Node.js 20 or later",
    "npm": "Node.js 20 or later",
    "nm": "binutils",
    "mformat": "mtools",
    "mcopy": "mtools",
}
# The baseline needs these besides the product's libraries. They are among the dev dependencies.
BASELINE_LIBRARIES = {
    "adafruit-circuitpython-framebuf": ["adafruit_framebuf.py"],
    "adafruit-circuitpython-motor": ["adafruit_motor/__init__.py", "adafruit_motor/servo.py"],
    "adafruit-circuitpython-ssd1306": ["adafruit_ssd1306.py"],
}


def missing(paths: dict[str, str]) -> list[str]:
    """All that the bench needs and lacks, a line each."""
    lines = []
    for option, (what, opening) in FILES.items():
        path, variable = Path(paths[option]).expanduser(), option.upper()
        if not paths[option]:
            lines.append(f"{variable}=FILE: {what}")
        elif not path.is_file():
            lines.append(f"{variable}: there is no file {path}. It should be {what}")
        elif not path.read_bytes().startswith(opening):
            lines.append(f"{variable}: {path} is not {what}")
    for program, package in PROGRAMS.items():
        if not shutil.which(program):
            lines.append(f"the program {program}: install {package}")
    return lines


def install_emulator() -> bool:
    """Fetch rp2040js, unless the version in package.json is here. Says whether it now is."""
    wanted = json.loads((HERE / "package.json").read_bytes())["dependencies"]["rp2040js"]
    installed = HERE / "node_modules/rp2040js/package.json"
    if installed.is_file() and json.loads(installed.read_bytes())["version"] == wanted:
        return True
    command = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    return subprocess.run(command, cwd=HERE, stdout=sys.stderr).returncode == 0


def baseline_contents() -> dict[str, bytes]:
    paths = {f"lib/{name}": path for name, path in libraries.sources().items()}
    for package, names in BASELINE_LIBRARIES.items():
        paths |= {f"lib/{n}": Path(str(distribution(package).locate_file(n))) for n in names}
    paths["code.py"] = HERE.parent / "baseline/code.py"
    return {name: path.read_bytes() for name, path in paths.items()}


def product_drive(folder: Path, source: bool) -> Path:
    """A real deploy, to what looks like a Pico's drive."""
    write_drive(folder, {"boot_out.txt": BOOT_OUT})
    with contextlib.redirect_stdout(io.StringIO()):
        deploy.deploy(folder, source=source)
    return folder


def kit(examples: str, with_hungry: bool = True) -> dict[str, object]:
    """What bench.mjs needs to know of the product. `examples` is a pattern, or empty for none."""
    from pentimer.output.font import LARGE, MEDIUM, SMALL  # pentimer_desktop puts it on the path

    scripts = sorted(FIRMWARE.glob(f"examples/{examples}.txt"))
    return {
        "saves": {name: image.hex() for name, image in saves.every(with_hungry).items()},
        "fonts": [_glyphs(font) for font in (LARGE, MEDIUM, SMALL)],
        "examples": [_example(path) for path in scripts],
    }


def _glyphs(font) -> dict[str, object]:
    width = font.bands[0].width
    glyphs = {
        "".join(band.columns[n * width : (n + 1) * width].hex() for band in font.bands): character
        for n, character in enumerate(font.characters)
    }
    return {"width": width, "pages": len(font.bands), "glyphs": glyphs}


def _example(path: Path) -> dict[str, object]:
    """A script's inputs, and the console lines that they give on the simulator."""
    actions, device = script.parse(path.read_bytes()), Simulator()
    player.play(device, actions)
    return {
        "name": path.name,
        "actions": [(each.verb, each.argument) for each in actions if each.verb != "expect"],
        "lines": [line for line in device.console if line.startswith("{")],
    }


def write_drive(folder: Path, contents: dict[str, bytes]) -> Path:
    for name, data in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def main() -> int:
    parser = argparse.ArgumentParser(prog="make chip", description=__doc__)
    for option, (what, _) in FILES.items():
        parser.add_argument(f"--{option}", default="", metavar="FILE", help=what)
    parser.add_argument("--no-baseline", action="store_true", help="measure only Pen Timer")
    parser.add_argument("--source", action="store_true", help="as `deploy --source` leaves it")
    parser.add_argument("--profile", action="store_true", help="say where the time goes")
    parser.add_argument("--example", default="*", metavar="NAME", help="the one for `games`")
    parser.add_argument("--miss", type=int, metavar="CYCLES", help="the cost of a cache miss")
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help="all of them if left out")
    options = parser.parse_args()
    paths = {option: getattr(options, option) for option in FILES}
    if lines := missing(paths):
        print("make chip needs:", *lines, sep="\n  ", file=sys.stderr)
        print("See docs/performance.md, Running the bench.", file=sys.stderr)
        return 2
    if not install_emulator():
        print("make chip: npm could not install the emulator, rp2040js.", file=sys.stderr)
        return 2
    command = ["node", str(HERE / "bench.mjs"), *options.measures]
    command += [f"--{option}={Path(path).expanduser()}" for option, path in paths.items()]
    if options.miss is not None:
        command.append(f"--miss={options.miss}")
    if options.profile:
        command.append("--profile")
    with tempfile.TemporaryDirectory() as scratch:
        wanted = options.measures or ["games", "hungry"]
        examples = options.example if "games" in wanted else ""
        with_hungry = "hungry" in wanted or "wander" in wanted
        Path(scratch, "kit.json").write_text(json.dumps(kit(examples, with_hungry)))
        command.append(f"--kit={Path(scratch, 'kit.json')}")
        command.append(f"--drive={product_drive(Path(scratch, 'product'), options.source)}")
        if not options.no_baseline:
            usual = write_drive(Path(scratch, "usual"), compiler.compiled(baseline_contents()))
            command.append(f"--baseline={usual}")
        return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main())
