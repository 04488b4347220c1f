"""The methods of `World` that ask what is where.

They reach across wrapped edges, count touching, include ghosts, and change no result.
"""

import math

from numpy.typing import ArrayLike

from ._arrays import Ids
from ._objects import Objects, One
from ._records import Cast, Contacts, Finds, Touch, make_contacts, make_finds


class Queries(Objects):
    def in_circle(self, among: str, centre: ArrayLike, radius: float) -> Finds:
        """Those of a selector whose shapes reach into a circle, in id order."""
        return make_finds(self._native.in_circle(among, centre, radius))

    def in_box(self, among: str, low: ArrayLike, high: ArrayLike) -> Finds:
        """Those whose shapes reach into the box between two corners, in id order."""
        return make_finds(self._native.in_box(among, low, high))

    def ray(self, among: str, start: ArrayLike, end: ArrayLike) -> Finds:
        """All that a line segment meets, by distance along it."""
        return make_finds(self._native.ray(among, start, end))

    def nearest(self, among: str, to: ArrayLike, most: int = 1, *,
                range: float = math.inf) -> Finds:
        """The `most` nearest to a point that are in `range`, by distance."""
        return make_finds(self._native.nearest(among, to, range, most))

    def cast_ray(self, among: str, start: ArrayLike, end: ArrayLike, *, ignore: One | None = None,
                 skip_grazes: bool = False, skip_ghosts: bool = False) -> Cast | None:
        """The first that a line segment meets, other than `ignore`; or None.

        `skip_grazes` leaves out what it would touch but go no further into.
        """
        met = self._native.cast(among, False, self._id(ignore), start, end, skip_grazes,
                                skip_ghosts)
        return Cast(*met) if met else None

    def cast_shape(self, among: str, one: One, start: ArrayLike, end: ArrayLike, *,
                   skip_grazes: bool = False, skip_ghosts: bool = False) -> Cast | None:
        """The first that an object's shape would meet, were its centre to go along a segment."""
        met = self._native.cast(among, True, self._id(one), start, end, skip_grazes, skip_ghosts)
        return Cast(*met) if met else None

    def touch(self, first: One, second: One) -> Touch:
        """How two objects stand now, whether or not they touch."""
        return Touch(*self._native.touch(self._id(first), self._id(second)))

    def contacts(self) -> Contacts:
        """The present contacts, by `a`, then `b`."""
        return make_contacts(self._native.contacts())

    def parts(self, one: One) -> Ids:
        """An object's own living parts, in the order in which they were attached."""
        return make_finds(self._native.parts(self._id(one))).ids
