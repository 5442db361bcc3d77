"""Puts the code and the drive's files into a wheel or an sdist: only what may be handed on."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parents[1]))
from pentimer_desktop import UserError, drive_files

DRIVE_IN = {"wheel": "pentimer_desktop/drive/", "sdist": ""}
CODE_IN = {"wheel": "", "sdist": "desktop/"}


class DriveHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.copies = tempfile.TemporaryDirectory()
        if version == "editable":  # it runs the checkout itself
            return
        root = Path(self.root)
        try:
            drive = drive_files.public(drive_files.found_in(root))
            code = drive_files.desktop_code(root / "desktop")
        except UserError as error:
            sys.exit(f"pentimer: {error}")
        for name in ("LICENSE", drive_files.FONT_LICENCE):
            drive[name] = (root / name).read_bytes()
        files = {DRIVE_IN[self.target_name] + name: data for name, data in drive.items()}
        files |= {CODE_IN[self.target_name] + name: data for name, data in code.items()}
        for number, (name, data) in enumerate(files.items()):
            copy = Path(self.copies.name, str(number))
            copy.write_bytes(data)
            build_data["force_include"][str(copy)] = name

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.copies.cleanup()
