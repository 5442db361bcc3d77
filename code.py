"""Pen Timer: builds the device and the application, and runs the loop."""

import time

from pentimer.loading import claim_heap, keep_loaded, read_settings, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device
    from pentimer.loop import Loop


def wire() -> "Device":
    from hardware.wiring import connect

    unload()  # so that only the code of the parts that are fitted stays in memory
    return connect(settings)


def start(device: "Device") -> "Loop":
    from pentimer.loop import Loop

    keep_loaded()
    return Loop(device, settings)


heap = claim_heap()
settings = read_settings("settings.toml")
loop = start(wire())

if __name__ == "__main__":  # whoever imports this file steps the loop themselves
    try:
        while True:
            time.sleep(loop.step())
    finally:
        loop.end()
