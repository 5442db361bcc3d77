"""Knows every file that a release shipped. Any other file may be an owner's work.

A manifest cannot settle that: a checkout, or a wheel built from one, deploys its owner's games
and edits among ours. desktop/tools/record_release.py adds each release to releases.json.
"""

import hashlib
import json
from functools import cache
from pathlib import Path

from ..public_settings import SETTINGS
from .drives import fat_name
from .source import EXAMPLE

RECORD = Path(__file__).with_name("releases.json")


def checksum(data: bytes) -> str:
    """Line endings do not count: git changes them on Windows, and that is nobody's work."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]


@cache
def shipped() -> dict[str, list[str]]:
    """The checksums of each file in all releases, by its `fat_name`."""
    record: dict[str, list[str]] = json.loads(RECORD.read_bytes())
    return record


def is_shipped(name: str, data: bytes) -> bool:
    name = fat_name(name)
    return checksum(data) in shipped().get(SETTINGS if name == EXAMPLE else name, ())
