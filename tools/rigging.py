"""A skeleton, a lofted skin and clips, and how they become a glTF character."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Collection, Sequence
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
    names: dict[str, str] = field(default_factory=dict)  # Bones whose node has another name.
    rigid: Collection[str] = ()  # Bones whose surface is a mesh on their node. If that is all of it, there is no skin.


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
        return {
            name: {"translation": [*(f.origin * (1 / scale))], "rotation": _unit(f.turn)} for name, f in local.items()
        }

    armature = {"name": figure.name, "translation": [*place.origin], "rotation": [*place.turn], "scale": [scale] * 3}
    nodes = {figure.name: document.add_node(armature)}
    for name, transform in local_transforms(export.rest).items():
        label = {"name": export.names.get(name, name)} if export.named else {}
        nodes[name] = document.add_node(label | transform, nodes[parents[name] or figure.name])

    frames = figure.frames(export.rest)
    for name in export.rigid:
        if piece := _pieces(figure, {name}):
            to_node = frames[name].inverse()
            parts = [_primitive(document, figure, *painted, export, to_node) for painted in piece.items()]
            document.json["nodes"][nodes[name]]["mesh"] = document.add("meshes", {"primitives": parts})
    if skinned := _pieces(figure, figure.bones.keys() - export.rigid) if export.rigid else figure.surfaces:
        unbind = [_matrix(frame.inverse(), 1 / scale) for frame in frames.values()]
        skin = {"joints": [nodes[name] for name in figure.bones], "inverseBindMatrices": document.add_accessor(unbind)}
        mesh = {"primitives": [_primitive(document, figure, *painted, export) for painted in skinned.items()]}
        document.add_node(
            {"name": f"{figure.name} skin", "mesh": document.add("meshes", mesh), "skin": document.add("skins", skin)}
        )
    for name, clip in figure.clips.items():
        steps = round(clip.seconds * KEYS_PER_SECOND)
        times = [clip.seconds * step / steps for step in range(steps + 1)]
        _add_clip(document, name, times, [local_transforms(clip.pose_at(time)) for time in times], nodes)
    return nodes


def _unit(turn: Turn) -> list[float]:
    """glTF takes no component that rounding has put over 1."""
    return [max(-1.0, min(1.0, component)) for component in turn]


def _matrix(frame: Frame, scale: float) -> list[float]:
    axes = [number for axis in (X, Y, Z) for number in (*(frame.turn.apply(axis) * scale), 0.0)]
    return [*axes, *(frame.origin * scale), 1.0]


def _pieces(figure: Figure, bones: Collection[str]) -> dict[Colour, Surface]:
    """The triangles whose first corner follows one of those bones."""
    pieces: dict[Colour, Surface] = {}
    for colour, whole in figure.surfaces.items():
        kept = [corners for corners in whole.triangles if next(iter(whole.weights[corners[0]])) in bones]
        places = {old: new for new, old in enumerate(sorted({corner for corners in kept for corner in corners}))}
        if kept:
            triangles = [(places[a], places[b], places[c]) for a, b, c in kept]
            pieces[colour] = Surface([whole.points[i] for i in places], [whole.weights[i] for i in places], triangles)
    return pieces


def _primitive(
    document: Document, figure: Figure, colour: Colour, surface: Surface, export: Export, to_node: Frame | None = None
) -> Json:
    """Skinned, or with `to_node` rigid, and in that frame."""
    moved = figure.motions(export.rest)
    points = [
        sum((moved[bone].apply(point) * weight for bone, weight in weights.items()), Vec())
        for point, weights in zip(surface.points, surface.weights, strict=True)
    ]
    if to_node:
        points = [to_node.apply(point) * (1 / export.armature_scale) for point in points]
    normals = [Vec()] * len(points)
    for triangle in surface.triangles:
        a, b, c = (points[corner] for corner in triangle)
        for corner in triangle:
            normals[corner] += (b - a).cross(c - a)

    places = {name: place for place, name in enumerate(figure.bones)}
    joints = [[*(places[bone] for bone in weights), 0, 0, 0][:4] for weights in surface.weights]
    shares = [[*(share * export.weight_sum for share in weights.values()), 0, 0, 0][:4] for weights in surface.weights]
    paint = {"baseColorFactor": [*colour, 1], "metallicFactor": 0, "roughnessFactor": 0.7}
    attributes = {
        "POSITION": document.add_accessor([[*point] for point in points], "f", VERTEX_DATA),
        "NORMAL": document.add_accessor([[*normal.unit()] for normal in normals], "f", VERTEX_DATA),
    }
    if not to_node:
        attributes["JOINTS_0"] = document.add_accessor(joints, "B", VERTEX_DATA)
        attributes["WEIGHTS_0"] = document.add_accessor(shares, "f", VERTEX_DATA)
    return {
        "attributes": attributes,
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
