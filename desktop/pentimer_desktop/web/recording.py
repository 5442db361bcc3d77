"""Writes down what was played, as a script for `pentimer run`."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from urllib.parse import quote

from ..simulator import SECOND

FILE_NAME = "pentimer-script.txt"


class Recording:
    """Every edge stays as it was played: a `press` would have a length of its own."""

    def __init__(self, flash: bytes, options: Sequence[str]) -> None:
        """`options` are those that `pentimer run` needs to make the same device."""
        quoted = subprocess.list2cmdline if os.name == "nt" else shlex.join
        command = quoted(["pentimer", "run", FILE_NAME, *options])
        heading = f"Played in the browser. Replay it with: {command}"
        self._lines = [f"# {line}" for line in heading.splitlines()]
        if saved := flash.rstrip(b"\xff"):
            self._lines.append(f"saved-game {saved.hex()}")

    def note_files(self, checksums: dict[str, int]) -> None:
        """Those on which the rest is played."""
        pairs = [f"{quote(name)}={checksum:08x}" for name, checksum in checksums.items()]
        self._lines.append(" ".join(["recorded-on", *pairs]))

    def add(self, moment: int, action: str) -> None:
        self._lines += [_at(moment), action]

    def script(self, now: int) -> str:
        # The last wait lets the last action take effect.
        return "\n".join([*self._lines, _at(now + SECOND // 10), ""])


def _at(moment: int) -> str:
    seconds, us = divmod(moment, SECOND)
    return f"at {seconds}.{us:06}".rstrip("0").rstrip(".")
