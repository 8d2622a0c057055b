"""Convex decomposition. CoACD is slow, so one small file is cooked once."""

import math
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import sinew

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))
from gltf_document import Document

KHR = "KHR_physics_rigid_bodies"
QUICK = {"search_iterations": 20}


def lathe(outline, sides):
    """Turns a closed outline of (radius, y) about Y, with flat sides that face the axes."""
    angles = [2 * math.pi * (k + 0.5) / sides for k in range(sides)]
    reach = 1 / math.cos(math.pi / sides)
    vertices = [(r * reach * math.cos(a), y, r * reach * math.sin(a)) for r, y in outline for a in angles]
    indices = []
    for i in range(len(outline)):
        here, there = i * sides, (i + 1) % len(outline) * sides
        for k in range(sides):
            n = (k + 1) % sides
            indices += [here + k, there + k, there + n, here + k, there + n, here + n]
    return sinew.TriangleMesh(np.round(vertices, 6) + 0.0, indices)


CUP = lathe([(0, 0), (0.5, 0), (0.5, 0.8), (0.4, 0.8), (0.4, 0.1), (0, 0.1)], 4)
RING = lathe([(0.4, -0.05), (0.5, -0.05), (0.5, 0.05), (0.4, 0.05)], 8)


def add_mesh(document, mesh):
    positions = document.add_accessor(np.reshape(mesh.vertices, (-1, 3)).tolist())
    indices = document.add_accessor(np.reshape(mesh.indices, (-1, 1)).tolist(), "I")
    return document.add("meshes", {"primitives": [{"attributes": {"POSITION": positions}, "indices": indices}]})


def write_props(path, cup=CUP):
    document = Document()
    document.json["extensions"] = {KHR: {"physicsMaterials": [{"staticFriction": 0.9, "dynamicFriction": 0.8}]}}
    cup_mesh, ring_mesh = add_mesh(document, cup), add_mesh(document, RING)
    upright = [math.sqrt(0.5), 0, 0, math.sqrt(0.5)]
    for name, mesh, place, motion in [
        ("Cup", cup_mesh, {"translation": [0, 0.05, 0]}, {"motion": {}}),
        ("Ring", ring_mesh, {"translation": [5, 2.8, 0], "rotation": upright}, {"motion": {}}),
        ("Half ring", ring_mesh, {"translation": [-5, 1, 0], "scale": [0.5, 0.5, 0.5]}, {"motion": {}}),
        ("Fixed ring", ring_mesh, {"translation": [-9, 1, 0]}, {}),
    ]:
        collider = {"geometry": {"mesh": mesh}, "physicsMaterial": 0}
        document.add_node({"name": name, "mesh": mesh, "extensions": {KHR: {"collider": collider} | motion}} | place)
    path.write_bytes(document.to_glb())
    return path


@pytest.fixture(scope="module")
def cooked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cooking")
    sinew.cook_gltf(write_props(folder / "props.glb"), folder / "cooked.glb", **QUICK)
    return folder / "cooked.glb"


def sinew_command(program, *arguments, **environment):
    return subprocess.run(
        [program, *arguments], capture_output=True, text=True, env=os.environ | environment, check=False
    )


@pytest.mark.parametrize("backend", ["jolt", "substep"])
def test_a_cup_holds_a_ball_and_a_ring_hangs_on_a_hook(cooked, backend):
    scene = sinew.load(cooked, backend=backend)
    cup, ring = scene.node("Cup").body, scene.node("Ring").body
    scene.create_body(sinew.Plane(), motion="static")
    ball = scene.create_body(sinew.Sphere(0.2), position=(0.1, 1.5, 0))
    scene.create_body(sinew.Box((0.04, 0.04, 2)), motion="static", position=(5, 3, 0))
    scene.step(240)
    assert ball.position.y == pytest.approx(0.1 + 0.2, abs=0.04)
    assert ring.position == pytest.approx((5, 3.02 - 0.4, 0), abs=0.04)
    assert ring.asleep

    # Carried off, the cup takes the ball along.
    for _ in range(120):
        cup.linear_velocity, cup.angular_velocity = (0, 0.5, 1), (0, 0, 0)
        scene.step()
    assert cup.position.z > 1.9
    assert math.dist(ball.position, np.add(cup.position, (0, 0.3, 0))) < 0.35


@pytest.mark.filterwarnings("error")
def test_only_dynamic_meshes_change_and_keep_their_mass_and_material(cooked):
    scene = sinew.load(cooked)
    cup, ring, half, fixed = (scene.node(name).body for name in ("Cup", "Ring", "Half ring", "Fixed ring"))
    assert all(isinstance(child.shape, sinew.ConvexHull) for child in cup.shape.children)
    assert isinstance(fixed.shape, sinew.TriangleMesh)
    assert cup.shape.volume == pytest.approx(0.8 - 0.8 * 0.8 * 0.7, rel=0.1)
    assert ring.shape.volume == pytest.approx(8 * math.tan(math.pi / 8) * (0.5**2 - 0.4**2) * 0.1, rel=0.1)
    assert half.mass == pytest.approx(ring.mass / 8, rel=1e-4)
    assert cup.material.static_friction == pytest.approx(0.9)


def test_only_cooking_needs_coacd(cooked, program, tmp_path):
    missing = {"SINEW_COACD": str(tmp_path / "absent.so")}
    refused = sinew_command(program, "cook", cooked.parent / "props.glb", "-o", tmp_path / "out.glb", **missing)
    assert refused.returncode == 1
    assert "needs CoACD" in refused.stderr
    assert not (tmp_path / "out.glb").exists()
    ran = sinew_command(program, "run", cooked, "--steps", "5", "--json", **missing)
    assert ran.returncode == 0
    assert ran.stdout == sinew_command(program, "run", cooked, "--steps", "5", "--json").stdout


def test_the_command_cooks_omi_as_the_library_does(program, tmp_path):
    document = Document()
    shapes = [{"type": "trimesh", "trimesh": {"mesh": add_mesh(document, RING)}}]
    document.json["extensions"] = {"OMI_physics_shape": {"shapes": shapes}}
    body = document.add_node({"extensions": {"OMI_physics_body": {"motion": {"type": "dynamic"}}}})
    document.add_node({"name": "Rim", "extensions": {"OMI_physics_body": {"collider": {"shape": 0}}}}, body)
    (tmp_path / "ring.glb").write_bytes(document.to_glb())
    flags = ["--search-iterations", "20", "--max-hulls", "4", "--seed", "7"]
    done = sinew_command(program, "cook", tmp_path / "ring.glb", "-o", tmp_path / "out.glb", *flags)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.split() == ["node", "name", "hulls", "1", '"Rim"', "4"]

    hulls = sinew.decompose_mesh(RING, max_hulls=4, seed=7, **QUICK)
    (written,) = sinew.load_gltf(tmp_path / "out.glb").bodies
    assert written.body.shape.volume == pytest.approx(hulls.volume, rel=1e-4)
    assert len(sinew.Shape.from_bytes(hulls.to_bytes()).children) == 4


def test_a_mesh_that_is_inside_out_is_the_same_solid():
    inside_out = sinew.TriangleMesh(RING.vertices, np.ravel(RING.indices)[::-1].copy())
    assert sinew.decompose_mesh(inside_out, concavity=0.1, **QUICK).volume == pytest.approx(RING.volume, rel=0.1)


def test_bad_input_is_refused_with_its_cause(tmp_path):
    flat = sinew.TriangleMesh([(0, 0, 0), (1, 0, 0), (0, 0, 1)], [0, 2, 1])
    strip = np.arange(100_001)[:, None] + [0, 1, 2]
    huge = sinew.TriangleMesh(np.random.default_rng(1).random((100_003, 3)), strip.ravel())
    for shape, options, words in [
        (flat, {}, "flat"),
        (sinew.Box(), {}, "given a box"),
        (huge, {}, "at most 100000"),
        (RING, {"concavity": math.nan}, "concavity"),
        (RING, {"max_hulls": 2000}, "max_hulls"),
        (RING, {"search_iterations": 1}, "search_iterations"),
    ]:
        with pytest.raises(sinew.InvalidArgumentError, match=words):
            sinew.decompose_mesh(shape, **options)
    with pytest.raises(sinew.BadFileError, match='"Cup": the mesh is flat'):
        sinew.cook_gltf(write_props(tmp_path / "flat.glb", flat), tmp_path / "out.glb")
