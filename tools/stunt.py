"""Writes examples/stunt.glb: a car crosses ice, jumps a ramp and drives through a curtain, beside a figure in a cape.

usage: stunt.py FILE.glb
"""

from __future__ import annotations

import sys
from pathlib import Path

from car import add_car
from drapery import add_caped_figure, add_curtain
from figures import humanoid
from gltf_document import Document
from props import Paint, Props, Solid, box
from spatial import Frame, Turn, Vec, X, Y, Z

ROAD = Paint((0.16, 0.16, 0.17), roughness=0.9)
ICE = Paint((0.6, 0.82, 0.95), roughness=0.1)
TIMBER = Paint((0.55, 0.36, 0.16))
WIDTH = 10
GATE = 16
"""The z of the curtain."""


def _add_block(props: Props, name: str, paint: Paint, frame: Frame, size: Vec, material: str) -> None:
    props.body(name, frame, props.mesh(Solid(paint).box(size)), box(size), None, material=material)


def _add_course(props: Props) -> None:
    stretches = [("Run-up", -22, -9, ROAD), ("Ice", -9, -3, ICE), ("Road", -3, 36, ROAD)]
    for name, start, end, paint in stretches:
        frame, size = Frame(Vec(0, -0.25, (start + end) / 2)), Vec(WIDTH, 0.5, end - start)
        _add_block(props, name, paint, frame, size, "Ice" if paint is ICE else "Concrete")
    slope = Turn.about(X, -12)
    _add_block(props, "Ramp", TIMBER, Frame(slope.apply(Vec(0, -0.1, 2)), slope), Vec(3.5, 0.2, 4), "Wood")
    for side in (-1, 1):
        _add_block(props, f"Post {side}", TIMBER, Frame(Vec(2 * side, 1.45, GATE)), Vec(0.15, 2.9, 0.15), "Wood")
    _add_block(props, "Beam", TIMBER, Frame(Vec(0, 2.9, GATE)), Vec(4.3, 0.15, 0.15), "Wood")


def stunt() -> Document:
    props = Props(Document())
    document = props.document
    _add_course(props)
    add_car(props, "Car", Frame(Z * -19))
    add_curtain(document, Frame(Vec(0, 2.75, GATE)), width=3.6, height=2.5, cell=0.12)

    watcher = humanoid("Watcher")
    watcher.clips = {"idle": watcher.clips["idle"]}
    add_caped_figure(document, watcher, Frame(Vec(3.2, 0, GATE - 2), Turn.about(Y, -120)))
    wind = {"type": "wind", "velocity": [3, 0, 2], "turbulence": 0.3}
    props.node("Breeze", Frame(), extras={"sinew": {"force": wind}})

    lens = {"type": "perspective", "perspective": {"yfov": 0.56, "znear": 0.5}}
    turn = Turn.about(Y, 35) @ Turn.about(X, -18)
    props.node("Camera", Frame(Z * GATE + turn.apply(Z * 20), turn), camera=document.add("cameras", lens))
    cues = [{"time": 0, "action": "drive", "throttle": 1}, {"time": 3.8, "action": "drive", "brake": 1}]
    document.json["extras"] = {"sinew": {"seconds": 7, "fitRagdolls": True, "cues": cues}}
    return document


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    Path(sys.argv[1]).write_bytes(stunt().to_glb())
