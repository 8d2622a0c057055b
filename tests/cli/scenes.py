"""Writes small glTF scenes, and takes .glb files apart."""

import json
import os
import struct
from pathlib import Path

from test_run import PHYSICS, ROOT, last_step

SHOWCASE = ROOT / "examples/showcase.glb"
FIGURES = Path(os.environ.get("SINEW_FIGURES", ROOT / "build/release/tests/figures"))


def box(name, at=(0, 0, 0), size=(1, 1, 1), motion=None, joint=None, **extras):
    """A node with a box collider, which is static without a motion."""
    physics = {"collider": {"geometry": {"shape": 0}}, "motion": motion, "joint": joint}
    physics = {key: value for key, value in physics.items() if value is not None}
    return {
        "name": name,
        "translation": at,
        "scale": size,
        "extensions": {PHYSICS: physics},
        "extras": {"sinew": extras},
    }


def write(folder, nodes, limits=(), **extras):
    """`limits` are those of joint 0, and `extras` the document's extras.sinew."""
    document = {
        "asset": {"version": "2.0"},
        "nodes": nodes,
        "extensions": {
            "KHR_implicit_shapes": {"shapes": [{"type": "box"}]},
            PHYSICS: {"physicsJoints": [{"limits": limits}]},
        },
        "extras": {"sinew": extras},
    }
    path = folder / "scene.gltf"
    path.write_text(json.dumps(document))
    return path


def read_glb(path):
    """The document and the binary chunk."""
    data = path.read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    return json.loads(data[20 : 20 + length]), data[28 + length :]


def write_glb(path, document, binary):
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN") + binary
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
    return path


def trace(folder, *arguments):
    last_step(*arguments, "--trace", folder / "trace.jsonl", "--trace-nodes")
    return [json.loads(line) for line in (folder / "trace.jsonl").read_text().splitlines()]


def body(step, name):
    return next(row for row in step["bodies"] if row["name"] == name)
