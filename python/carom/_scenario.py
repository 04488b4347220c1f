"""Loading scenarios."""

import json
import math
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np

from . import _native
from ._arrays import listed
from ._errors import ArgumentError
from ._records import Point

Path: TypeAlias = str | os.PathLike[str]
Settings: TypeAlias = Mapping[str, Any] | Iterable[str]


def encode_path(path: Path) -> bytes:
    try:
        return os.fsencode(path)
    except (TypeError, ValueError) as error:
        raise ArgumentError(f"that is not a path: {error}") from None


def plain(value: Any) -> Any:
    """A value as JSON can hold it."""
    if isinstance(value, (np.ndarray, np.generic)):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, float) and math.isinf(value):
        return "infinite" if value > 0 else "-infinite"
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def to_json(value: Any, indent: int | None = None) -> str:
    try:
        return json.dumps(plain(value), indent=indent, allow_nan=False, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise ArgumentError(f"a scenario cannot hold that: {error}") from None


def encode_settings(settings: Settings) -> tuple[bytes, ...]:
    if isinstance(settings, Mapping):
        settings = [f"{path}={to_json(value)}" for path, value in settings.items()]
    return tuple(str(setting).encode(errors="surrogatepass") for setting in listed(settings))


def encode_folders(folders: Path | Iterable[Path]) -> tuple[bytes, ...]:
    return tuple(map(encode_path, listed(folders)))


class Scenario:
    """A loaded file, which never changes. Any number of worlds, on any threads, may share one.

    Make one with `load`, `parse` or `from_dict`. Each takes `settings` to lay over the file, as
    `carom run --set` does: `{"types.bat.health": 3}`, or `["types.bat.health=3"]`. Folders in
    `plugin_path` are searched for plugins before the usual ones.
    """

    name: str
    ticks: int
    """Its last tick."""
    size: Point
    """Zeros, if it is unbounded."""
    seed: int
    rate: float
    """Ticks a second."""
    types: list[str]
    keys: list[str]
    """Those that its rules listen to, as are `axes`."""
    axes: list[str]
    warnings: list[str]
    """What loading found doubtful."""

    def __init__(self, native: _native.Scenario) -> None:
        if not isinstance(native, _native.Scenario):
            raise ArgumentError("make a Scenario with Scenario.load(), parse() or from_dict()")
        self._native = native
        (self.name, self.ticks, self.size, self.seed, self.rate, self.types, self.keys, self.axes,
         self.warnings) = native.info()
        self._type_names = np.array(["", *self.types])

    @classmethod
    def load(cls, path: Path, *, settings: Settings = (),
             plugin_path: Path | Iterable[Path] = ()) -> "Scenario":
        """Loads a YAML or JSON file."""
        return cls(_native.Scenario(encode_path(path), None, encode_settings(settings),
                                    encode_folders(plugin_path)))

    @classmethod
    def parse(cls, text: str | bytes, *, name: Path = "<text>", settings: Settings = (),
              plugin_path: Path | Iterable[Path] = ()) -> "Scenario":
        """Loads text. `name` stands for its file: includes, maps and Lua are found beside it."""
        if not isinstance(text, (str, bytes)):
            raise ArgumentError(f"expected a scenario's text, not {type(text).__name__}")
        return cls(_native.Scenario(encode_path(name), text, encode_settings(settings),
                                    encode_folders(plugin_path)))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], *, name: Path = "<dict>", settings: Settings = (),
                  plugin_path: Path | Iterable[Path] = ()) -> "Scenario":
        """Loads what a file would hold, as dicts, lists, tuples, arrays, text and numbers."""
        return cls.parse(to_json(data, indent=1), name=name, settings=settings,
                         plugin_path=plugin_path)

    def __repr__(self) -> str:
        return f"<carom.Scenario {self.name!r}>"
