"""Worlds: making one, stepping it, its input and events, and going back in time."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, Literal, NoReturn, overload

from numpy.typing import ArrayLike

from . import _native
from ._arrays import listed
from ._errors import ArgumentError, check_choice
from ._objects import One
from ._picture import OVERLAYS, Picture, make_picture
from ._queries import Queries
from ._records import Event, Point, make_event
from ._scenario import Path, Scenario, Settings, encode_path

ENDLESS: Final = 2**63 - 1
"""For `ticks`: a run with no last tick."""

EVENT_KINDS: Final = tuple(_native.EVENT_KINDS)
"""Every kind of event."""


def bits_of(noun: str, words: str | Iterable[str], bits: Mapping[str, int]) -> int:
    return sum({bits[check_choice(noun, word, bits)] for word in listed(words)})


class Snapshot:
    """A frozen copy of a world's state, in memory. Make one with `World.snapshot`."""

    tick: int
    size: int
    """About how many bytes it holds."""

    def __init__(self, native: _native.Snapshot) -> None:
        self._native = native
        self.tick, self.size = native.info()

    def __repr__(self) -> str:
        return f"<carom.Snapshot of tick {self.tick}>"


class World(Queries):
    """One run of a scenario.

    Methods about many objects take `who`: a selector (a type, a tag, a name or "any"), for its
    living objects in id order; a list or array of ids; or one id. Their values are a row for each,
    or one for all. The dead in a list read as NaN, and changes pass over them and return how many
    they did not. A change with any bad row is refused whole.

    Any threads may use a world. Each call waits for the one before.
    """

    def __init__(self, scenario: Scenario, *, seed: int | None = None, ticks: int | None = None,
                 record: str | Iterable[str] = (), threads: int | None = None,
                 max_objects: int | None = None, max_contacts: int | None = None,
                 max_memory: int | None = None) -> None:
        """Starts a run, and adds its first objects as tick 0.

        `seed` and `ticks` replace the scenario's. `record` is as for the method, from tick 0 on.
        The rest are as for `configure`.
        """
        if not isinstance(scenario, Scenario):
            raise ArgumentError("expected a Scenario; for a file, call World.load()")
        self._scenario = scenario
        self._native = _native.World(scenario._native, scenario.seed if seed is None else seed)
        self._has_recorded = False
        self.configure(ticks=ticks, threads=threads, max_objects=max_objects,
                       max_contacts=max_contacts, max_memory=max_memory)
        self._record(record)
        self._native.step(0)

    @classmethod
    def load(cls, path: Path, *, settings: Settings = (), plugin_path: Path | Iterable[Path] = (),
             **options: Any) -> "World":
        """Starts a run of a file. See `Scenario`, and `World` for the options, such as `seed`."""
        return cls(Scenario.load(path, settings=settings, plugin_path=plugin_path), **options)

    @classmethod
    def parse(cls, text: str | bytes, *, name: Path = "<text>", settings: Settings = (),
              plugin_path: Path | Iterable[Path] = (), **options: Any) -> "World":
        """The same as `load`, from text."""
        return cls(Scenario.parse(text, name=name, settings=settings, plugin_path=plugin_path),
                   **options)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], *, name: Path = "<dict>", settings: Settings = (),
                  plugin_path: Path | Iterable[Path] = (), **options: Any) -> "World":
        """The same as `load`, from a dict."""
        return cls(Scenario.from_dict(data, name=name, settings=settings, plugin_path=plugin_path),
                   **options)

    def configure(self, *, ticks: int | None = None, threads: int | None = None,
                  max_objects: int | None = None, max_contacts: int | None = None,
                  max_memory: int | None = None) -> None:
        """Changes those that are given: the last tick, the most threads to use, and the limits.

        `max_memory` is in bytes. No result depends on the threads.
        """
        given = {"ticks": ticks, "threads": threads, "max_objects": max_objects,
                 "max_contacts": max_contacts, "max_memory": max_memory}
        for name, value in given.items():
            if value is not None:
                self._native.configure(name, value)

    def close(self) -> None:
        """Frees the world now, as the end of a `with` does. Any later use raises `Error`."""
        self._native.close()

    def __enter__(self) -> "World":
        return self

    def __exit__(self, *_: Any) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise ArgumentError("a world cannot be copied or pickled: use snapshot() or save()")

    def __repr__(self) -> str:
        try:
            state = f"at tick {self.tick}, with {self.count()} objects"
        except ArgumentError:
            state = "closed"
        return f"<carom.World {self._scenario.name!r}, {state}>"

    # ---- Running

    def step(self, ticks: int = 1) -> int:
        """Plays ticks and returns how many, which is fewer if the run ends, and 0 once it has.

        Other Python threads run meanwhile. Between ticks they may use the world, and Ctrl-C may
        interrupt. If a limit or a plugin stops the run, that is raised.
        """
        return self._native.step(ticks)

    def run(self) -> str | None:
        """Plays to the end, and returns the outcome."""
        self._native.step(ENDLESS)
        return self.outcome

    @property
    def scenario(self) -> Scenario:
        """What it plays."""
        return self._scenario

    @property
    def tick(self) -> int:
        """The last tick that was played; 0 before the first."""
        return self._native.progress()[0]

    @property
    def is_over(self) -> bool:
        """Whether it has played its last tick, has an outcome, or was stopped."""
        return self._native.progress()[1]

    @property
    def outcome(self) -> str | None:
        """The outcome of the `until` that ended the run."""
        return self._native.progress()[2]

    @property
    def hash(self) -> str:
        """A hash of the whole state, as `carom run --json` prints it."""
        return f"{self._native.hash():016x}"

    @property
    def memory(self) -> int:
        """About how many bytes it needs, as `max_memory` counts them."""
        return self._native.memory()

    @property
    def counters(self) -> dict[str, float]:
        """The present value of each counter."""
        return self._native.counters()

    @property
    def measures(self) -> dict[str, float]:
        """The present value of each measure, or with no `measure` each count and counter."""
        return self._native.measures()

    def add(self, counter: str, amount: float = 1) -> None:
        """Adds to a counter."""
        self._native.add(counter, amount)

    # ---- Input

    def press(self, key: str) -> None:
        """Presses a key in the next tick. It stays down until it is released."""
        self._native.set_key(key, True)

    def release(self, key: str) -> None:
        """Releases a key, or lets go of an axis, in the next tick."""
        self._native.set_key(key, False)

    def is_held(self, key: str) -> bool:
        """Whether a key is down."""
        return self._native.is_held(key)

    def set_axis(self, axis: str, value: ArrayLike) -> None:
        """Moves a stick or a pointer to (x, y) in the next tick. It stays there."""
        self._native.set_axis(axis, value)

    def axis(self, axis: str) -> Point:
        """Where a stick or a pointer is."""
        return self._native.axis(axis)

    # ---- Events

    def _record(self, kinds: str | Iterable[str]) -> None:
        bits = bits_of("kind of event", kinds, _native.EVENT_KINDS)
        self._native.record(bits)
        self._has_recorded |= bits != 0

    def record(self, *kinds: str) -> None:
        """From now on, keeps the events of these kinds, and no others, until they are taken."""
        self._record(kinds)

    def events(self) -> list[Event]:
        """Takes the recorded events, oldest first."""
        if not self._has_recorded:
            raise ArgumentError('no events are recorded: first call, say, record("hit", "death")')
        return [make_event(values) for values in self._native.events()]

    @property
    def event_totals(self) -> dict[str, int]:
        """How many events of each kind there have been, recorded or not."""
        return self._native.event_totals()

    # ---- Snapshots and saves

    def snapshot(self) -> Snapshot:
        """A copy of the whole state, which shares with the last whatever has not changed."""
        return Snapshot(self._native.snapshot())

    def restore(self, snapshot: Snapshot) -> None:
        """Goes to a snapshot of any world of the same `Scenario`, and drops untaken events."""
        if not isinstance(snapshot, Snapshot):
            raise ArgumentError(f"expected a Snapshot, not {type(snapshot).__name__}")
        self._native.restore(snapshot._native)

    @overload
    def save(self) -> bytes: ...

    @overload
    def save(self, path: Path) -> None: ...

    def save(self, path: Path | None = None) -> bytes | None:
        """Writes the whole state to a file, whole or not at all; or with no path returns it."""
        return self._native.save() if path is None else self._native.save(encode_path(path))

    def resume(self, save: bytes | bytearray | memoryview | Path) -> None:
        """Goes on from a save, given as bytes or as a path. If it is refused, nothing changes.

        The scenario may have been tuned since. Untaken events are dropped, and so are handles.
        """
        if isinstance(save, (bytes, bytearray, memoryview)):
            self._native.resume(bytes(save), False)
        else:
            self._native.resume(encode_path(save), True)

    # ---- Pictures

    def picture(self, size: Sequence[int] = (640, 480), *, centre: ArrayLike | None = None,
                zoom: float | None = None, follow: One | None = None,
                show: str | Iterable[str] = ("health", "score"),
                theme: Literal["dark", "light"] = "dark") -> Picture:
        """Paints the world as the viewer would, `size` pixels wide and high.

        It shows everything, or the surroundings of the object to `follow`. `centre` and `zoom`
        (pixels to a unit) overrule that. `show` is any of "health", "score", "paths", "ranges",
        "names" and "tick".
        """
        packed = self._native.picture(
            size, centre is not None, (0, 0) if centre is None else centre,
            zoom is not None, 1 if zoom is None else zoom, self._id(follow),
            bits_of("overlay", show, OVERLAYS),
            check_choice("theme", theme, ("dark", "light")) == "light")
        return make_picture(packed, size[0])

    def _repr_png_(self) -> bytes | None:
        try:
            return self.picture().png()
        except ArgumentError:
            return None
