"""Generates cloth: a figure in a cape, and a hanging curtain.

usage: drapery.py FOLDER

As a module: `add_caped_figure(document, humanoid())` and `add_curtain(document, place)`.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Sequence
from pathlib import Path

from figures import humanoid
from get_up_clips import with_get_up_clips
from gltf_document import INDEX_DATA, VERTEX_DATA, Document, Json
from rigging import Colour, Figure, add_figure
from spatial import Frame, Vec

CRIMSON: Colour = (0.42, 0.02, 0.05)
LINEN: Colour = (0.85, 0.78, 0.55)


def _sheet(document: Document, rows: Sequence[Sequence[Vec]], colour: Colour, more: Json) -> int:
    """A mesh through a grid of points, with further attributes."""
    width = len(rows[0])
    points = [point for row in rows for point in row]
    triangles = []
    for row in range(len(rows) - 1):
        for column in range(width - 1):
            a, b = row * width + column, row * width + column + 1
            c, d = a + width, b + width
            # Diagonals that all ran one way would have it fold that way.
            triangles += [(a, c, b), (b, c, d)] if (row + column) % 2 else [(a, c, d), (a, d, b)]
    normals = [Vec()] * len(points)
    for corners in triangles:
        first, second, third = (points[corner] for corner in corners)
        for corner in corners:
            normals[corner] += (second - first).cross(third - first)
    paint = {"baseColorFactor": [*colour, 1], "metallicFactor": 0, "roughnessFactor": 0.85}
    attributes = {
        "POSITION": document.add_accessor([[*point] for point in points], "f", VERTEX_DATA),
        "NORMAL": document.add_accessor([[*normal.unit()] for normal in normals], "f", VERTEX_DATA),
    }
    primitive = {
        "attributes": attributes | more,
        "indices": document.add_accessor([[i] for corners in triangles for i in corners], "H", INDEX_DATA),
        "material": document.add("materials", {"pbrMetallicRoughness": paint, "doubleSided": True}),
    }
    return document.add("meshes", {"primitives": [primitive]})


def _cape_point(across: float, down: float) -> Vec:
    """`across` is from -1 to 1, and `down` from 0 at the collar to 1 at the hem."""
    angle = across * math.radians(70)
    shoulders = 1 - math.exp(-down * 14)
    half_width = 0.10 + 0.13 * shoulders + 0.16 * down
    depth = 0.10 + 0.06 * shoulders + 0.12 * down
    back = 0.02 + 0.035 * shoulders
    return Vec(half_width * math.sin(angle), 1.53 + 0.07 * shoulders - 1.07 * down, -back - depth * math.cos(angle))


def add_caped_figure(
    document: Document, figure: Figure, place: Frame | None = None, colour: Colour = CRIMSON
) -> dict[str, int]:
    """As add_figure for a humanoid, with the node "Cape" too. The cape meets its ragdoll, so set `fitRagdolls`."""
    nodes = add_figure(document, figure, place)
    downs = [row / 27 for row in range(28)]
    rows = [[_cape_point(column / 9 - 1, down) for column in range(19)] for down in downs]
    chest = list(figure.bones).index("Chest")
    # The collar is pinned, the yoke gives a little, and the hem cannot reach over the head.
    freedom = [[down**1.2] for down in downs for _ in rows[0]]
    more = {
        "JOINTS_0": document.add_accessor([[chest, 0, 0, 0]] * len(freedom), "B", VERTEX_DATA),
        "WEIGHTS_0": document.add_accessor([[1, 0, 0, 0]] * len(freedom), "f", VERTEX_DATA),
        "_FREEDOM": document.add_accessor(freedom, "f", VERTEX_DATA),
    }
    cloth = {"weights": "_FREEDOM", "maxDistance": 0.9, "mass": 0.8, "radius": 0.025, "bendStiffness": 0.002}
    cape = {
        "name": f"{figure.name} cape",
        "mesh": _sheet(document, rows, colour, more),
        "skin": len(document.json["skins"]) - 1,
        "extras": {"sinew": {"cloth": cloth}},
    }
    return nodes | {"Cape": document.add_node(cape)}


def add_curtain(
    document: Document, place: Frame, width: float = 3, height: float = 2.4, cell: float = 0.08, colour: Colour = LINEN
) -> int:
    """Returns its node. It hangs in pleats along X, from the middle of its top edge at `place`."""
    columns, count = round(width / cell), round(height / cell)
    rows = [
        [
            Vec(width * (column / columns - 0.5), -height * row / count, 0.6 * cell * math.sin(math.tau * column / 6))
            for column in range(columns + 1)
        ]
        for row in range(count + 1)
    ]
    cloth = {"pinned": list(range(columns + 1)), "radius": cell / 2, "substepRate": 1200}
    frame = {"name": "Curtain", "translation": [*place.origin], "rotation": [*place.turn]}
    return document.add_node(
        frame | {"mesh": _sheet(document, rows, colour, {}), "extras": {"sinew": {"cloth": cloth}}}
    )


def main(folder: str) -> int:
    caped, curtain = Document(), Document()
    add_caped_figure(caped, with_get_up_clips(humanoid()))
    caped.json["extras"] = {"sinew": {"fitRagdolls": True}}
    add_curtain(curtain, Frame(Vec(0, 2.5, 0)))
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, document in {"caped": caped, "curtain": curtain}.items():
        (Path(folder) / f"{name}.glb").write_bytes(document.to_glb())
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
