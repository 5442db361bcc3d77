"""The one rule for code that is large and rarely wanted, since the heap is small.

`load` it, and then import what you need of it. The app unloads it once the table is back at the
timer or the game.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pentimer.settings import Settings

_loaded: list[str] = []


def claim_heap() -> list[None]:
    """Take most of the free memory in one piece, which lasts as long as the list that is returned.

    Left alone, CircuitPython adds to its heap only when a collection frees too little, so it may
    run nearly full, and collect in the middle of a clock. What is left stays in one piece, for
    an erase, or for the 8 kB more that CircuitPython takes once it has met 1,260 names.
    """
    size: int = gc.mem_free() * 7 // 8  # type: ignore[attr-defined]
    try:
        claim = [None] * 64 * (size // 256)  # four bytes each, and quicker to fill in rows
    except MemoryError:
        return []
    claim.clear()  # which keeps the first block,
    claim.extend([None] * 16)  # and a piece with only its first in use is taken for empty
    return claim


def load(*names: str) -> Iterator[None]:
    """Import these modules of ours, one a pass, so that the button never goes unread for long."""
    for name in names:
        name = "pentimer." + name
        if name not in sys.modules:
            yield
            __import__(name)
            _loaded.append(name)
    yield


def unload(ending: str = "") -> None:
    """All, or those whose names end so. Their memory is free once nothing uses them."""
    for name in list(_loaded):
        if name.endswith(ending):
            package, _, child = name.rpartition(".")
            delattr(sys.modules[package], child)
            del sys.modules[name]
            _loaded.remove(name)


def forget(folder: str) -> None:
    """The same for whatever was imported from one of the drive's own folders."""
    inside = folder + "."
    for name in list(sys.modules):
        if name == folder or name.startswith(inside):
            del sys.modules[name]


def read_settings(path: str) -> Settings:
    list(load("settings.syntax", "settings.keys", "settings.reader"))  # no button is watched yet
    from pentimer.settings.reader import read

    unload()
    return read(path)
