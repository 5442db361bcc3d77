"""The one rule for code that is large and rarely wanted, since the heap is small.

Import it inside the function that needs it, or ask for its screen with `Open`. The app unloads it
as the table goes on to another such screen, or back to the game.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.settings import Settings

_OURS = ("pentimer", "hardware", "games")
_kept = {"pentimer", "pentimer.loading", "pentimer.accents"}


def claim_heap() -> list[None]:
    """Take the free memory in one piece, which lasts as long as the list that is returned.

    Left alone, CircuitPython adds to its heap only when a collection frees too little, so it may
    run nearly full, and collect in the middle of a clock.
    """
    for size in range(gc.mem_free() * 31 // 32, 0, -2000):  # type: ignore[attr-defined]
        try:
            claim = [None] * 64 * (size // 256)  # four bytes each, and quicker to fill in rows
        except MemoryError:
            continue
        claim.clear()  # which keeps the first block,
        claim.extend([None] * 16)  # and a piece with only its first in use is taken for empty
        return claim
    return []


def keep_loaded() -> None:
    """Whatever has been imported by now stays."""
    _kept.update(sys.modules)
    if __file__.endswith(".mpy"):  # source has met that many names already
        _grow_names()


def _grow_names() -> None:
    """At its 1,260th name, which comes soon, CircuitPython needs 8 kB in one piece.

    Later it may not find them: on the emulated chip, a saved Duplik then failed to open. So meet
    new names until it has taken them. Each character that `chr` makes is one.
    """
    free: int = gc.mem_free()  # type: ignore[attr-defined]
    for first in range(0x4E00, 0x4E00 + 600, 40):
        for code in range(first, first + 40):
            chr(code)
        if gc.mem_free() < free - 7000:  # type: ignore[attr-defined]
            return


def unload(folder: str = "") -> None:
    """The rest of our modules, or of one folder's. Their memory is free once nothing uses them."""
    for name in sorted([name for name in sys.modules if name not in _kept], reverse=True):
        package, _, child = name.rpartition(".")
        if name.partition(".")[0] in ((folder,) if folder else _OURS):
            del sys.modules[name]
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)


def screen_module(name: str) -> Any:
    """Imported from here, which has few names, the collection that follows takes half as long."""
    __import__("pentimer.screens." + name)
    return sys.modules["pentimer.screens." + name]


def read_settings(path: str) -> Settings:
    from pentimer.settings import keys, reader, syntax

    settings = reader.read(path)
    unload()
    for module in (keys, reader, syntax):  # on the emulated chip, a stray pointer kept their 13 kB
        module.__dict__.clear()
    return settings
