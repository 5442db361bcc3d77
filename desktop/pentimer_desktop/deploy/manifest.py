"""The list that deploys keep on a drive: what they wrote, and from which checkout."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..public_settings import SETTINGS
from .drives import Drive, fat_name
from .releases import checksum

MANIFEST = "lib/pentimer/deployed.json"
FORMAT = 2  # the first release wrote {path: [checksums]}


class Entry(NamedTuple):
    checksum: str
    checkout: str  # empty if it came from a wheel, or nobody knows


@dataclass
class Manifest:
    """Every path in it is a `fat_name`."""

    files: dict[str, Entry] = field(default_factory=dict)
    unfinished: set[str] = field(default_factory=set)  # were about to be written

    @classmethod
    def read(cls, drive: Drive) -> "Manifest":
        """The drive's own, less anything that points off it. A damaged one lists nothing."""
        try:
            listed = json.loads(drive.read(MANIFEST))
            if "format" not in listed:
                listed = _from_format_1(listed)
            files = {fat_name(name): Entry(*entry) for name, entry in listed["files"].items()}
            return cls(
                {name: entry for name, entry in files.items() if drive.encloses(name)},
                {fat_name(name) for name in listed["unfinished"]},
            )
        except (OSError, ValueError, AttributeError, TypeError, KeyError):
            return cls()

    def note(self, name: str, data: bytes, checkout: str) -> None:
        """Record that the drive has this file. A wheel takes no credit for a checkout's."""
        name, entry = fat_name(name), Entry(checksum(data), checkout)
        known = name in self.files and self.files[name].checksum == entry.checksum
        if name != SETTINGS and (checkout or not known):
            self.files[name] = entry

    def came_from(self, checkout: str, name: str, data: bytes) -> bool:
        """Whether this checkout wrote the file, and nobody has changed it on the drive since."""
        return bool(checkout) and self.files.get(fat_name(name)) == (checksum(data), checkout)

    def __bytes__(self) -> bytes:
        listed = {"format": FORMAT, "files": self.files, "unfinished": sorted(self.unfinished)}
        return json.dumps(listed, sort_keys=True).encode()


def _from_format_1(listed: dict[str, list[str]]) -> dict[str, Any]:
    return {
        "files": dict.fromkeys(listed, ("", "")),
        "unfinished": [name for name, checksums in listed.items() if "unfinished" in checksums],
    }
