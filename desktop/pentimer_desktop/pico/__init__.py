"""The model of a Pico and the parts wired to it, in Python that MicroPython also runs."""
