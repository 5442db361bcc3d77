"""Runs a deployed drive on MicroPython, against recorded inputs. It runs on MicroPython.

micropython run.py MODEL_FOLDER BUILT_IN_FOLDER [INPUTS [meter]], in the drive's folder.
An input is a line `time kind value`. It prints the console, and its own findings after `@`.
With no inputs it prints only what the model takes of the heap.
"""

import gc
import sys

sys.path[:] = [sys.path[0], sys.argv[1], sys.argv[2]]

import binascii  # noqa: E402

from pico import stand_ins  # noqa: E402
from pico.board import Pico  # noqa: E402
from pico.flash import Flash, PowerCut  # noqa: E402


class Finished(BaseException):
    pass


class Replay:
    """Reads the inputs a line at a time, so that they take none of the heap."""

    def __init__(self, pico, path):
        self.pico, self.file = pico, open(path)  # noqa: SIM115
        pico.pause = self.due
        self.read()

    def read(self):
        when, self.kind, value = self.file.readline().split()
        self.pico.pause_at, self.value = int(when), int(value)

    def due(self):
        pico = self.pico
        while pico.now >= pico.pause_at:
            kind, value = self.kind, self.value
            if kind == "end":
                pico.halt(Finished())
                raise Finished
            self.read()
            if kind == "cut":
                if value:  # which numbers the flash to go on with
                    with open(f"{sys.argv[3]}.{value}", "rb") as image:
                        image.readinto(pico.flash.data)
                pico.halt(PowerCut())
                raise PowerCut
            if kind == "heap":
                gc.collect()
                print("@heap", gc.mem_alloc() - MODEL)
            elif kind == "garbage":
                print("@garbage", meter.passes, meter.bytes)
                meter.passes = meter.bytes = 0
            else:
                pico.schedule(0, int(kind), value)


class Meter:
    """Counts what the firmware's own code allocates: all but the libraries and the model."""

    def __init__(self):
        self.passes = self.bytes = self.mark = 0

    def stop(self):
        self.bytes += gc.mem_alloc() - self.mark

    def start(self):
        self.mark = gc.mem_alloc()

    def attach(self, modules):
        import neopixel

        sleep, collect = modules["time"].sleep, modules["gc"].collect
        send, show = stand_ins.I2C.send, neopixel.NeoPixel.show
        set_pixel = neopixel.NeoPixel.__setitem__

        def aside(function, a=None, b=None, c=None, d=None, e=None, count=0):
            self.stop()
            function(*(a, b, c, d, e)[:count])
            if gc.mem_free() < 100_000:
                gc.collect()
            self.start()

        def count_pass(seconds):
            self.passes += 1
            sleep(seconds)

        modules["time"].sleep = lambda seconds: aside(count_pass, seconds, count=1)
        modules["gc"].collect = lambda: aside(collect)
        stand_ins.I2C.send = lambda a, b, c, d, e: aside(send, a, b, c, d, e, 5)
        neopixel.NeoPixel.show = lambda a: aside(show, a, count=1)
        neopixel.NeoPixel.__setitem__ = lambda a, b, c: aside(set_pixel, a, b, c, count=3)
        self.start()


pico, meter = Pico(Flash()), Meter()
stand_ins.install(pico)
import adafruit_bus_device.i2c_device  # noqa: E402
import adafruit_bus_device.spi_device  # noqa: E402, F401
import adafruit_pixelbuf  # noqa: E402, F401

# The table of names grows by 28 kB in one piece near the 2,560th, which only the model's own 530
# make the firmware reach. So the model pays for that piece now. The two before it, which take
# 21 kB, are still charged to the firmware.
for number in range(2080):
    hasattr(gc, f"_{number}")
    if not number % 100:
        gc.collect()  # or what they leave behind would scatter the names over the heap
gc.collect()
MODEL = gc.mem_alloc() - 21_000
print("@model", MODEL)
sys.path[:] = ["", "lib"]
if len(sys.argv) > 3:
    Replay(pico, sys.argv[3])
try:
    while len(sys.argv) > 3:
        try:
            for program in ("boot.py", "code.py"):
                modules = stand_ins.install(pico)
                gc.collect()
                if program == "code.py" and "meter" in sys.argv:
                    meter.attach(modules)
                with open(program) as file:
                    exec(file.read(), {"__name__": "__main__"})
            raise RuntimeError("code.py ended")
        except PowerCut:
            pico.power_on()
except Finished:
    print("@screen", binascii.crc32(pico.panel.picture()))
