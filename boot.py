"""USB set-up: the timer is a drive and a console, not a keyboard or an instrument."""

# Print nothing here: new output makes the board write to its drive, and start a second later.

import usb_hid
import usb_midi

usb_hid.disable()
usb_midi.disable()
