"""From what callers pass to the packed arrays that the bulk calls take."""

from typing import Any, Final, Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import ArgumentError, check_choice

Ids: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
Handles: TypeAlias = NDArray[np.uintp]

Who: TypeAlias = ArrayLike
"""A selector (a type, a tag, a name or "any"), an id, or a sequence or array of ids."""

Settable: TypeAlias = Literal["vx", "vy", "angle", "spin", "scale", "health", "max_health",
                              "lifetime", "ghost", "mirror", "orbit"]
ReadOnly: TypeAlias = Literal["x", "y", "age", "motion_x", "motion_y", "left", "top", "right",
                              "bottom", "pace"]
Field: TypeAlias = Literal[Settable, ReadOnly]
"""One of an object's numbers. Those from "x" on can only be read."""

# As CaromField numbers them.
FIELD_NUMBERS: Final = {
    name: number
    for first, names in ((0, Settable), (32, ReadOnly))
    for number, name in enumerate(get_args(names), first)
}

# As What, in bulk.c, numbers them.
IDS, TYPES, HANDLES, POSITIONS, VELOCITIES, FIELDS, PROPS = range(7)


def listed(one_or_more: Any) -> list[Any]:
    """The items of a collection. Anything else, text included, is the only item."""
    is_many = np.iterable(one_or_more) and not isinstance(one_or_more, (str, bytes))
    return list(one_or_more) if is_many else [one_or_more]


def field_number(field: Field) -> int:
    return FIELD_NUMBERS[check_choice("field", field, FIELD_NUMBERS)]


def as_array(values: ArrayLike, noun: str) -> NDArray[Any]:
    try:
        return np.asarray(values)
    except (TypeError, ValueError) as error:
        raise ArgumentError(f"the {noun} make no array: {error}") from None


def as_who(who: Who) -> str | Ids:
    """A selector as it is; ids packed, with one dimension, or for a single id none."""
    if isinstance(who, str):
        return who
    ids = as_array(who, "ids")
    if ids.size and ids.dtype.kind not in "iu":
        hint = "; for a mask, pass ids[mask]" if ids.dtype.kind == "b" else ""
        raise ArgumentError(f"expected a selector or whole numbers as ids, not {ids.dtype}{hint}")
    if ids.ndim > 1:
        raise ArgumentError(f"expected ids of shape (n,), not {ids.shape}")
    if ids.size and ids.min() < 0:
        raise ArgumentError(f"there has been no object {ids.min()}")
    return ids.astype(np.int64, order="C", copy=False)


def as_floats(values: ArrayLike, each: tuple[int, ...]) -> tuple[Floats, bool]:
    """Packed values of shape `each`, and whether there is just one, for all objects to share."""
    array = as_array(values, "values")
    if array.dtype.kind not in "fiub":
        raise ArgumentError(f"expected real numbers, not {array.dtype}")
    if array.shape == (0,):
        array = array.reshape(0, *each)
    if array.shape != each and array.shape[1:] != each:
        many = "(n, 2)" if each else "(n,)"
        raise ArgumentError(f"expected values of shape {many} or {each}, not {array.shape}")
    return array.astype(np.float64, order="C", copy=False), array.shape == each


def as_handles(handles: ArrayLike) -> tuple[Handles, bool]:
    """The same for handles."""
    array = as_array(handles, "handles")
    if array.size and (array.dtype.kind not in "iu" or array.min() < 0):
        raise ArgumentError("expected whole numbers from 0 as handles")
    if array.ndim > 1:
        raise ArgumentError(f"expected handles of shape (n,) or (), not {array.shape}")
    return array.astype(np.uintp, order="C", copy=False), array.ndim == 0
