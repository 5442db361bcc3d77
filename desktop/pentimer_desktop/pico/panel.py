"""An SSD1306, rebuilt from the bytes on its bus."""

from __future__ import annotations

ADDRESS = 0x3C
# The commands that take arguments, and how many.
ARGUMENTS = {0x20: 1, 0x21: 2, 0x22: 2, 0x81: 1, 0x8D: 1, 0xA8: 1, 0xAD: 1}
ARGUMENTS.update({0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1})


class Panel:
    """Its memory is 8 pages of 128 columns, with a column's top pixel in bit 0."""

    def __init__(self) -> None:
        self.memory = bytearray(1024)
        self.on = self._pump = self._horizontal = False
        self._command: list[int] = []
        self._left, self._right, self._top, self._bottom = 0, 127, 0, 7
        self._x = self._page = 0

    def picture(self) -> bytes:
        return bytes(self.memory) if self.on and self._pump else bytes(1024)

    def receive(self, message: bytes) -> None:
        """One I2C transaction. A control byte governs the rest, or one byte if bit 7 is set."""
        while len(message) > 1:
            control, end = message[0], 2 if message[0] & 0x80 else len(message)
            if control & 0x40:
                self._store(message[1:end])
            else:
                for byte in message[1:end]:
                    self._command.append(byte)
                    if len(self._command) > ARGUMENTS.get(self._command[0], 0):
                        self._obey(self._command)
                        self._command = []
            message = message[end:]

    def _store(self, columns: bytes) -> None:
        while columns:
            count = max(1, min(len(columns), self._right + 1 - self._x))
            at = self._page * 128 + self._x
            self.memory[at : at + count] = columns[:count]
            columns = columns[count:]
            self._x += count
            if self._x > self._right:
                self._x = self._left
                if self._horizontal:
                    self._page = self._top if self._page >= self._bottom else self._page + 1

    def _obey(self, command: list[int]) -> None:
        code = command[0]
        if code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif code == 0x8D:
            self._pump = bool(command[1] & 4)
        elif code == 0x20:
            self._horizontal = command[1] & 3 == 0
        elif code == 0x21 and self._horizontal:
            self._x = self._left = command[1] & 127
            self._right = command[2] & 127
        elif code == 0x22 and self._horizontal:
            self._page = self._top = command[1] & 7
            self._bottom = command[2] & 7
