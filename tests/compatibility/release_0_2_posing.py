"""A program written against release 0.2: blending, root motion, IK, spring bones, morphs and the pose hook."""

import os
import pickle
from pathlib import Path

import pytest

import sinew

FIGURES = Path(os.environ["SINEW_FIGURES"])


def test_a_figure_runs_reaches_and_is_copied():
    scene = sinew.load(FIGURES / "humanoid.glb", floor=True, animate=False)
    hero = scene.first_instance
    hero.set_root_motion("move", node="Root")
    hero.play({"idle": 0, "run_ahead": 5}, blend=2)
    hero.set_blend(5)
    hero.play("idle", layer=1, additive=True, fade=0.1, inertialize=True)
    hero.plant_feet("LeftFoot", "RightFoot", smoothing=0.1)
    hero.create_ik("Head", "look_at", root="Neck", target=(0, 2, 20), max_angle=1)
    arm = hero.create_ik("LeftHand", pole=(5, 0, 0))
    arm.target = (0.3, 1.3, 5.2)
    scene.step(60)
    assert hero.placement.position.z == pytest.approx(5, abs=1e-3)
    assert hero.take_root_motion().position.z == pytest.approx(5, abs=1e-3)
    assert tuple(scene.node("LeftHand").world_transform.translation) == pytest.approx(tuple(arm.target), abs=1e-3)
    assert len(scene.debug_draw(animation=True).lines) > 20

    copy = pickle.loads(pickle.dumps(scene))
    for each in (scene, copy):
        each.first_instance.sampling_interval = 2
        each.step(5)
    assert copy.hash == scene.hash
    arm.destroy()
    assert not arm.exists
    assert len(hero.iks) == 1


def test_events_morphs_springs_and_the_hook():
    wink = sinew.ValueTrackDesc(0, "morph_weight", [0, 1], [0, 1])
    clip = sinew.ClipDesc("wink", value_tracks=[wink], events=[sinew.ClipEventDesc("shut", 0.25)])
    desc = sinew.SceneDesc(
        nodes=[sinew.NodeDesc("head"), sinew.NodeDesc("hair", 0), sinew.NodeDesc("tip", 1, sinew.Transform((1, 0, 0)))],
        clips=[clip],
        morphs=[sinew.MorphDesc(0, [0])],
        spring_chains=[sinew.SpringChainDesc([sinew.SpringBone(1, stiffness=0, gravity=(0, -30, 0))])],
    )
    scene = sinew.Scene(desc)
    head = scene.node("head")

    def lift(_scene, _dt):
        head.world_transform = sinew.Transform((0, 2, 0))

    scene.on_pose = lift
    scene.first_instance.play("wink")
    names = []
    for _ in range(30):
        scene.step()
        names += [event.name for event in scene.clip_events]
    assert names == ["shut"]
    assert head.morph_weights[0] == pytest.approx(0.5)
    assert scene.node("tip").world_transform.translation.y == pytest.approx(1, abs=0.01)
    scene.first_instance.spring_weight = 0
    scene.step()
    assert scene.node("tip").world_transform.translation.y == pytest.approx(2)
    assert head.interpolated_morph_weights.shape == (1,)


def test_the_descriptions():
    scene = sinew.load(FIGURES / "humanoid.glb")
    hero, foot = scene.first_instance, scene.node("LeftFoot")
    hero.play([sinew.BlendPoint(0), sinew.BlendPoint(1, 1, phase=0.5)])
    hero.foot_planting = sinew.FootPlantingDesc([sinew.FootDesc(foot.id)], weight=0.5)
    assert hero.foot_planting.feet[0].knee == scene.node("LeftShin").id
    assert hero.root_motion == sinew.RootMotionDesc(sinew.RootMotionMode.OFF)

    arm = hero.create_ik("LeftHand")
    assert isinstance(arm, sinew.Ik)
    assert arm.type == sinew.IkType.TWO_BONE
    arm.desc = sinew.IkDesc(scene.node("RightHand").id)
    arm.target_node, arm.weight, arm.pole, arm.rotation = foot, 0.5, (0, 0, -1), (0, 0, 0, 1)
    assert arm.desc.target_node == foot.id


def test_a_collider_follows_its_node():
    grow = sinew.ValueTrackDesc(0, sinew.ValueProperty.MORPH_WEIGHT, [1], [1])
    ball = sinew.SpringCollider(0, radius=0.1)
    desc = sinew.SceneDesc(
        nodes=[sinew.NodeDesc("rock")],
        clips=[sinew.ClipDesc("grow", value_tracks=[grow], events=[sinew.ClipEventDesc("now")])],
        morphs=[sinew.MorphDesc(0, [0])],
        colliders=[sinew.SceneColliderDesc(0, sinew.CompoundChild(sinew.Sphere(1)))],
        spring_chains=[sinew.SpringChainDesc(colliders=[ball])],
    )
    scene = sinew.Scene(desc)
    scene.node("rock").local_transform = sinew.Transform(scale=(3, 3, 3))
    assert scene.cast_ray((0, 10, 0), (0, -1, 0)).position.y == pytest.approx(3)
    assert sinew.ClipEvent("now").name == "now"
