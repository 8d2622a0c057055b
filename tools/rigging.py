"""A skeleton, a lofted skin and clips, and how they become a glTF character."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from gltf_document import INDEX_DATA, VERTEX_DATA, Document, Json
from spatial import Frame, Turn, Vec, X, Y, Z

Colour = tuple[float, float, float]
Weights = dict[str, float]

KEYS_PER_SECOND = 30


@dataclass(frozen=True)
class Bone:
    parent: str | None
    head: Vec
    tail: Vec


@dataclass(frozen=True)
class Ring:
    """An elliptic cut through a limb, with its radii along the loft's `across` and at right angles to that."""

    centre: Vec
    radii: tuple[float, float]
    weights: Weights


@dataclass
class Surface:
    points: list[Vec] = field(default_factory=list)
    weights: list[Weights] = field(default_factory=list)
    triangles: list[tuple[int, int, int]] = field(default_factory=list)


@dataclass
class Pose:
    """Each bone's turn about its head, in the figure's axes as modelled, and a shift of some bones."""

    turns: dict[str, Turn] = field(default_factory=dict)
    shifts: dict[str, Vec] = field(default_factory=dict)


@dataclass(frozen=True)
class Clip:
    seconds: float
    pose_at: Callable[[float], Pose]


@dataclass
class Figure:
    """Modelled in metres, standing on y = 0 and looking along +Z. A bone comes after its parent."""

    name: str
    bones: dict[str, Bone] = field(default_factory=dict)
    surfaces: dict[Colour, Surface] = field(default_factory=dict)
    clips: dict[str, Clip] = field(default_factory=dict)

    def loft(self, colour: Colour, across: Vec, rings: Sequence[Ring], sides: int = 12) -> None:
        """Adds a closed tube through the rings, with rounded ends."""
        surface = self.surfaces.setdefault(colour, Surface())
        first = len(surface.points)
        along = (rings[-1].centre - rings[0].centre).unit()
        u = (across - along * across.dot(along)).unit()
        v = along.cross(u)
        for ring, side in itertools.product(rings, range(sides)):
            angle = math.tau * side / sides
            a, b = ring.radii
            surface.points.append(ring.centre + u * (a * math.cos(angle)) + v * (b * math.sin(angle)))
            surface.weights.append(ring.weights)
        for ring, sign in ((rings[0], -1), (rings[-1], 1)):
            surface.points.append(ring.centre + along * (0.3 * sign * min(ring.radii)))
            surface.weights.append(ring.weights)

        start, end = len(surface.points) - 2, len(surface.points) - 1
        for side in range(sides):
            here, beside = first + side, first + (side + 1) % sides
            surface.triangles.append((start, beside, here))
            for _ in rings[1:]:
                surface.triangles += [(here, beside, beside + sides), (here, beside + sides, here + sides)]
                here, beside = here + sides, beside + sides
            surface.triangles.append((end, here, beside))

    def motions(self, pose: Pose) -> dict[str, Frame]:
        """For each bone, what takes a modelled point to its place in the pose."""
        moved: dict[str, Frame] = {}
        for name, bone in self.bones.items():
            turn = pose.turns.get(name, Turn())
            own = Frame(bone.head + pose.shifts.get(name, Vec()) - turn.apply(bone.head), turn)
            moved[name] = moved[bone.parent] @ own if bone.parent else own
        return moved

    def frames(self, pose: Pose) -> dict[str, Frame]:
        """Each bone's node, with Y along the bone as Blender exports it."""
        moved = self.motions(pose)
        return {name: moved[name] @ Frame(b.head, Turn.from_y(b.tail - b.head)) for name, b in self.bones.items()}


@dataclass(frozen=True)
class Export:
    """The habits of exporters. None of them changes how the figure looks as it plays a clip."""

    named: bool = True
    armature_scale: float = 1.0
    rest: Pose = field(default_factory=Pose)
    node_parents: dict[str, str] = field(default_factory=dict)  # Bones whose node hangs elsewhere than the bone does.
    weight_sum: float = 1.0


def add_figure(
    document: Document, figure: Figure, place: Frame | None = None, export: Export | None = None
) -> dict[str, int]:
    """Adds the figure under a new root node, and returns the nodes by name: the figure's own, and its bones'.

    Its clips join those of the same name that the document has.
    """
    place, export = place or Frame(), export or Export()
    scale = export.armature_scale
    parents = {name: export.node_parents.get(name, bone.parent) for name, bone in figure.bones.items()}

    def local_transforms(pose: Pose) -> dict[str, Json]:
        frames = figure.frames(pose)
        local = {name: frames[up].inverse() @ frames[name] if up else frames[name] for name, up in parents.items()}
        return {name: {"translation": [*(f.origin * (1 / scale))], "rotation": [*f.turn]} for name, f in local.items()}

    armature = {"name": figure.name, "translation": [*place.origin], "rotation": [*place.turn], "scale": [scale] * 3}
    nodes = {figure.name: document.add_node(armature)}
    for name, transform in local_transforms(export.rest).items():
        label = {"name": name} if export.named else {}
        nodes[name] = document.add_node(label | transform, nodes[parents[name] or figure.name])

    unbind = [_matrix(frame.inverse(), 1 / scale) for frame in figure.frames(export.rest).values()]
    skin = {"joints": [nodes[name] for name in figure.bones], "inverseBindMatrices": document.add_accessor(unbind)}
    mesh = {"primitives": [_primitive(document, figure, colour, export) for colour in figure.surfaces]}
    document.add_node(
        {"name": f"{figure.name} skin", "mesh": document.add("meshes", mesh), "skin": document.add("skins", skin)}
    )
    for name, clip in figure.clips.items():
        steps = round(clip.seconds * KEYS_PER_SECOND)
        times = [clip.seconds * step / steps for step in range(steps + 1)]
        _add_clip(document, name, times, [local_transforms(clip.pose_at(time)) for time in times], nodes)
    return nodes


def _matrix(frame: Frame, scale: float) -> list[float]:
    axes = [number for axis in (X, Y, Z) for number in (*(frame.turn.apply(axis) * scale), 0.0)]
    return [*axes, *(frame.origin * scale), 1.0]


def _primitive(document: Document, figure: Figure, colour: Colour, export: Export) -> Json:
    surface, moved = figure.surfaces[colour], figure.motions(export.rest)
    points = [
        sum((moved[bone].apply(point) * weight for bone, weight in weights.items()), Vec())
        for point, weights in zip(surface.points, surface.weights, strict=True)
    ]
    normals = [Vec()] * len(points)
    for triangle in surface.triangles:
        a, b, c = (points[corner] for corner in triangle)
        for corner in triangle:
            normals[corner] += (b - a).cross(c - a)

    places = {name: place for place, name in enumerate(figure.bones)}
    joints = [[*(places[bone] for bone in weights), 0, 0, 0][:4] for weights in surface.weights]
    shares = [[*(share * export.weight_sum for share in weights.values()), 0, 0, 0][:4] for weights in surface.weights]
    paint = {"baseColorFactor": [*colour, 1], "metallicFactor": 0, "roughnessFactor": 0.7}
    return {
        "attributes": {
            "POSITION": document.add_accessor([[*point] for point in points], "f", VERTEX_DATA),
            "NORMAL": document.add_accessor([[*normal.unit()] for normal in normals], "f", VERTEX_DATA),
            "JOINTS_0": document.add_accessor(joints, "B", VERTEX_DATA),
            "WEIGHTS_0": document.add_accessor(shares, "f", VERTEX_DATA),
        },
        "indices": document.add_accessor([[i] for corners in surface.triangles for i in corners], "H", INDEX_DATA),
        "material": document.add("materials", {"pbrMetallicRoughness": paint}),
    }


def _add_clip(
    document: Document, name: str, times: list[float], keys: list[dict[str, Json]], nodes: dict[str, int]
) -> None:
    clip: Json | None = next((c for c in document.json.get("animations", []) if c.get("name") == name), None)
    if clip is None:
        clip = {"name": name, "samplers": [], "channels": []}
        document.add("animations", clip)
    clock = document.add_accessor([[time] for time in times])
    for bone, path in itertools.product(keys[0], ("translation", "rotation")):
        values = [key[bone][path] for key in keys]
        rest = document.json["nodes"][nodes[bone]][path]
        if all(math.dist(value, rest) < 1e-9 for value in values):
            continue
        clip["channels"].append({"sampler": len(clip["samplers"]), "target": {"node": nodes[bone], "path": path}})
        clip["samplers"].append({"input": clock, "output": document.add_accessor(values)})
