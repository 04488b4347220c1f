"""What a world tells of itself. These are copies: changing one changes no world.

Later releases may add fields.
"""

from dataclasses import dataclass, fields
from typing import Any, TypeAlias

import numpy as np

from ._arrays import Floats, Ids

Point: TypeAlias = tuple[float, float]

FIND = np.dtype([("id", np.int64), ("distance", np.float64)])
CONTACT = np.dtype([("a", np.int64), ("b", np.int64), ("within", np.float64)])


@dataclass(slots=True)
class Piece:
    """A convex piece of a shape: all that is within `radius` of a point, segment or polygon."""

    points: list[Point]
    radius: float = 0


@dataclass(slots=True)
class Object:
    """An object as it was when it was read. An id of 0 means none."""

    id: int
    type: str
    name: str | None
    team: str | None
    owner: int
    parent: int
    at: Point
    velocity: Point
    angle: float
    spin: float
    orbit: float
    scale: float
    health: float
    max_health: float
    age: int
    lifetime: int
    alive: bool
    ghost: bool
    color: int
    """As 0xAARRGGBB, or 0 if it has none."""
    handle: int
    looks: list[str]
    """Its marks, such as "shielded"."""
    props: dict[str, float]
    shape: list[Piece]
    """About its centre and already mirrored, but not turned or scaled."""


@dataclass(slots=True)
class EventObject:
    """One of the two objects of an event, as it was then."""

    id: int
    type: str | None
    handle: int


@dataclass(slots=True)
class EventPair:
    """Who met, and where: `a` and `b`, or the source or agent and whom it acted on."""

    first: EventObject
    second: EventObject
    point: Point
    normal: Point
    """Of length 1, from the first toward the second."""
    depth: float


@dataclass(slots=True, repr=False)
class Event:
    """Something that happened. Its kind says which fields it has; the others are 0 or None."""

    kind: str
    tick: int
    time: float
    """Along the tick's move: 0 before it, 1 after."""
    rule: int
    by: int
    id: int
    a: int
    b: int
    source: int
    target: int
    credit: int
    agent: int
    type: str | None
    cause: str | None
    hit_kind: str | None
    text: str | None
    within: float
    asked: float
    amount: float
    health: float
    at: Point
    velocity: Point
    before: Point
    """Of a bend: where it was just before."""
    handle: int
    pair: EventPair | None

    def __repr__(self) -> str:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        shown = (f"{name}={value!r}" for name, value in values if value not in (0, None, (0, 0)))
        return f"Event({', '.join(shown)})"


@dataclass(slots=True, eq=False)
class Finds:
    """The objects that a query found, and the distance to each one's outline."""

    ids: Ids
    distances: Floats

    def __len__(self) -> int:
        return len(self.ids)


@dataclass(slots=True, eq=False)
class Contacts:
    """The contacts that have begun and not ended. In each, `a` is the lower id."""

    a: Ids
    b: Ids
    within: Floats

    def __len__(self) -> int:
        return len(self.a)


@dataclass(slots=True)
class Cast:
    """What a cast met first, after `fraction` of its way. The normal points out of that."""

    id: int
    fraction: float
    point: Point
    normal: Point


@dataclass(slots=True)
class Touch:
    """How two objects stand. The normal is from the first; a gap is a negative depth."""

    point: Point
    normal: Point
    depth: float


def make_object(values: tuple[Any, ...]) -> Object:
    made = Object(*values)
    made.shape = [Piece(*piece) for piece in values[-1]]
    return made


def make_event(values: tuple[Any, ...]) -> Event:
    made = Event(*values)
    if values[-1]:
        first, second, *place = values[-1]
        made.pair = EventPair(EventObject(*first), EventObject(*second), *place)
    return made


def make_finds(packed: bytearray) -> Finds:
    items = np.frombuffer(packed, FIND)
    return Finds(items["id"], items["distance"])


def make_contacts(packed: bytearray) -> Contacts:
    items = np.frombuffer(packed, CONTACT)
    return Contacts(items["a"], items["b"], items["within"])
