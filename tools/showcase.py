"""Generates examples/showcase.glb.

usage: showcase.py FILE
"""

from __future__ import annotations

import itertools
import math
import sys
from pathlib import Path

from figures import humanoid
from get_up_clips import with_get_up_clips
from gltf_document import Document, Json
from props import Paint, Props, Solid, box, sphere
from rigging import Export, add_figure
from spatial import Frame, Turn, Vec, X, Y, Z

PAVING = Paint((0.27, 0.28, 0.29))
TRACK = Paint((0.07, 0.17, 0.14))
CHALK = Paint((0.8, 0.8, 0.76))
TILES = Paint((0.3, 0.55, 0.62))
WATER = Paint((0.01, 0.25, 0.5), roughness=0.15, opacity=0.62)
PINE = Paint((0.66, 0.42, 0.18))
OAK = Paint((0.36, 0.18, 0.06))
YELLOW = Paint((0.85, 0.52, 0.02), roughness=0.5)
IRON = Paint((0.1, 0.11, 0.13), roughness=0.35, metallic=0.7)
STONE = Paint((0.5, 0.47, 0.42))
ICE = Paint((0.55, 0.82, 0.95), roughness=0.1)
RUBBER = Paint((0.55, 0.02, 0.05))

# Metres. The figure runs along +X in front, with the slope behind it on the left and the pool on the right.
LEFT, RIGHT, BACK, FRONT, BASE = -7.5, 8.0, -5.2, 3.4, -1.5
POOL_LEFT, POOL_RIGHT, POOL_BACK, POOL_FRONT = 1.2, 6.2, -4.7, -0.5
WATER_LEVEL = -0.2
LANE = 1.6
CRATE = 0.5


def _block(props: Props, name: str, paint: Paint, low: Vec, high: Vec) -> int:
    size = high - low
    mesh = props.mesh(Solid(paint).box(size))
    return props.body(name, Frame((low + high) * 0.5), mesh, box(size), None, material="Concrete")


def _add_ground(props: Props) -> None:
    _block(props, "Yard", PAVING, Vec(LEFT, BASE, POOL_FRONT), Vec(RIGHT, 0, FRONT))
    _block(props, "Left bank", PAVING, Vec(LEFT, BASE, BACK), Vec(POOL_LEFT, 0, POOL_FRONT))
    _block(props, "Right bank", PAVING, Vec(POOL_RIGHT, BASE, BACK), Vec(RIGHT, 0, POOL_FRONT))
    _block(props, "Far bank", PAVING, Vec(POOL_LEFT, BASE, BACK), Vec(POOL_RIGHT, 0, POOL_BACK))
    _block(props, "Pool floor", TILES, Vec(POOL_LEFT, BASE, POOL_BACK), Vec(POOL_RIGHT, BASE + 0.2, POOL_FRONT))
    _block(props, "Kerb", STONE, Vec(LEFT, 0, FRONT - 0.2), Vec(RIGHT, 0.3, FRONT))
    length = RIGHT - LEFT - 0.8
    lines = Solid(CHALK)
    for side in (-1, 1):
        lines.box(Vec(length, 0.008, 0.06), Frame(Z * (1.13 * side)))
    track = props.mesh(Solid(TRACK).box(Vec(length, 0.008, 2.2)), lines)
    props.node("Track", Frame(Vec((LEFT + RIGHT) / 2, 0, LANE)), mesh=track)


def _crate_mesh(props: Props) -> int:
    slat = CRATE / 7
    reach = (CRATE - slat) / 2
    frame = Solid(OAK)
    for (along, u, v), a, b in itertools.product(((X, Y, Z), (Y, Z, X), (Z, X, Y)), (-reach, reach), (-reach, reach)):
        frame.box(along * CRATE + (u + v) * slat, Frame(u * a + v * b))
    return props.mesh(Solid(PINE).box(Vec(1, 1, 1) * (CRATE - slat / 2)), frame)


def _add_crate(props: Props, name: str, frame: Frame, mesh: int, **extras: object) -> None:
    props.body(name, frame, mesh, box(Vec(CRATE, CRATE, CRATE)), {}, **extras)


def _add_runner(props: Props, crate: int) -> list[Json]:
    figure = humanoid("Runner")
    figure.clips = {name: figure.clips[name] for name in ("idle", "run_ahead")}
    add_figure(props.document, figure, Frame(Vec(-6.4, 0, LANE), Turn.about(Y, 90)))
    places = [(row, column - (3 - row) / 2) for row in range(4) for column in range(4 - row)]
    for number, (row, across) in enumerate(places, 1):
        at = Vec(-4.4, CRATE * (row + 0.5), LANE - 0.4 + across * (CRATE + 0.03))
        _add_crate(
            props, f"Crate {number}", Frame(at), crate, material="Empty crate", linearDamping=2, angularDamping=1
        )
    # Physics takes the figure over just before the ball arrives, since nothing moves an animated one.
    return [
        {"time": 0, "action": "play", "clip": "idle"},
        {"time": 0.7, "action": "play", "clip": "run_ahead", "loop": False, "fade": 0.2},
        {"time": 1.8, "action": "ragdoll", "node": "Runner", "mode": "powered"},
        {"time": 1.97, "action": "ragdoll", "node": "Runner", "mode": "limp"},
        {"time": 1.97, "action": "play", "clip": "run_ahead", "from": 1.27, "speed": 0},
    ]


def _add_guard(props: Props) -> list[Json]:
    """It keeps its balance when the light ball strikes it, and loses it to the heavy one."""
    figure = with_get_up_clips(humanoid("Guard", (0.05, 0.25, 0.7)))
    rises = ["rise_from_back", "rise_from_front"]
    figure.clips = {"stand_guard": figure.clips["idle"]} | {name: figure.clips[name] for name in rises}
    post = Vec(6.9, 0, -0.6)
    export = Export(names={bone: f"Guard {bone}" for bone in figure.bones})
    add_figure(props.document, figure, Frame(post), export)
    cues: list[Json] = [
        {"time": 0, "action": "play", "clip": "stand_guard", "layer": 1},
        {"time": 0, "action": "ragdoll", "node": "Guard", "mode": "balanced"},
        {"time": 5.2, "action": "getUp", "node": "Guard", "clips": rises},
    ]
    flight, chest = 0.27, post + Y * 1.3
    for name, time, mass, radius, aside in (("Light ball", 0.4, 18, 0.18, 0.55), ("Heavy ball", 3.2, 70, 0.28, -0.1)):
        at = post + Vec(aside, radius, -2)
        mesh = props.mesh(Solid(RUBBER).ball(radius))
        props.body(name, Frame(at), mesh, sphere(radius), {"mass": mass}, material="Sandbag", angularDamping=8)
        throw = (chest - at) * (1 / flight) + Y * (9.81 * flight / 2)
        cues.append({"time": time, "action": "impulse", "node": name, "impulse": [*(throw * mass)]})
    return cues


def _add_wrecking_ball(props: Props) -> list[Json]:
    radius, rope, height, reach = 0.5, 3.5, 4.5, 1.75
    foot = Vec(1.0, 0, LANE - reach)
    steel = Solid(YELLOW).box(Vec(0.6, 0.1, 0.6), Frame(Y * (0.05 - height / 2)))
    steel.box(Vec(0.2, height, 0.2)).beam(Vec(0, height / 2, -0.3), Vec(0, height / 2, reach + 0.2), 0.22)
    steel.beam(Y * (height / 2 - 1.1), Vec(0, height / 2, 1.1), 0.12)
    mast = box(Vec(0.2, height, 0.2))
    crane = props.body("Crane", Frame(foot + Y * (height / 2)), props.mesh(steel), mast, None, material="Steel")

    raised = Turn.about(Z, 72)
    mesh = props.mesh(Solid(IRON).ball(radius).beam(Vec(), Y * rope, 0.04))
    place = Frame(foot + Vec(0, height, reach) - raised.apply(Y * rope), raised)
    motion = {"isKinematic": True, "mass": 500}
    ball = props.body("Wrecking ball", place, mesh, sphere(radius), motion, material="Iron", linearDamping=0.3)
    props.hinge("Pivot", (ball, Y * rope), (crane, Vec(0, height / 2, reach)))
    return [{"time": 0.8, "action": "motion", "node": "Wrecking ball", "motion": "dynamic"}]


def _add_race(props: Props) -> list[Json]:
    angle, length, width, depth, side = 30, 4.6, 3.0, 0.12, 0.5
    tilt = Turn.about(Z, -angle)
    foot = Vec(-2.9, 0, -2.6)
    slope = Frame(foot + tilt.apply(Vec(-length / 2, -depth / 2, 0)), tilt)
    deck = Solid(Paint((0.4, 0.3, 0.2))).box(Vec(length, depth, width))
    lines, legs = Solid(CHALK), Solid(OAK)
    for z in (-0.5, 0.5):
        lines.box(Vec(length, depth + 0.008, 0.04), Frame(Z * z))
    for x, z in itertools.product((-2.1, -0.3), (-1.35, 1.35)):
        top = slope.apply(Vec(x, -depth / 2, z))
        legs.beam(slope.inverse().apply(Vec(top.x, 0, top.z)), Vec(x, -depth / 2, z), 0.12)
    props.body("Slope", slope, props.mesh(deck, lines, legs), box(Vec(length, depth, width)), None, material="Wood")

    cues: list[Json] = []
    size = Vec(1.4 * side, 0.7 * side, side)
    for material, paint, z in (("Ice", ICE, 1), ("Wood", PINE, 0), ("Rubber", RUBBER, -1)):
        name, mass = f"{material} block", 100
        place = slope @ Frame(Vec(0.5 - length / 2, (depth + size.y) / 2, z))
        motion = {"isKinematic": True, "mass": mass}
        props.body(name, place, props.mesh(Solid(paint).box(size)), box(size), motion, material=material)
        cues.append({"time": 2.8, "action": "motion", "node": name, "motion": "dynamic"})
        cues.append({"time": 2.8, "action": "impulse", "node": name, "impulse": [*tilt.apply(X * (2 * mass))]})
    return cues


def _add_pool(props: Props, crate: int) -> None:
    size = Vec(POOL_RIGHT - POOL_LEFT, WATER_LEVEL - BASE, POOL_FRONT - POOL_BACK)
    centre = Vec(POOL_LEFT, BASE, POOL_BACK) + size * 0.5
    corners = [Vec(x * size.x, size.y, z * size.z) * 0.5 for x, z in ((1, 1), (1, -1), (-1, -1), (-1, 1))]
    force = {"type": "buoyancy", "level": size.y / 2, "volume": {"box": [*size]}}
    props.node("Water", Frame(centre), mesh=props.mesh(Solid(WATER).face(*corners)), extras={"sinew": {"force": force}})
    for number, at in enumerate((Vec(3.6, 0.6, -1.5), Vec(4.6, 1.2, -2.1), Vec(5.4, 0.3, -1.3)), 1):
        tumbled = Turn.about(Vec(1, number, 0.5), 25 * number)
        _add_crate(props, f"Floating crate {number}", Frame(at, tumbled), crate, material="Full crate")


def _add_bridge(props: Props) -> list[Json]:
    """It hangs in an arc, which carries its own weight and not the boulder's."""
    z, height, width, count, bend, radius = -3.7, 1.3, 1.2, 10, 3.2, 0.45
    left = _block(props, "Left pier", STONE, Vec(POOL_LEFT - 0.9, 0, z - 0.7), Vec(POOL_LEFT, height, z + 0.7))
    right = _block(props, "Right pier", STONE, Vec(POOL_RIGHT, 0, z - 0.7), Vec(POOL_RIGHT + 1.6, height, z + 0.7))
    angles = [bend * (plank - (count - 1) / 2) for plank in range(count)]
    pitch = (POOL_RIGHT - POOL_LEFT) / sum(math.cos(math.radians(angle)) for angle in angles)
    size = Vec(pitch - 0.05, 0.08, width)
    ropes = Solid(OAK)
    for side in (-1, 1):
        ropes.box(Vec(pitch, 0.1, 0.06), Frame(Z * (side * (width / 2 - 0.12))))
    mesh = props.mesh(Solid(PINE).box(size), ropes)

    at = Vec(POOL_LEFT, height - size.y / 2, z)
    last = (left, Vec(0.45, (height - size.y) / 2, 0))
    for number, angle in enumerate(angles, 1):
        turn = Turn.about(Z, angle)
        half = turn.apply(X * (pitch / 2))
        plank = props.body(f"Plank {number}", Frame(at + half, turn), mesh, box(size), {}, material="Wood")
        weak = {"breakForce": 17000} if number == count // 2 + 1 else {}
        props.hinge(f"Link {number}", (plank, X * (-pitch / 2)), last, **weak)
        at, last = at + half * 2, (plank, X * (pitch / 2))
    props.hinge(f"Link {count + 1}", last, (right, Vec(-0.8, (height - size.y) / 2, 0)))

    boulder = props.mesh(Solid(Paint((0.2, 0.19, 0.18))).ball(radius))
    place = Frame(Vec(POOL_RIGHT + 1, height + radius, z))
    props.body("Boulder", place, boulder, sphere(radius), {"mass": 800}, material="Stone")
    return [{"time": 4.4, "action": "impulse", "node": "Boulder", "impulse": [-2400, 0, 0]}]


def _add_camera(props: Props) -> None:
    lens = {"type": "perspective", "perspective": {"yfov": 0.56, "znear": 0.5}}
    turn = Turn.about(Y, 9) @ Turn.about(X, -31)
    props.node("Camera", Frame(turn.apply(Z * 24), turn), camera=props.document.add("cameras", lens))


def showcase() -> Document:
    props = Props(Document())
    crate = _crate_mesh(props)
    _add_ground(props)
    _add_pool(props, crate)
    cues = _add_runner(props, crate) + _add_wrecking_ball(props) + _add_race(props) + _add_bridge(props)
    cues += _add_guard(props)
    _add_camera(props)
    materials = {
        "Empty crate": {"preset": "Wood", "density": 40, "restitution": 0.1, "dynamicFriction": 0.5},
        "Full crate": {"preset": "Wood", "density": 300},
        "Sandbag": {"preset": "Wood", "restitution": 0},
    }
    cues.sort(key=lambda cue: cue["time"])
    story = {"seconds": 8, "fitRagdolls": True, "materials": materials, "cues": cues}
    props.document.json["extras"] = {"sinew": story}
    return props.document


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    Path(sys.argv[1]).write_bytes(showcase().to_glb())
