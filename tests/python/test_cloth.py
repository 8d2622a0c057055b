"""Cloth in scenes: a cape on a figure, the extras of glTF, and baking."""

import json
import struct
import sys
from pathlib import Path

import numpy as np
import pytest

import sinew

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools"))

from gltf_document import Document

BACKENDS = ["jolt", "substep"]


@pytest.fixture
def caped(humanoid):
    return humanoid.with_name("caped.glb")


def dressed(path, backend="jolt"):
    scene = sinew.Scene(sinew.load_gltf(path), backend=backend, threads=1)
    scene.create_body(sinew.Plane(), motion="static")
    return scene, scene.node("Figure cape").cloth


def inside_the_body(scene, cape):
    """How many of its free vertices have sunk by a centimetre."""
    around = 0.01 * np.concatenate([np.zeros((1, 3)), np.eye(3), -np.eye(3)])
    return sum(
        all(scene.overlap_point(point + offset, layers=[sinew.Layer.RAGDOLL]) for offset in around)
        for point in cape.positions[cape.desc.max_distances > 0]
    )


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_cape_stays_outside_the_body_through_a_run_a_fall_and_a_get_up(caped, backend):
    scene, cape = dressed(caped, backend)
    (figure,) = scene.ragdolls
    acts = [
        (90, lambda: scene.first_instance.play("run_ahead", fade=0.3)),
        (120, lambda: figure.set_mode("limp")),
        (0, lambda: scene.first_instance.play("idle")),
        (210, lambda: figure.get_up_with(["rise_from_back", "rise_from_front"])),
    ]
    for ticks, act in acts:
        act()
        for _ in range(ticks // 10):
            scene.step(10)
            assert inside_the_body(scene, cape) == 0, scene.tick_count
            assert cape.positions[:, 1].min() > -0.01
    assert cape.positions[:19, 1].min() > 1.4 and cape.positions[-19:, 1].mean() < 0.8


def test_a_cape_does_not_whip_on_a_teleport_or_a_looping_clip(caped):
    (scene, cape), (twin, still) = dressed(caped), dressed(caped)
    for each in (scene, twin):
        each.first_instance.play("idle")
        each.step(30)
    scene.first_instance.placement = sinew.Pose((30, 0, 0), sinew.Quat.about((0, 1, 0), np.pi))
    for _ in range(2):
        assert np.abs((cape.positions - (30, 0, 0)) * (-1, 1, -1) - still.positions).max() < 0.02
        scene.step(5)
        twin.step(5)

    # The clip goes back by 14 m as it loops.
    twin.first_instance.play("run_ahead", time=1.8)
    twin.step(50)
    for _ in range(20):
        twin.step()
        assert np.linalg.norm(still.velocities, axis=1).max() < 15


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_cape_rolls_back_through_a_file_and_replays(caped, backend):
    scene, cape = dressed(caped, backend)
    scene.first_instance.play("run")
    scene.step(10)
    scene.ragdolls[0].set_mode("limp")
    scene.step(10)
    saved = scene.snapshot().to_bytes()
    scene.start_recording()
    scene.step(30)
    report = sinew.Recording.from_bytes(scene.stop_recording().to_bytes()).replay(backend=backend)
    assert report.divergence is None and report.hash == scene.world_hash

    other, its = dressed(caped, backend)
    other.restore(sinew.Snapshot.from_bytes(saved))
    other.step(30)
    assert other.hash == scene.hash and its != cape
    assert np.array_equal(other.node("Figure cape").cloth.positions, cape.positions)


def test_a_curtain_sleeps_through_a_shift_and_goes_with_its_instance(humanoid):
    scene = sinew.load(humanoid.with_name("curtain.glb"), threads=1)
    curtain = scene.node("Curtain").cloth
    scene.step(240)
    before = curtain.positions
    scene.shift_origin((100.3, 0, 0))
    scene.step()
    assert curtain.asleep and np.allclose(curtain.positions + np.array([100.3, 0, 0]), before, atol=1e-4)
    scene.first_instance.enabled = False
    assert not curtain.enabled
    scene.first_instance.enabled = True
    assert curtain.enabled
    scene.first_instance.despawn()
    assert scene.cloths == ()


def write_mesh(path, cloth, mode=4, **node):
    """A square, as two primitives."""
    document = Document()
    primitives = [
        {
            "mode": mode,
            "attributes": {
                "POSITION": document.add_accessor(points),
                "COLOR_0": document.add_accessor([(1, -y / 2, 1) for _, y, _ in points]),
            },
        }
        for points in ([(0, 0, 0), (0, -1, 0), (1, 0, 0)], [(1, 0, 0), (0, -1, 0), (1, -1, 0)])
    ]
    mesh = document.add("meshes", {"primitives": primitives})
    document.add_node({"name": "Sheet", "mesh": mesh, "extras": {"sinew": {"cloth": cloth, "material": "Ice"}}} | node)
    path.write_bytes(document.to_glb())
    return path


def test_extras_make_a_mesh_a_cloth_with_its_colours_as_weights(tmp_path):
    settings = {"weights": "COLOR_0", "channel": 1, "maxDistance": 0.4, "mass": 3}
    scene = sinew.load(
        write_mesh(tmp_path / "a.glb", settings, translation=[0, 5, 0], scale=[2, 2, 2]), gravity=(0, 0, 9)
    )
    cloth = scene.node("Sheet").cloth
    assert cloth.positions[5] == pytest.approx([2, 3, 0]) and cloth.desc.material.name == "Ice"
    scene.step(120)
    assert cloth.positions[:, 2] == pytest.approx([0, 0.2, 0, 0, 0.2, 0.2], abs=0.005)
    assert cloth.state.mass == 3

    rope = sinew.load(write_mesh(tmp_path / "b.glb", {"pinned": [0]}, mode=3)).cloths[0]
    assert list(rope.desc.segments) == [0, 1, 1, 2, 3, 4, 4, 5]


@pytest.mark.parametrize(
    ("cloth", "words"),
    [
        ({"weights": "_PAINT"}, "has no such attribute"),
        ({"weights": "COLOR_0", "channel": 3}, "COLOR_0 is a VEC3"),
        ({"pinned": [6]}, "cloth/pinned/0: is 6"),
        ({"pressure": 5}, 'node 0 "Sheet".* is not closed'),
        ({"substepRate": 1}, "substep_rate is 1"),
    ],
)
def test_bad_extras_name_their_cause(tmp_path, cloth, words):
    with pytest.raises(sinew.SinewError, match=words):
        sinew.load(write_mesh(tmp_path / "a.glb", cloth))


def as_a_viewer_shows(path, node, scene):
    """The vertices of that node's mesh by the rules of glTF, with the weights and joints that the scene has now."""
    data = path.read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    root, binary = json.loads(data[20 : 20 + length]), data[28 + length :]

    def read(index, dtype="<f4", width=3):
        accessor = root["accessors"][index]
        start = root["bufferViews"][accessor["bufferView"]].get("byteOffset", 0)
        return np.frombuffer(binary, dtype, accessor["count"] * width, start).reshape(-1, width)

    (primitive,) = root["meshes"][root["nodes"][node.id]["mesh"]]["primitives"]
    attributes = primitive["attributes"]
    offsets = [read(target["POSITION"]) for target in primitive["targets"]]
    points = read(attributes["POSITION"]) + np.tensordot(node.morph_weights, offsets, 1)
    joints = scene.first_instance.joint_matrices()[read(attributes["JOINTS_0"], "u1", 4)]
    skinning = np.einsum("vj,vjab->vab", read(attributes["WEIGHTS_0"], width=4), joints)
    return np.einsum("vab,vb->va", skinning[:, :3, :3], points) + skinning[:, :3, 3]


def test_a_baked_cape_plays_as_morph_targets(caped, tmp_path):
    scene, cape = dressed(caped)
    scene.first_instance.play("run_ahead")
    baker = sinew.ClipBaker(scene.first_instance).run(0.5)
    simulated = cape.positions
    baked = tmp_path / "baked.glb"
    sinew.save_glb(baked, scene.assets[0], [baker.run(0.2).clip()])

    player = sinew.load(baked, backend="null", clip="sinew")
    player.step(30)
    shown = as_a_viewer_shows(baked, player.node("Figure cape"), player)
    assert np.abs(shown - simulated).max() < 0.002


def test_a_long_bake_thins_its_keys_and_says_so(tmp_path):
    scene = sinew.load(write_mesh(tmp_path / "a.glb", {}))
    with pytest.warns(sinew.SinewWarning, match="a key only every 0.07 s"):
        (track,) = sinew.ClipBaker(scene.first_instance).run(10).clip().vertex_tracks
    assert len(track.times) <= 256 and track.times[-1] == pytest.approx(10)
