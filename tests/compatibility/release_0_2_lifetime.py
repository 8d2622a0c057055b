"""A program written against release 0.2: pooling, hit boxes, joint frames and a moving origin."""

import pytest

import sinew


def test_things_are_switched_off():
    scene = sinew.Scene(sinew.SceneDesc(), timed_targets=True)
    assert scene.settings.timed_targets
    scene.create_body(sinew.Plane(), motion="static")
    box = scene.create_body(sinew.Box(), position=(0, 0.5, 0), enabled=False, query_only=True)
    box.enabled, box.query_only = True, False
    scene.step()
    box.enabled = False
    scene.step()
    assert [event.reason for event in scene.events][-1] == sinew.EndReason.DISABLED

    hero = scene.create_character((5, 0, 0), enabled=False)
    assert not hero.enabled
    hero.enabled = True
    assert hero.body.enabled

    crate = scene.spawn(scene.add_asset(sinew.SceneDesc(bodies=[sinew.SceneBodyDesc(sinew.BodyDesc(sinew.Box()))])))
    crate.enabled = False
    assert not crate.enabled


def test_frames_and_the_origin_move():
    world = sinew.World()
    box = world.create_body(sinew.Box())
    weld = world.create_joint("fixed", world, box)
    weld.frames = sinew.JointFrames(sinew.Pose((0, 1, 0)), sinew.Pose())
    world.shift_origin((3, 0, 0))
    world.step(60)
    assert world.origin == (3, 0, 0)
    assert weld.frames.a.position == (-3, 1, 0)
    assert box.position == pytest.approx((-3, 1, 0), abs=0.01)
