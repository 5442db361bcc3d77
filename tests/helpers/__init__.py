"""What the tests share: a device to work, stories to play on it, and ways to measure it."""

import pentimer_desktop  # noqa: F401  # which puts the firmware on the path
