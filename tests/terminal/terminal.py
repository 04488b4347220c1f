"""A pseudo-terminal that understands just what `carom watch` should send, and nothing else."""

import codecs
import fcntl
import os
import re
import select
import struct
import termios
import unicodedata

CODE = re.compile(r"\x1b\[([?<>]?)([0-9;]*)([a-zA-Z])")
HALF_A_CODE = re.compile(r"\x1b(\[[?<>]?[0-9;]*)?\Z")
USUAL_MODES = {"1049": False, "25": True, "7": True}


class Terminal:
    def __init__(self, columns, rows):
        self.outside, self.inside = os.openpty()
        self.first_settings = termios.tcgetattr(self.inside)
        self.decoder = codecs.getincrementaldecoder("utf-8")()
        self.received = self.pending = self.left_behind = self.pen = ""
        self.modes = dict(USUAL_MODES)
        self.answer = ""  # to a query about key-ups
        self.keyboard_levels = self.x = self.y = 0
        self.resize(columns, rows)

    def close(self):
        os.close(self.outside)
        os.close(self.inside)

    def resize(self, columns, rows):
        self.columns, self.rows, self.cells = columns, rows, {}
        fcntl.ioctl(self.outside, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def type(self, keys):
        os.write(self.outside, keys.encode())

    def _obey(self, private, numbers, command):
        if command == "H":
            self.y, self.x = (int(number) - 1 for number in numbers.split(";"))
        elif command == "m":
            self.pen = numbers
        elif command in "hl" and numbers in self.modes:
            self.modes[numbers] = command == "h"
        elif command == "u" and private == "?" and self.answer:
            self.type(self.answer)
        elif command == "u":
            self.keyboard_levels += {">": 1, "<": -1, "?": 0}[private]
        else:
            raise AssertionError(f"an unexpected code: {private}{numbers}{command}")

    def _put(self, character):
        if not self.modes["1049"]:
            assert character != "\x1b", "an unexpected escape"
            self.left_behind += character
            return
        assert unicodedata.category(character) != "Cc", f"a control character: {character!r}"
        self.cells[self.x, self.y] = (character, self.pen)
        self.x += 1
        if unicodedata.east_asian_width(character) == "W":
            self.cells[self.x, self.y] = ("", self.pen)
            self.x += 1

    def update(self):
        """Takes in what has been sent."""
        while select.select([self.outside], [], [], 0)[0]:
            text = self.decoder.decode(os.read(self.outside, 65536))
            self.received += text
            text, at = self.pending + text, 0
            while at < len(text) and not HALF_A_CODE.match(text, at):
                if code := CODE.match(text, at):
                    self._obey(*code.groups())
                else:
                    self._put(text[at])
                at = code.end() if code else at + 1
            self.pending = text[at:]

    def lines(self):
        self.update()
        return ["".join(self.cells.get((x, y), " ")[0] for x in range(self.columns))
                for y in range(self.rows)]

    def is_full(self):
        """Whether every cell has been written since the last resize, and nothing beyond them."""
        self.update()
        return set(self.cells) == {(x, y) for x in range(self.columns) for y in range(self.rows)}

    def cells_in(self, pen):
        self.update()
        return [at for at, (text, its) in self.cells.items() if its == pen and text != " "]

    def is_restored(self):
        self.update()
        return (self.modes == USUAL_MODES and self.keyboard_levels == 0 and self.pen in ("", "0")
                and termios.tcgetattr(self.inside) == self.first_settings)
