"""Pen Timer: builds the device and the application, and runs the loop."""

import time

from pentimer.loading import claim_heap, forget, read_settings

# These come first: a collection follows each import, and is quick while little is loaded.
heap = claim_heap()
settings = read_settings("settings.toml")

from hardware.wiring import connect  # noqa: E402

device = connect(settings)
del connect
forget("hardware")  # so that only the code of the parts that are fitted stays in memory

# Innermost first, since a collection takes twice as long from deep inside other imports.
from pentimer.screens import base, question, ready, play  # noqa: E402, F401, I001
from pentimer.loop import Loop  # noqa: E402

loop = Loop(device, settings)

if __name__ == "__main__":  # whoever imports this file steps the loop themselves
    try:
        while True:
            time.sleep(loop.step())
    finally:
        loop.end()
