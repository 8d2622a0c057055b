"""Shapes. Lengths are in metres; shapes are centred on their origin, and round ones stand along Y."""

import dataclasses
import math
from collections.abc import Sequence
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Buffer, frozen_copy
from ._binding import record, takes_fields_of
from ._drawing import DebugLists, debug_lists
from ._errors import InvalidArgumentError
from ._materials import find_material
from ._records import (
    CompoundChild,
    DebugOptions,
    MaterialLike,
)
from ._spatial import ONES, UP, Numbers

__all__ = [
    "Box",
    "Capsule",
    "Compound",
    "ConvexHull",
    "Cylinder",
    "HeightField",
    "Plane",
    "Shape",
    "Sphere",
    "TriangleMesh",
]


@record
class Shape:
    """Immutable geometry, for any number of bodies and worlds. It is checked when it is made.

    Two shapes are equal if they are the same object.
    """

    def __post_init__(self) -> None:
        if type(self) is Shape:
            raise TypeError("Shape is the base of Box, Sphere and the others: make one of those")
        vars(self).update(self._own_copies())
        vars(self)["_native"] = _core.create_shape(self)

    def _own_copies(self) -> dict[str, Any]:
        """Of the fields that their giver could still change, which would then no longer describe the shape."""
        given = {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}
        return {name: tuple(value) for name, value in given.items() if isinstance(value, list | np.ndarray)}

    @classmethod
    def _around(cls, native: object, fields: dict[str, Any]) -> Self:
        shape = cls.__new__(cls)
        vars(shape).update(fields, _native=native)
        return shape

    def __reduce__(self) -> tuple[type[Self], tuple[Any, ...]]:
        return type(self), tuple(getattr(self, field.name) for field in dataclasses.fields(self))

    def __init_subclass__(cls) -> None:
        # A dataclass would compare field by field, which arrays do not allow.
        cls.__eq__ = object.__eq__  # type: ignore[method-assign]
        cls.__hash__ = object.__hash__  # type: ignore[method-assign]

    @property
    def volume(self) -> float:
        """In m^3. Open meshes, planes and height fields have none, and overlapping children count twice."""
        return _core.shape_volume(self)

    @takes_fields_of(DebugOptions)
    def debug_draw(self, options: DebugOptions) -> DebugLists:
        """In its own frame and in white, by `colliders` and `solid_colliders`: for a renderer to keep and instance."""
        return debug_lists(*_core.debug_draw_shape(self, options))

    def scaled(self, scale: Numbers) -> "Shape":
        """Stretched along its axes, without a copy of the geometry. A negative factor mirrors it."""
        return Compound([CompoundChild(self, scale=scale)])

    def cook(self) -> None:
        """Builds what collision detection needs, which is otherwise left to its first use. Other threads run on."""
        _core.cook_shape(self)

    def to_bytes(self) -> bytes:
        """The geometry, its materials and its cooked form, as a file."""
        return _core.shape_to_bytes(self)

    @staticmethod
    def from_bytes(data: Buffer) -> "Shape":
        """A cooked shape that acts as the saved one did. Unusable bytes are a BadFileError."""
        return _core.shape_from_bytes(data)


def _resolved(materials: Sequence[MaterialLike]) -> tuple[MaterialLike, ...]:
    """Without names, which another process may not know."""
    return tuple(find_material(material) if isinstance(material, str) else material for material in materials)


@record
class Box(Shape):
    """From whole edge lengths."""

    # BEGIN generated from schema/ by ./dev generate: python_fields Box
    size: Numbers = ONES
    """m. Whole edge lengths."""
    # END generated


@record
class Sphere(Shape):
    """A ball."""

    # BEGIN generated from schema/ by ./dev generate: python_fields Sphere
    radius: float = 0.5
    """m."""
    # END generated


@record
class Capsule(Shape):
    """`height` is between the centres of the two end spheres. A `top_radius` tapers it."""

    # BEGIN generated from schema/ by ./dev generate: python_fields Capsule
    radius: float = 0.25
    """m."""
    height: float = 0.5
    """m. Between the centres of the two end spheres."""
    top_radius: float | None = None
    """m. Tapers it; `radius` is then the bottom's. One of the two may be 0."""
    # END generated


@record
class Cylinder(Shape):
    """A `top_radius` tapers it, and 0 makes a cone."""

    # BEGIN generated from schema/ by ./dev generate: python_fields Cylinder
    radius: float = 0.25
    """m."""
    height: float = 0.5
    """m."""
    top_radius: float | None = None
    """m. Tapers it; `radius` is then the bottom's. 0 makes a cone."""
    # END generated


@record
class Plane(Shape):
    """`offset` along its normal from the origin. Unbounded and one-sided, it is solid behind."""

    # BEGIN generated from schema/ by ./dev generate: python_fields Plane
    normal: Numbers = UP
    offset: float = 0
    """m."""
    size: Numbers = (math.inf, math.inf)
    """m. Along X and Z, as turned by the shortest rotation from +Y to the normal."""
    two_sided: bool = False
    # END generated


@record
class ConvexHull(Shape):
    """The smallest convex solid around (n, 3) points, which must not all lie in one plane."""

    # BEGIN generated from schema/ by ./dev generate: python_fields ConvexHull
    points: ArrayLike
    """m."""
    # END generated

    def _own_copies(self) -> dict[str, Any]:
        return {"points": frozen_copy(self.points, "float32", 3)}


@record
class TriangleMesh(Shape):
    """A surface that collides on the side from which its triangles run counter-clockwise."""

    # BEGIN generated from schema/ by ./dev generate: python_fields TriangleMesh
    vertices: ArrayLike
    """m."""
    indices: ArrayLike
    """Three for each triangle."""
    materials: Sequence[MaterialLike] = ()
    triangle_materials: ArrayLike = ()
    """An index into `materials` for each triangle, or empty."""
    # END generated

    def _own_copies(self) -> dict[str, Any]:
        return {
            "vertices": frozen_copy(self.vertices, "float32", 3),
            "indices": frozen_copy(self.indices, "uint32"),
            "materials": _resolved(self.materials),
            "triangle_materials": frozen_copy(self.triangle_materials, "uint32"),
        }


@record
class HeightField(Shape):
    """A grid with heights[row, column] at x = column * spacing[0], z = row * spacing[1]."""

    HOLE: ClassVar[float] = float(np.finfo(np.float32).max)
    """As a height, removes the triangles around that sample."""

    # BEGIN generated from schema/ by ./dev generate: python_fields HeightField
    heights: ArrayLike
    """m. Row by row."""
    spacing: Numbers = (1, 1)
    """m."""
    materials: Sequence[MaterialLike] = ()
    cell_materials: ArrayLike = ()
    """An index into `materials` for each of the (columns - 1) x (rows - 1) cells, or empty."""
    # END generated

    @property
    def rows(self) -> int:
        """Samples along Z."""
        return int(np.shape(self.heights)[0])

    @property
    def columns(self) -> int:
        """Samples along X."""
        return int(np.shape(self.heights)[1])

    def _own_copies(self) -> dict[str, Any]:
        return {
            "heights": frozen_copy(height_grid(self.heights), "float32"),
            "spacing": tuple(self.spacing),
            "materials": _resolved(self.materials),
            "cell_materials": frozen_copy(self.cell_materials, "uint32"),
        }

    @classmethod
    def _around(cls, native: object, fields: dict[str, Any]) -> Self:
        fields["heights"] = fields["heights"].reshape(fields.pop("rows"), fields.pop("columns"))
        return super()._around(native, fields)


def height_grid(heights: ArrayLike) -> ArrayLike:
    if np.ndim(heights) != 2 or np.size(heights) == 0:
        raise InvalidArgumentError(f"heights must have the shape (rows, columns), not {np.shape(heights)}")
    return heights


@record
class Compound(Shape):
    """Several shapes as one."""

    # BEGIN generated from schema/ by ./dev generate: python_fields Compound
    children: Sequence[CompoundChild]
    # END generated
