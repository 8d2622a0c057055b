"""Turns what users pass into the arrays that the library reads."""

import sys
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InvalidArgumentError

if sys.version_info >= (3, 12):
    from collections.abc import Buffer as Buffer
else:
    Buffer: TypeAlias = bytes | bytearray | memoryview | NDArray[Any]

Floats: TypeAlias = NDArray[np.float32]
Ids: TypeAlias = NDArray[np.uint64]


def checked_array(value: ArrayLike, dtype: str, columns: int) -> NDArray[Any]:
    """As rows of `columns` numbers, or in any shape if that is 0. No fraction or sign is lost on the way."""
    array = np.asarray(value)
    if array.size == 0:
        return np.empty((0, columns) if columns else 0, dtype)
    whole = dtype.startswith("uint")
    if array.dtype.kind not in ("iu" if whole else "iuf"):
        raise TypeError(f"expected an array of {'whole ' if whole else ''}numbers, got one of {array.dtype}")
    if columns and (array.ndim != 2 or array.shape[1] != columns):
        raise InvalidArgumentError(f"expected an array of shape (n, {columns}), got {array.shape}")
    if whole and array.dtype != dtype and (array.min() < 0 or array.max() > np.iinfo(dtype).max):
        raise InvalidArgumentError(f"expected numbers from 0 to {np.iinfo(dtype).max}")
    with np.errstate(over="ignore"):  # The library names the value that is not finite.
        return np.ascontiguousarray(array, dtype)


def frozen_copy(value: ArrayLike, dtype: str, columns: int = 0) -> NDArray[Any]:
    array = checked_array(value, dtype, columns).copy()
    array.flags.writeable = False
    return array


def rows(value: ArrayLike, count: int, columns: int, name: str) -> Floats:
    """`count` rows, from that many or from one for all. With no columns, a row is one number."""
    array = np.asarray(value)
    one = (columns,) if columns else ()
    if array.shape not in (one, (count, *one)):
        raise InvalidArgumentError(f"{name} has the shape {array.shape}, but must have {one} or {(count, *one)}")
    return checked_array(np.broadcast_to(array, (count, *one)), "float32", columns)
