"""Pen Timer on a desktop: the virtual Pico, scripts, the browser page and deploying."""

import sys
from pathlib import Path

# A wheel carries the drive's files inside this package; a checkout has them at its top.
_PACKAGE = Path(__file__).resolve().parent
FIRMWARE = _PACKAGE / "drive" if (_PACKAGE / "drive/code.py").exists() else _PACKAGE.parents[1]

# The desktop shares the firmware's font and its reader of settings.
sys.path.append(str(FIRMWARE / "lib"))


class UserError(Exception):
    """Something that the user can put right. It is shown as its message, with no traceback."""
