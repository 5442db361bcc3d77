"""What there is to deploy: the files of this wheel or checkout, an owner's changes included."""

import hashlib

from .. import FIRMWARE, UserError, drive_files, libraries
from ..drive_files import FONT_LICENCE
from .drives import fat_name

EXAMPLE = "settings.example.toml"  # the current settings.toml, beside an owner's
LICENCES = "lib/licences.txt"  # one file, since macOS may spend 4 kB more on each


def own_files() -> dict[str, bytes]:
    return drive_files.found_in(FIRMWARE)


def contents() -> dict[str, bytes]:
    """The drive's files as source, by path, in the order to write them: code.py last."""
    return with_libraries(own_files())


def with_libraries(own: dict[str, bytes]) -> dict[str, bytes]:
    files = {f"lib/{name}": path.read_bytes() for name, path in libraries.sources().items()}
    files |= {LICENCES: _licences()} | own
    spellings: dict[str, str] = {}
    for name in files:
        if (twin := spellings.setdefault(fat_name(name), name)) != name:
            raise UserError(f"{twin} and {name} would be one file on the drive: rename one")
    return files


def _licences() -> bytes:
    texts = {"Pen Timer": (FIRMWARE / "LICENSE").read_bytes()}
    texts |= {"Its fonts": (FIRMWARE / FONT_LICENCE).read_bytes()} | libraries.licences()
    return b"\n".join(f"== {name} ==\n\n".encode() + text for name, text in texts.items())


def name_misnamed_games() -> None:
    """Files such as MINE.PY and mine.py.txt, which are meant to be games but are not carried."""
    for path in sorted(FIRMWARE.glob("games/[!.]*")):
        if path.name.lower().endswith((".py", ".py.txt")) and path.suffix != ".py":
            print(f"games/{path.name} is left out: a game's name must end in a lower-case .py")


def checkout() -> str:
    """A mark that tells this checkout from every other. A wheel has none."""
    if not (FIRMWARE / "pyproject.toml").exists():
        return ""
    # A pull leaves the licence alone, but a fresh download into the same folder dates it anew.
    made = (FIRMWARE / "LICENSE").stat().st_mtime_ns
    return hashlib.sha256(bytes(FIRMWARE) + str(made).encode()).hexdigest()[:8]
