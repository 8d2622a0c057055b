"""OMI_physics_gravity, with the values that its specification gives."""

import json
import math
import subprocess

import pytest

import sinew

SHAPES = [{"type": "sphere", "sphere": {"radius": 20}}, {"type": "box", "box": {"size": [2, 2, 2]}}]


def zone(kind, details=None, node=None, **fields):
    gravity = {"type": kind, "gravity": 5, "stop": True, kind: details or {}} | fields
    return {"extensions": {"OMI_physics_body": {"trigger": {"shape": 0}}, "OMI_physics_gravity": gravity}} | (
        node or {}
    )


def write(folder, nodes, world=None):
    extensions = {"OMI_physics_shape": {"shapes": SHAPES}} | ({"OMI_physics_gravity": world} if world else {})
    path = folder / "scene.gltf"
    document = {"asset": {"version": "2.0"}, "nodes": nodes, "extensions": extensions}
    path.write_text(json.dumps(document | {"extensionsRequired": ["OMI_physics_gravity"]}))
    return path


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("node", "point", "wanted"),
    [
        (zone("directional", {"direction": [1, 0, 0]}, {"rotation": [0, 1, 0, 0]}), (1, 2, 3), (-5, 0, 0)),
        (zone("point", {"unitDistance": 2}, {"translation": [1, 0, 0]}), (5, 0, 0), (-1.25, 0, 0)),
        (zone("point", stop=False, priority=-1000), (5, 0, 0), (-5, -9.81, 0)),
        (zone("point"), (21, 0, 0), (0, -9.81, 0)),
        (zone("disc", {"radius": 2}, {"scale": [2, 2, 2]}), (7, 4, 0), (-3, -4, 0)),
        (zone("torus", {"radius": 4}), (1, 4, 0), (3, -4, 0)),
        (zone("line", {"points": [0, 0, 0, 1, 0, 0]}, {"scale": [2, 2, 2]}), (5, 4, 0), (-3, -4, 0)),
        (zone("shaped", {"shape": 1}, {"scale": [3, 1, 1]}), (6, 5, 0), (-3, -4, 0)),
    ],
)
def test_each_type_is_read(tmp_path, node, point, wanted):
    assert sinew.load(write(tmp_path, [node])).gravity_at(point) == pytest.approx(wanted, abs=1e-4)


@pytest.mark.parametrize(
    ("node", "words"),
    [
        (zone("spiral"), "must be directional"),
        (zone("line", {"points": [0, 0, 0]}), "a line needs"),
        (zone("shaped"), "names no shape"),
        (zone("point", priority=1.5), "priority"),
        ({"extensions": {"OMI_physics_gravity": {"type": "point", "gravity": 1}}}, "needs a trigger"),
    ],
)
def test_an_unusable_zone_is_left_out_with_its_cause(tmp_path, node, words):
    with pytest.warns(sinew.SinewWarning, match=f"{words}.*left out"):
        assert sinew.load_gltf(write(tmp_path, [node])).gravity.zones == ()


def test_the_files_gravity_yields_to_the_users(tmp_path, program):
    falling = {"extensions": {"OMI_physics_body": {"motion": {"type": "dynamic"}}}}
    path = write(tmp_path, [falling], {"gravity": 2, "direction": [1, 0, 0]})
    assert sinew.load(path).gravity == (2, 0, 0)
    assert sinew.load(path, gravity=(0, 0, 1)).gravity == (0, 0, 1)
    scene = sinew.Scene(sinew.SceneDesc())
    scene.spawn(scene.add_asset(sinew.load_gltf(path)))
    assert scene.gravity == (2, 0, 0)

    def velocity(*flags):
        output = subprocess.check_output([program, "run", path, "--seconds", "1", "--json", *flags])
        return json.loads(output)["bodies"][0]["linear_velocity"]

    assert velocity() == pytest.approx((2, 0, 0), abs=1e-3)
    assert velocity("--gravity", "0,-9.81,0") == pytest.approx((0, -9.81, 0), abs=1e-3)


@pytest.mark.parametrize("backend", ["jolt", "substep"])
def test_a_zone_moves_with_its_planet_and_is_saved(tmp_path, backend):
    motion = {"type": "dynamic", "mass": 1e6, "linearVelocity": [0, 0, 1]}
    planet = {"children": [1], "extensions": {"OMI_physics_body": {"motion": motion, "collider": {"shape": 1}}}}
    path = write(tmp_path, [planet, zone("shaped", {"shape": 1})], {"gravity": 0})
    scene = sinew.load(path, backend=backend)
    crate = scene.create_body(sinew.Box((0.2, 0.2, 0.2)), position=(-2, 0, 0), linear_velocity=(0, 0, 1))
    scene.step(20)
    saved = scene.snapshot().to_bytes()
    scene.step(280)
    assert math.dist(crate.position, (-1.1, 0, 5)) < 0.05

    other = sinew.load(path, backend=backend)
    other.restore(sinew.Snapshot.from_bytes(saved))
    other.step(280)
    assert other.hash == scene.hash
    scene.first_instance.despawn()
    assert scene.gravity_at((-2, 0, 5)) == (0, 0, 0)
