"""The questions that a world answers about space."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import rows
from ._batches import RayHits
from ._binding import WorldPart
from ._bodies import Body
from ._records import (
    Hit,
)
from ._shapes import Shape
from ._spatial import NO_ROTATION, Numbers, Pose


class Queries(WorldPart):
    """Each looks at the bodies on `layers`, or on all, but for those in `ignore`, and at triggers only if asked to.

    With `ticks_ago`, bodies that have `history_ticks` are found as they were then.
    A direction may have any length but zero. Several threads may ask at once while none changes the world.
    """

    __slots__ = ()

    def cast_ray(
        self,
        origin: Numbers,
        direction: Numbers,
        max_distance: float = math.inf,
        *,
        layers: Iterable[int] | None = None,
        ignore: Iterable[Body] = (),
        triggers: bool = False,
        ticks_ago: float = 0,
    ) -> Hit | None:
        """The closest hit."""
        return _core.cast_ray(self, (origin, direction, max_distance), (layers, ignore, triggers, ticks_ago))

    def cast_ray_any(
        self,
        origin: Numbers,
        direction: Numbers,
        max_distance: float = math.inf,
        *,
        layers: Iterable[int] | None = None,
        ignore: Iterable[Body] = (),
        triggers: bool = False,
        ticks_ago: float = 0,
    ) -> bool:
        """Whether anything is in the way; quicker than finding the closest."""
        return _core.cast_ray_any(self, (origin, direction, max_distance), (layers, ignore, triggers, ticks_ago))

    def cast_ray_all(
        self,
        origin: Numbers,
        direction: Numbers,
        max_distance: float = math.inf,
        *,
        layers: Iterable[int] | None = None,
        ignore: Iterable[Body] = (),
        triggers: bool = False,
        ticks_ago: float = 0,
    ) -> tuple[Hit, ...]:
        """The first hit on each body, nearest first."""
        return _core.cast_ray_all(self, (origin, direction, max_distance), (layers, ignore, triggers, ticks_ago))

    def cast_rays(
        self,
        origins: ArrayLike,
        directions: ArrayLike,
        max_distance: ArrayLike = math.inf,
        *,
        layers: Iterable[int] | None = None,
        ignore: Iterable[Body] = (),
        triggers: bool = False,
        ticks_ago: float = 0,
    ) -> RayHits:
        """The closest hit of each ray, on the world's threads. Each argument has a row for each ray, or one for all."""
        count = next((np.shape(given)[0] for given in (origins, directions) if np.ndim(given) == 2), 1)
        paths = rows(origins, count, 3, "origins"), rows(directions, count, 3, "directions")
        distances = rows(max_distance, count, 0, "max_distance")
        found = _core.cast_rays(self, *paths, distances, (layers, ignore, triggers, ticks_ago))
        return RayHits(*found[:5], found[5].view(np.int64), found[6].view(np.int64))

    def cast_shape(
        self,
        shape: Shape,
        origin: Numbers,
        direction: Numbers,
        max_distance: float = math.inf,
        *,
        rotation: Numbers = NO_ROTATION,
        layers: Iterable[int] | None = None,
        ignore: Iterable[Body] = (),
        triggers: bool = False,
        ticks_ago: float = 0,
    ) -> Hit | None:
        """The first hit of a convex shape, or a compound of them, whose origin takes that path."""
        return _core.cast_shape(
            self, shape, rotation, (origin, direction, max_distance), (layers, ignore, triggers, ticks_ago)
        )

    def overlap_point(
        self,
        point: Numbers,
        *,
        layers: Iterable[int] | None = None,
        ignore: Iterable[Body] = (),
        triggers: bool = False,
        ticks_ago: float = 0,
    ) -> tuple[Body, ...]:
        """The bodies around the point."""
        return _core.overlap_point(self, point, (layers, ignore, triggers, ticks_ago))

    def overlap_shape(
        self,
        shape: Shape,
        position: Numbers,
        *,
        rotation: Numbers = NO_ROTATION,
        layers: Iterable[int] | None = None,
        ignore: Iterable[Body] = (),
        triggers: bool = False,
        ticks_ago: float = 0,
    ) -> tuple[Body, ...]:
        """The bodies that overlap a convex shape, or a compound of them."""
        return _core.overlap_shape(self, shape, Pose(position, rotation), (layers, ignore, triggers, ticks_ago))
