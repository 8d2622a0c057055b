"""Scenes from files and from descriptions."""

import json
import subprocess

import numpy as np
import pytest
from pytest import approx

import sinew


def hash_from_the_command_line(program, *arguments):
    done = subprocess.run([program, "run", *arguments, "--seconds", "2", "--json"], capture_output=True, check=True)
    return int(json.loads(done.stdout)["hash"], 16)


def test_a_scene_has_the_hash_that_the_command_line_gives(program, stack, humanoid, tmp_path):
    showcase, rigged = stack.with_name("showcase.glb"), tmp_path / "rigged.glb"
    subprocess.run([program, "rig", humanoid, "-o", rigged], capture_output=True, check=True)
    for file, options, flags in [
        (stack, {}, []),
        (showcase, {}, []),
        (showcase, {"clip": 0}, ["--clip", "0"]),
        (humanoid, {"floor": True, "ragdoll": True}, ["--floor", "--ragdoll"]),
        (rigged, {"floor": True, "animate": False}, ["--floor", "--clip", "none"]),
    ]:
        scene = sinew.load(file, **options)
        scene.step(120)
        assert scene.hash == hash_from_the_command_line(program, file, *flags), flags


def test_bodies_lead_their_nodes(stack):
    scene = sinew.load(stack)
    scene.step(30)
    ball = scene.node("Ball")
    assert scene.node_of(scene.body("Ball")) == ball and ball.id in scene.changed_nodes
    assert ball.world_transform.translation == approx(ball.body.position)
    assert ball.interpolated_matrix[:3, 3] == approx(ball.body.position)
    with pytest.raises(sinew.NotFoundError, match="Bal"):
        scene.node("Bal")


def test_a_described_lift_follows_its_clip_and_carries_its_load():
    rise = sinew.TrackDesc(0, "translation", times=[0, 2], values=[(0, 0, 0), (0, 2, 0)])
    desc = sinew.SceneDesc(
        nodes=[sinew.NodeDesc("Lift"), sinew.NodeDesc("Lamp", 0, sinew.Transform((0, 3, 0)))],
        bodies=[sinew.SceneBodyDesc(sinew.BodyDesc(sinew.Box((4, 1, 4)), motion="kinematic"), node=0)],
        clips=[sinew.ClipDesc("Rise", [rise])],
    )
    scene = sinew.Scene(desc)
    crate = scene.create_body(sinew.Box(), position=(0, 1, 0), material=sinew.Material(restitution=0))
    scene.first_instance.play("Rise", loop=False)
    scene.step(90)
    assert scene.first_instance.clip_state() == sinew.ClipState(0, approx(1.5), 2, False)
    assert scene.node("Lamp").world_transform.translation.y == approx(4.5)
    assert scene.node("Lamp").parent.name == "Lift"
    assert (crate.position.y, crate.linear_velocity.y) == approx((2.5, 1), abs=0.02)


def test_a_figure_falls_limp_and_gets_up(humanoid):
    scene = sinew.load(humanoid, floor=True, ragdoll=True, animate=False)
    [ragdoll] = scene.ragdolls
    standing = ragdoll.state.hips.position.y
    skin = scene.assets[0].skins[0]
    assert scene.first_instance.joint_matrices() == approx(np.tile(np.eye(4), (len(skin.joints), 1, 1)), abs=1e-4)
    ragdoll.set_mode("limp")
    scene.step(240)
    assert ragdoll.state.hips.position.y < standing / 2
    ragdoll.get_up(0.5)
    scene.step(60)
    assert ragdoll.state.hips.position.y == approx(standing, abs=0.05)


def test_instances_come_and_go(stack):
    scene = sinew.load(stack)
    count = len(scene.bodies)
    second = scene.spawn(placement=sinew.Pose((100, 0, 0)))
    assert second.node("Ball").body.position == approx(scene.body("Ball").position + sinew.Vec3(100, 0, 0))
    second.despawn()
    assert not second.exists and len(scene.bodies) == count


def test_a_file_that_is_no_gltf_is_named(tmp_path):
    (tmp_path / "é.gltf").write_text("{", encoding="utf-8")
    with pytest.raises(sinew.BadFileError, match=r"é\.gltf"):
        sinew.load(tmp_path / "é.gltf")
