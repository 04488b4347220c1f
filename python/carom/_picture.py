"""Pictures of worlds."""

import struct
import zlib
from typing import Final

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native
from ._scenario import Path, encode_path

# Those of CaromShow that need no memory of earlier ticks.
OVERLAYS: Final = {"health": 1 << 0, "score": 1 << 2, "paths": 1 << 3, "ranges": 1 << 5,
                   "names": 1 << 6, "tick": 1 << 8}


def png_chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


class Picture:
    """What `World.picture` gives. A notebook shows it, and NumPy and Matplotlib take it."""

    pixels: NDArray[np.uint8]
    """Red, green and blue, of shape (height, width, 3)."""

    def __init__(self, pixels: NDArray[np.uint8]) -> None:
        self.pixels = pixels

    def png(self) -> bytes:
        """The picture as the contents of a PNG file."""
        height, width, _ = self.pixels.shape
        unfiltered_rows = np.pad(self.pixels.reshape(height, -1), ((0, 0), (1, 0)))
        return (b"\x89PNG\r\n\x1a\n"
                + png_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
                + png_chunk(b"IDAT", zlib.compress(unfiltered_rows.tobytes()))
                + png_chunk(b"IEND", b""))

    def save(self, path: Path) -> None:
        """Writes a PNG file, whole or not at all."""
        _native.write_file(encode_path(path), self.png())

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> NDArray[np.generic]:
        return self.pixels.astype(dtype or np.uint8, copy=bool(copy))

    def _repr_png_(self) -> bytes:
        return self.png()

    def __repr__(self) -> str:
        return f"<carom.Picture {self.pixels.shape[1]} by {self.pixels.shape[0]}>"


def make_picture(packed: bytearray, width: int) -> Picture:
    words = np.frombuffer(packed, np.uint32).astype(">u4")
    return Picture(words.view(np.uint8).reshape(-1, width, 4)[..., 1:].copy())
