"""The methods of `World` that read and change its objects."""

from collections.abc import Sequence
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _native
from ._arrays import Field, Floats, Handles, Ids, Who, as_floats, as_handles, as_who, field_number
from ._errors import ArgumentError
from ._records import Object, Piece, make_object
from ._scenario import Scenario

One: TypeAlias = SupportsIndex | str
"""An object's id, or its name."""


def is_single(who: str | Ids) -> bool:
    return not isinstance(who, str) and who.ndim == 0


def changed(who: str | Ids, count: int) -> int:
    """A list may hold the dead, but a change to one object alone must take effect."""
    if count == 0 and is_single(who):
        raise ArgumentError(f"object {who} is not alive")
    return count


class Objects:
    _native: _native.World
    _scenario: Scenario

    def _id(self, one: One | None) -> SupportsIndex:
        if not isinstance(one, str):
            return 0 if one is None else one
        if found := self._native.find(one):
            return found
        raise ArgumentError(f"no object is named {one!r}")

    # ---- Reading many

    def _points(self, what: int, who: Who) -> Floats:
        who = as_who(who)
        points = np.frombuffer(self._native.read(what, who))
        return points if is_single(who) else points.reshape(-1, 2)

    def _numbers(self, what: int, who: Who, field: int, prop: str | None, absent: float) -> Floats:
        who = as_who(who)
        numbers = np.frombuffer(self._native.read(what, who, field, prop, absent))
        return numbers.reshape(()) if is_single(who) else numbers

    def count(self, among: str = "any") -> int:
        """How many living objects a selector has."""
        return self._native.count(among)

    def ids(self, who: Who = "any") -> Ids:
        """The ids of a selector's living objects, in order; or those of a list that still live."""
        who = as_who(who)
        ids = np.frombuffer(self._native.read(_arrays.IDS, who), np.int64)
        return ids if isinstance(who, str) else ids.compress(ids != 0)

    def types(self, who: Who = "any") -> NDArray[np.str_]:
        """The name of each one's type, or "" for the dead."""
        who = as_who(who)
        numbers = np.frombuffer(self._native.read(_arrays.TYPES, who), np.uint32)
        return self._scenario._type_names[numbers].reshape(() if is_single(who) else -1)

    def handles(self, who: Who = "any") -> Handles:
        """What `set_handle` or `set_handles` gave each, or 0."""
        who = as_who(who)
        handles = np.frombuffer(self._native.read(_arrays.HANDLES, who), np.uintp)
        return handles.reshape(() if is_single(who) else -1)

    def positions(self, who: Who = "any") -> Floats:
        """Their centres, of shape (n, 2)."""
        return self._points(_arrays.POSITIONS, who)

    def velocities(self, who: Who = "any") -> Floats:
        """Their travel in a tick, of shape (n, 2)."""
        return self._points(_arrays.VELOCITIES, who)

    def angles(self, who: Who = "any") -> Floats:
        """Their angles in degrees, of shape (n,)."""
        return self.get(who, "angle")

    def health(self, who: Who = "any") -> Floats:
        """Their health, of shape (n,)."""
        return self.get(who, "health")

    def get(self, who: Who, field: Field) -> Floats:
        """Any of their numbers, such as "spin" or "age", of shape (n,)."""
        return self._numbers(_arrays.FIELDS, who, field_number(field), None, 0)

    def props(self, who: Who, prop: str, absent: float = 0) -> Floats:
        """One of their props, or `absent` for each that lacks it, of shape (n,)."""
        return self._numbers(_arrays.PROPS, who, 0, prop, absent)

    # ---- Changing many

    def set_positions(self, who: Who, points: ArrayLike) -> int:
        """Puts objects elsewhere at once. They meet nothing on the way."""
        who = as_who(who)
        return changed(who, self._native.set_positions(who, *as_floats(points, (2,))))

    def set_velocities(self, who: Who, velocities: ArrayLike) -> int:
        """Sets their travel in a tick. A part has none of its own, and is refused."""
        who = as_who(who)
        return changed(who, self._native.set_velocities(who, *as_floats(velocities, (2,))))

    def move_to(self, who: Who, points: ArrayLike) -> int:
        """Makes each one's next move the straight line to a point, swept like any other."""
        who = as_who(who)
        return changed(who, self._native.move_to(who, *as_floats(points, (2,))))

    def set_angles(self, who: Who, degrees: ArrayLike) -> int:
        """Turns objects at once."""
        return self.set(who, "angle", degrees)

    def set_health(self, who: Who, health: ArrayLike) -> int:
        """Sets their health, past every guard. More than the maximum raises that, and 0 kills."""
        return self.set(who, "health", health)

    def set(self, who: Who, field: Field, values: ArrayLike) -> int:
        """Sets any of their numbers, such as "spin" or "scale"."""
        who = as_who(who)
        number = field_number(field)
        return changed(who, self._native.set_numbers(who, *as_floats(values, ()), number))

    def set_props(self, who: Who, prop: str, values: ArrayLike) -> int:
        """Gives objects a prop, or changes it."""
        who = as_who(who)
        return changed(who, self._native.set_numbers(who, *as_floats(values, ()), 0, prop))

    def set_handles(self, who: Who, handles: ArrayLike) -> int:
        """Keeps a whole number of yours with each, as after resuming a save."""
        who = as_who(who)
        return changed(who, self._native.set_handles(who, *as_handles(handles)))

    def kill(self, who: Who, cause: str = "killed") -> int:
        """Kills objects, past every guard."""
        who = as_who(who)
        return changed(who, self._native.kill(who, cause))

    def spawn_many(self, type: str, points: ArrayLike, velocities: ArrayLike | None = None) -> Ids:
        """Adds an object of a type at each of the (n, 2) points, and returns their ids."""
        at, _ = as_floats(points, (2,))
        if velocities is None:
            first = self._native.spawn(type, at)
        else:
            first = self._native.spawn(type, at, *as_floats(velocities, (2,)))
        return np.arange(first, first + at.size // 2, dtype=np.int64)

    # ---- One at a time

    def spawn(self, type: str, at: ArrayLike = (0, 0), velocity: ArrayLike | None = None) -> int:
        """Adds one object of a type, and returns its id."""
        point, is_one = as_floats(at, (2,))
        if not is_one:
            raise ArgumentError("spawn() takes one point; for several, call spawn_many()")
        return int(self.spawn_many(type, point, velocity)[0])

    def find(self, name: str) -> int | None:
        """The id of the object that holds a name, or last held it; None if none has yet."""
        return self._native.find(name) or None

    def is_alive(self, one: One) -> bool:
        """Whether an object, by id or name, has been added and has not died."""
        return self._native.is_alive(self._native.find(one) if isinstance(one, str) else one)

    def keeps_handle(self, one: One) -> bool:
        """Whether a dead object's handle is kept for one to take its place, as `respawn` does."""
        return self._native.keeps_handle(self._id(one))

    def object(self, one: One) -> Object:
        """All about an object, by id or name. A name's last holder keeps its values when dead."""
        return make_object(self._native.object(self._id(one)))

    def hit(self, target: One, amount: float = 1, kind: str = "damage", *,
            source: One | None = None) -> bool:
        """Deals a hit through the target's guards, and returns whether it landed."""
        return self._native.hit(self._id(source), self._id(target), amount, kind)

    def heal(self, one: One, amount: float) -> None:
        """Heals an object, up to its maximum."""
        self._native.heal(self._id(one), amount)

    def become(self, one: One, type: str) -> None:
        """Changes an object's type. It keeps its id."""
        self._native.become(self._id(one), type)

    def attach(self, one: One, parent: One | None) -> None:
        """Makes an object a part of another, or with None sets it free."""
        self._native.attach(self._id(one), self._id(parent))

    def set_name(self, one: One, name: str) -> None:
        """Names an object. From now on the name means this one."""
        self._native.set_name(self._id(one), name)

    def set_team(self, one: One, team: str | None) -> None:
        """Puts an object in a team, or with None in none."""
        self._native.set_team(self._id(one), team)

    def set_owner(self, one: One, owner: One | None) -> None:
        """Gives an object an owner, or with None none."""
        self._native.set_owner(self._id(one), self._id(owner))

    def set_handle(self, one: One, handle: int) -> None:
        """Keeps a whole number of yours with an object. Its events hand it back."""
        self._native.set_handle(self._id(one), handle)

    def set_shape(self, one: One, shape: Sequence[Piece] | None) -> None:
        """Gives an object a shape about its centre, or with None its type's again."""
        pieces = () if shape is None else shape
        if not isinstance(pieces, Sequence) or not all(isinstance(it, Piece) for it in pieces):
            raise ArgumentError("a shape is a list of carom.Piece")
        packed = tuple((as_floats(it.points, (2,))[0].tobytes(), it.radius) for it in pieces)
        self._native.set_shape(self._id(one), packed)
