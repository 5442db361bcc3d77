"""The pin map. The wiring diagram and the pin table in the docs are made from this file."""

import board

BUTTON = board.GP2
SDA = board.GP4
SCL = board.GP5
DIAL_A = board.GP6  # A and B must be neighbours
DIAL_B = board.GP7
DIAL_PUSH = board.GP8
BUZZER = board.GP10  # its pitch changes, so it cannot share a PWM slice with the servo
SERVO = board.GP14
RING = board.GP16
