"""Pen Timer: builds the device and the application, and runs the loop."""

import time

from pentimer.loading import claim_heap, keep_loaded, read_settings

heap = claim_heap()  # while it is still in one piece

from hardware.wiring import connect  # noqa: E402
from pentimer.loop import Loop  # noqa: E402

keep_loaded()
settings = read_settings("settings.toml")
loop = Loop(connect(settings), settings)

if __name__ == "__main__":  # whoever imports this file steps the loop themselves
    try:
        while True:
            time.sleep(loop.step())
    finally:
        loop.end()
