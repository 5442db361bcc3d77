"""Decides what a deploy does with each file, and changes nothing.

Only a file that a release shipped, or that this version could make again, is ever replaced or
removed with no copy.
"""

from itertools import count
from pathlib import PurePosixPath

from .. import UserError
from ..public_settings import SETTINGS
from ..storage import DRAFT
from . import releases
from .drives import Drive, fat_name
from .leftovers import HEAP_KEY, PINS, without_heap_line
from .manifest import MANIFEST, Manifest
from .source import EXAMPLE

OUR_FOLDERS = ("games/", "hardware/", "lib/pentimer/", "lib/licences/")


class Plan:
    """The steps, in the order to take them, and the manifest for during and after them."""

    def __init__(
        self, drive: Drive, files: dict[str, bytes], checkout: str, other_forms: dict[str, bytes]
    ) -> None:
        """`other_forms` has the source of what `files` has compiled, or the other way round."""
        self.keep: dict[str, str] = {}  # the owner's files that stay, each with any advice
        self.copy_home: list[str] = []  # files that will change, to keep on the computer
        self.remove: list[str] = []
        self.set_aside: dict[str, tuple[str, str]] = {}  # the new name, and the reason
        self.write: dict[str, bytes] = {}

        self._drive, self._checkout = drive, checkout
        self._before = Manifest.read(drive)
        self.after = Manifest(dict(self._before.files))
        files = self._with_example(files | {SETTINGS: without_heap_line(files.get(SETTINGS, b""))})
        self._refuse_obstacles(files)
        for name, data in files.items():
            self._place(name, data)
        current = {fat_name(name) for name in (*files, SETTINGS, MANIFEST, "boot_out.txt")}
        self._other_forms = {fat_name(name): data for name, data in other_forms.items()}
        known = {*self._before.files, *releases.shipped(), *self._other_forms}
        for name in sorted(known - current):
            self._retire(name)
        drafts = (name + DRAFT for name in sorted(self._before.unfinished) if drive.encloses(name))
        self.remove += [drive.spelling(name) for name in drafts if drive.path(name).is_file()]
        for rival, module in _rivals(files).items():
            if fat_name(rival) not in current:
                self._displace(rival, module)
        for name in (*self.remove, *self.set_aside):
            if fat_name(name) not in current:
                self.after.files.pop(fat_name(name), None)
        # Should the cable be pulled, this lets a second run know what the first had begun.
        begun = {fat_name(name) for name in self.write.keys() - self.set_aside.keys()}
        self.during = Manifest(self.after.files | self._before.files, begun)

    def _with_example(self, files: dict[str, bytes]) -> dict[str, bytes]:
        settings = self._drive.read(SETTINGS)
        differs = settings.strip() and settings != files[SETTINGS]
        if differs or self._drive.path(EXAMPLE).exists():
            return {EXAMPLE: files[SETTINGS]} | files
        return files

    def _refuse_obstacles(self, files: dict[str, bytes]) -> None:
        if (program := self._drive.path("code.txt")).exists():
            raise UserError(f"the board would run {program} in place of the timer: rename it")
        for path in map(self._drive.path, files):
            if path.is_dir() or any(parent.is_file() for parent in path.parents):
                raise UserError(f"cannot write {path}: something else has its name or its folder's")

    def _place(self, name: str, data: bytes) -> None:
        """Deal with a file of this version's."""
        old = self._drive.read(name)
        if not old.strip() or self._is_copy(name, old, data):
            pass  # there is nothing to lose
        elif name == SETTINGS:
            self.keep[name] = f"this version's is {EXAMPLE}"
            if (mended := without_heap_line(old)) != old:
                self.keep[name] += f"; only the unsafe {HEAP_KEY} is taken out"
                self.copy_home.append(name)
                self.write[name] = mended
            return
        elif releases.is_shipped(name, old):
            pass
        elif self._before.came_from(self._checkout, name, old):
            self.copy_home.append(name)  # whoever edits in a checkout wants the drive to follow
        elif name.startswith("games/"):
            self.keep[name] = "to get this version's, delete it and deploy again"
            return
        else:
            self._set_aside(name, "it is not as any release shipped it")
        self.after.note(name, data, self._checkout)
        if not self._drive.has(name, data):
            self.write[name] = data

    def _is_copy(self, name: str, old: bytes, data: bytes) -> bool:
        """Whether `old` is this data, or as much of it as an interrupted deploy wrote."""
        cut_short = fat_name(name) in self._before.unfinished and data.startswith(old)
        return cut_short or releases.checksum(old) == releases.checksum(data)

    def _retire(self, name: str) -> None:
        """Deal with a file that a deploy or a release once had, and this version has not."""
        if not self._drive.path(name).is_file():
            self.after.files.pop(name, None)
            return
        is_other_form = name in self._other_forms
        if not (is_other_form or name in self._before.files or name.startswith(OUR_FOLDERS)):
            return  # a library that the owner installed
        old, spelt = self._drive.read(name), self._drive.spelling(name)
        is_spare = is_other_form and self._is_copy(name, old, self._other_forms[name])
        if is_spare or releases.is_shipped(name, old):
            self.remove.append(spelt)
        elif name == PINS:
            self._set_aside(spelt, "pins are now set in settings.toml")
        elif name.startswith("games/"):
            self.keep[spelt] = ""
        elif self._before.came_from(self._checkout, name, old):
            self.copy_home.append(spelt)
            self.remove.append(spelt)
        elif is_other_form:
            self._set_aside(spelt, "it is not as any release shipped it")
        elif name in releases.shipped() and name.startswith(OUR_FOLDERS):
            self._set_aside(spelt, "it was edited, and this version has no such file")
        else:
            self.keep[spelt] = ""  # one of the owner's games may import it

    def _displace(self, rival: str, module: str) -> None:
        """Deal with whatever an import could take for one of our modules."""
        path, spelt = self._drive.path(rival), self._drive.spelling(rival)
        is_importable = path.is_file() if path.suffix else path.is_dir()
        if not is_importable or spelt in self.remove or spelt in self.set_aside:
            return
        self.keep.pop(spelt, None)
        if path.is_dir() and set(self._drive.files_in(spelt)) <= set(self.remove):
            self.remove.append(spelt)
        else:
            self._set_aside(spelt, f"it could be imported in place of {module}")

    def _set_aside(self, name: str, reason: str) -> None:
        spares = (f"{name}.old{number or ''}" for number in count())
        spare = next(spare for spare in spares if not self._drive.path(spare).exists())
        self.set_aside[name] = (spare, reason)


def _rivals(files: dict[str, bytes]) -> dict[str, str]:
    """Each other path that answers to the name of a module or package of ours, and to which.

    The board looks at the drive's top level before lib/. In each place it takes a folder, even
    an empty one, before a .py, and a .py before an .mpy.
    """
    modules = {}
    for path in map(PurePosixPath, files):
        if path.suffix in (".py", ".mpy") and path.parent.name:
            modules[str(path.with_suffix(""))] = str(path)
            modules |= {str(folder): f"{folder}/" for folder in path.parents[:-1]}
    modules.pop("lib", None)
    rivals: dict[str, str] = {}
    for stem, module in modules.items():
        parent, _, name = stem.rpartition("/")
        for place in (stem, name) if parent == "lib" else (stem,):
            rivals |= {place + ending: module for ending in ("", ".py", ".mpy")}
    return {rival: module for rival, module in rivals.items() if rival != module.rstrip("/")}
