"""Keeps the simulated flash in a file."""

import os
from pathlib import Path

from . import UserError
from .pico.flash import SIZE, Flash


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file so that a kill at any moment leaves either the old one or the new."""
    draft = path.with_name(path.name + ".part")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


class FlashFile:
    """A file that does not exist yet is blank flash. Any other kind of file is left alone."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        if self.path.exists() and not (self.path.is_file() and path.stat().st_size in (0, SIZE)):
            raise UserError(f"{path} is not a flash image, which is a file of {SIZE} bytes")
        self._kept = path.read_bytes() if path.exists() else b""
        self.flash = Flash(self._kept) if self._kept else Flash()
        self.keep()

    def keep(self) -> None:
        """Write the file, if the flash has changed."""
        image = bytes(self.flash.data)
        if image != self._kept:
            try:
                write_whole(self.path, image)
            except OSError as error:
                raise UserError(f"cannot write {self.path}: {error.strerror}") from None
            self._kept = image
