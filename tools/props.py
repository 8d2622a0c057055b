"""Meshes, bodies and joints for a generated glTF scene."""

from __future__ import annotations

import itertools
import math
from dataclasses import dataclass, field

from gltf_document import INDEX_DATA, VERTEX_DATA, Document, Json
from spatial import Frame, Turn, Vec, X, Y, Z

PHYSICS = "KHR_physics_rigid_bodies"
SHAPES = "KHR_implicit_shapes"


@dataclass(frozen=True)
class Paint:
    colour: tuple[float, float, float]
    roughness: float = 0.8
    metallic: float = 0
    opacity: float = 1


@dataclass
class Solid:
    """Triangles of one paint."""

    paint: Paint
    points: list[Vec] = field(default_factory=list)
    normals: list[Vec] = field(default_factory=list)
    indices: list[int] = field(default_factory=list)

    def face(self, *corners: Vec) -> Solid:
        """A flat convex polygon, counter-clockwise from outside."""
        first = len(self.points)
        self.points += corners
        self.normals += [(corners[1] - corners[0]).cross(corners[2] - corners[0]).unit()] * len(corners)
        for corner in range(first + 2, len(self.points)):
            self.indices += [first, corner - 1, corner]
        return self

    def box(self, size: Vec, frame: Frame | None = None) -> Solid:
        place = frame or Frame()
        half = [X * (size.x / 2), Y * (size.y / 2), Z * (size.z / 2)]
        for axis, sign in itertools.product(range(3), (1, -1)):
            out, u, v = half[axis] * sign, half[axis - 2] * sign, half[axis - 1]
            self.face(*(place.apply(out + u * a + v * b) for a, b in ((1, 1), (-1, 1), (-1, -1), (1, -1))))
        return self

    def beam(self, start: Vec, end: Vec, width: float) -> Solid:
        span = end - start
        return self.box(Vec(width, math.hypot(*span), width), Frame((start + end) * 0.5, Turn.from_y(span)))

    def ball(self, radius: float, rings: int = 16) -> Solid:
        first, sides = len(self.points), 2 * rings
        for ring, side in itertools.product(range(rings + 1), range(sides)):
            down, around = math.pi * ring / rings, math.tau * side / sides
            normal = Vec(math.sin(down) * math.sin(around), math.cos(down), math.sin(down) * math.cos(around))
            self.points.append(normal * radius)
            self.normals.append(normal)
            if ring < rings:
                here, beside = first + ring * sides + side, first + ring * sides + (side + 1) % sides
                self.indices += [here, here + sides, beside + sides, here, beside + sides, beside]
        return self


def box(size: Vec) -> Json:
    return {"type": "box", "box": {"size": [*size]}}


def sphere(radius: float) -> Json:
    return {"type": "sphere", "sphere": {"radius": radius}}


def _index_in(table: list[Json], entry: Json) -> int:
    if entry not in table:
        table.append(entry)
    return table.index(entry)


class Props:
    """Adds to a document. Equal shapes, paints and joint rules are stored once."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._shapes: list[Json] = []
        self._joints: list[Json] = []
        document.json["extensionsUsed"] = [SHAPES, PHYSICS]
        document.json["extensions"] = {SHAPES: {"shapes": self._shapes}, PHYSICS: {"physicsJoints": self._joints}}

    def mesh(self, *solids: Solid) -> int:
        return self.document.add("meshes", {"primitives": [self._primitive(solid) for solid in solids]})

    def node(self, name: str, frame: Frame, parent: int | None = None, **members: object) -> int:
        place = {"name": name, "translation": [*frame.origin], "rotation": [*frame.turn]}
        return self.document.add_node(place | members, parent)

    def body(self, name: str, frame: Frame, mesh: int, shape: Json, motion: Json | None, **extras: object) -> int:
        """With no motion it is static. The extras go into extras.sinew."""
        physics: Json = {"collider": {"geometry": {"shape": _index_in(self._shapes, shape)}}}
        if motion is not None:
            physics["motion"] = motion
        return self.node(name, frame, mesh=mesh, extensions={PHYSICS: physics}, extras={"sinew": extras})

    def hinge(self, name: str, a: tuple[int, Vec], b: tuple[int, Vec], **extras: object) -> None:
        """Joins a point of each node, and lets them turn about Z."""
        locks = [{"linearAxes": [axis], "min": 0, "max": 0} for axis in range(3)]
        locks += [{"angularAxes": [axis], "min": 0, "max": 0} for axis in range(2)]
        other = self.node(f"{name} end", Frame(b[1]), b[0])
        joint = {"connectedNode": other, "joint": _index_in(self._joints, {"limits": locks})}
        self.node(name, Frame(a[1]), a[0], extensions={PHYSICS: {"joint": joint}}, extras={"sinew": extras})

    def _primitive(self, solid: Solid) -> Json:
        document, paint = self.document, solid.paint
        factors = {"metallicFactor": paint.metallic, "roughnessFactor": paint.roughness}
        material = {
            "pbrMetallicRoughness": {"baseColorFactor": [*paint.colour, paint.opacity]} | factors,
            "alphaMode": "OPAQUE" if paint.opacity == 1 else "BLEND",
        }
        return {
            "attributes": {
                "POSITION": document.add_accessor([[*point] for point in solid.points], "f", VERTEX_DATA),
                "NORMAL": document.add_accessor([[*normal] for normal in solid.normals], "f", VERTEX_DATA),
            },
            "indices": document.add_accessor([[index] for index in solid.indices], "H", INDEX_DATA),
            "material": _index_in(document.json.setdefault("materials", []), material),
        }
