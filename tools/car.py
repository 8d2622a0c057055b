"""Writes a drivable car as an OMI_vehicle glTF file: python tools/car.py FILE.glb"""

from __future__ import annotations

import math
import sys
from pathlib import Path

from gltf_document import Document, Json
from props import Paint, Props, Solid, box
from spatial import Frame, Vec

VEHICLE = "OMI_vehicle_body"
WHEEL = "OMI_vehicle_wheel"

MASS = 1200.0
RADIUS = 0.34
WIDTH = 0.24
STIFFNESS = 30000.0
SAG = MASS * 9.81 / (4 * STIFFNESS)
HUB_HEIGHT = -0.2
"""Of the loaded hubs, over the body's origin."""
RIDE_HEIGHT = RADIUS - HUB_HEIGHT
"""Of the body's origin over the ground, at rest."""

_GLASS = Paint((0.04, 0.07, 0.1), roughness=0.15)
_TYRE = Paint((0.03, 0.03, 0.03), roughness=0.95)
_METAL = Paint((0.75, 0.76, 0.8), roughness=0.35, metallic=0.6)
_LAMP = Paint((1, 0.95, 0.7), roughness=0.3)


def _prism(paint: Paint, outline: list[tuple[float, float]], width: float) -> Solid:
    """A convex outline of (z, y), counter-clockwise as seen from -X, drawn out along X."""
    left, right = ([Vec(x, y, z) for z, y in outline] for x in (width / 2, -width / 2))
    solid = Solid(paint).face(*right).face(*reversed(left))
    for i in range(len(outline)):
        solid.face(right[i - 1], left[i - 1], left[i], right[i])
    return solid


def _disc(paint: Paint, radius: float, width: float, sides: int) -> Solid:
    angles = (math.tau * side / sides for side in range(sides))
    return _prism(paint, [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles], width)


def _body_mesh(props: Props, paint: Paint) -> int:
    hull = _prism(paint, [(-2, -0.22), (1.9, -0.22), (2, 0), (1.9, 0.2), (0.9, 0.3), (-2, 0.3)], 1.6)
    cabin = _prism(_GLASS, [(-1.6, 0.3), (0.8, 0.3), (0.2, 0.76), (-1.2, 0.76)], 1.4)
    hull.box(Vec(1.42, 0.05, 1.45), Frame(Vec(0, 0.78, -0.5)))
    lamps = Solid(_LAMP)
    for x in (0.55, -0.55):
        lamps.box(Vec(0.32, 0.12, 0.1), Frame(Vec(x, 0.08, 1.94)))
    return props.mesh(hull, cabin, lamps)


def _wheel_mesh(props: Props) -> int:
    spokes = Solid(_METAL).box(Vec(WIDTH + 0.02, 0.44, 0.08)).box(Vec(WIDTH + 0.02, 0.08, 0.44))
    return props.mesh(_disc(_TYRE, RADIUS, WIDTH, 20), spokes)


def add_car(props: Props, name: str, ground: Frame, colour: tuple[float, float, float] = (0.75, 0.08, 0.06)) -> int:
    """Adds a four-wheel-drive car that stands at `ground` and faces its +Z. Returns the node of its body."""
    json = props.document.json
    json["extensionsUsed"] = list(dict.fromkeys([*json["extensionsUsed"], VEHICLE, WHEEL]))
    settings: list[Json] = json["extensions"].setdefault(WHEEL, {"wheels": []})["wheels"]
    rear: Json = {
        "radius": RADIUS,
        "width": WIDTH,
        "maxForce": 1400,
        "suspensionStiffness": STIFFNESS,
        "suspensionDampingCompression": 2400,
        "suspensionDampingRebound": 3400,
    }
    settings += [rear | {"maxSteeringAngle": 0.55}, rear]

    mesh = _body_mesh(props, Paint(colour, roughness=0.35))
    motion = {"mass": MASS, "centerOfMass": [0, 0, 0]}
    car = props.body(name, ground @ Frame(Vec(0, RIDE_HEIGHT, 0)), mesh, box(Vec(1.6, 0.44, 4)), motion)
    json["nodes"][car]["extensions"][VEHICLE] = {"maxSpeed": 45}
    cabin = props.body(f"{name} cabin", Frame(Vec(0, 0.51, -0.45)), mesh, box(Vec(1.4, 0.58, 1.7)), None)
    json["scenes"][0]["nodes"].remove(cabin)
    json["nodes"][car]["children"] = [cabin]
    del json["nodes"][cabin]["mesh"]

    wheel_mesh = _wheel_mesh(props)
    for axle, z, entry in (("front", 1.3, len(settings) - 2), ("rear", -1.3, len(settings) - 1)):
        for side, x in (("left", 0.82), ("right", -0.82)):
            hub = Frame(Vec(x, HUB_HEIGHT - SAG, z))
            props.node(f"{name} {axle} {side} wheel", hub, car, mesh=wheel_mesh, extensions={WHEEL: {"wheel": entry}})
    return car


def car_document() -> Document:
    props = Props(Document())
    add_car(props, "Car", Frame())
    return props.document


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    Path(sys.argv[1]).write_bytes(car_document().to_glb())
