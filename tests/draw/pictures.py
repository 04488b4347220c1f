"""Reads the PNG and GIF files that `carom render` writes, with no help from their writers."""

import struct
import zlib


class Picture:
    def __init__(self, width, height, rgb):
        self.size = (width, height)
        self.rgb = bytes(rgb)

    def at(self, x, y):
        start = 3 * (y * self.size[0] + x)
        return "#" + self.rgb[start:start + 3].hex()


def _predict(kind, left, up, corner):
    if kind == 4:
        guess = left + up - corner
        return min((left, up, corner), key=lambda value: abs(guess - value))
    return (0, left, up, (left + up) // 2)[kind]


def png_size(data):
    assert data.startswith(b"\x89PNG\r\n\x1a\n") and data[-8:-4] == b"IEND"
    return struct.unpack(">II", data[16:24])


def read_png(data):
    width, height = png_size(data)
    assert data[24:26] == b"\x08\x02", "not 8-bit RGB"
    at, packed = 8, b""
    while at < len(data):
        length, name = struct.unpack(">I4s", data[at:at + 8])
        packed += data[at + 8:at + 8 + length] if name == b"IDAT" else b""
        at += length + 12

    raw, pitch = zlib.decompress(packed), 3 * width + 1
    rgb, above = bytearray(), bytes(pitch + 2)
    for start in range(0, len(raw), pitch):
        row = bytearray(3) + raw[start + 1:start + pitch]
        for i in range(3, len(row)):
            row[i] = (row[i] + _predict(raw[start], row[i - 3], above[i], above[i - 3])) % 256
        rgb += row[3:]
        above = row
    return Picture(width, height, rgb)


def _unpack_lzw(least_bits, data):
    clear, stream = 1 << least_bits, int.from_bytes(data, "little")
    table, previous, out = [], b"", bytearray()
    while True:
        bits = min(max(len(table), clear).bit_length(), 12)
        code, stream = stream % (1 << bits), stream >> bits
        if code == clear:
            table, previous = [bytes([i % 256]) for i in range(clear + 2)], b""
        elif code == clear + 1:
            return out
        else:
            entry = table[code] if code < len(table) else previous + previous[:1]
            table += [previous + entry[:1]] if previous else []
            out += entry
            previous = entry


def _read_blocks(data, at):
    joined = b""
    while data[at]:
        joined += data[at + 1:at + 1 + data[at]]
        at += 1 + data[at]
    return joined, at + 1


def read_gif(data):
    """Each frame as a player shows it, and each delay in hundredths of a second."""
    assert data.startswith(b"GIF89a") and b"NETSCAPE2.0" in data
    width, height, flags = struct.unpack("<HHB", data[6:11])
    at = 13 + (6 << (flags & 7))
    colors, rgb = data[13:at], bytearray(3 * width * height)
    frames, delays, clear = [], [], None
    while data[at] != 0x3B:
        if data[at] == 0x21:
            label, (body, at) = data[at + 1], _read_blocks(data, at + 2)
            if label == 0xF9:
                delays.append(int.from_bytes(body[1:3], "little"))
                clear = body[3] if body[0] & 1 else None
            continue
        left, top, across = struct.unpack("<HHH", data[at + 1:at + 7])
        least_bits, (body, at) = data[at + 10], _read_blocks(data, at + 11)
        for i, index in enumerate(_unpack_lzw(least_bits, body)):
            if index != clear:
                start = 3 * ((top + i // across) * width + left + i % across)
                rgb[start:start + 3] = colors[3 * index:3 * index + 3]
        frames.append(Picture(width, height, rgb))
    return frames, delays
