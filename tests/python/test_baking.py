"""Baking from Python. tests/cli/test_bake.py judges the keys."""

import numpy as np
import pytest

import sinew


def glider():
    body = sinew.BodyDesc(sinew.Sphere(0.5), linear_velocity=(2, 0, 0), linear_damping=0)
    nodes = [sinew.NodeDesc("still"), sinew.NodeDesc("ball")]
    return sinew.Scene(sinew.SceneDesc(nodes=nodes, bodies=[sinew.SceneBodyDesc(body, node=1)]), gravity=(0, 0, 0))


@pytest.mark.parametrize(("origin", "start"), [(None, (0, 0, 0)), (sinew.Pose((0, 4, 0)), (0, 6, 0))])
def test_any_instance_is_baked_for_the_nodes_of_its_description(origin, start):
    scene = glider()
    scene.step(5)
    baker = sinew.ClipBaker(scene.spawn(0, sinew.Pose((0, 10, 0))), origin=origin).run(1)
    (track,) = (track for track in baker.clip().tracks if track.node == 1)
    assert track.times == pytest.approx([0, 1])
    assert np.reshape(track.values, (2, 3)) == pytest.approx(np.add(start, [(0, 0, 0), (2, 0, 0)]), abs=1e-4)
    # Taking the clip does not end it.
    assert baker.run(0.5).clip().tracks[-1].times[-1] == pytest.approx(1.5)


def test_uneven_frames_are_baked_as_they_were_simulated():
    scene = glider()
    baker = sinew.ClipBaker(scene.first_instance)
    for frame in [0.007, 0.03, 0.011] * 10:
        scene.update(frame)
        baker.capture()
    (track,) = baker.clip().tracks
    assert len(track.times) == 2 and track.values[3] == pytest.approx(2 * track.times[1], abs=1e-4)


def test_what_cannot_be_baked_is_an_error():
    scene = glider()
    before = scene.snapshot()
    instance = scene.spawn(0, sinew.Pose((0, 10, 0)))
    first, second = sinew.ClipBaker(scene.first_instance).run(0.1), sinew.ClipBaker(instance)
    scene.restore(before)
    with pytest.raises(sinew.InvalidStateError, match="gone back"):
        first.capture()
    with pytest.raises(sinew.InvalidHandleError):
        second.capture()
    with pytest.raises(sinew.InvalidArgumentError, match="no node"):
        sinew.ClipBaker(sinew.Scene(sinew.SceneDesc()).first_instance)
    with pytest.raises(sinew.InvalidArgumentError, match="no source file"):
        sinew.save_glb("unwritten.glb", scene.assets[0], [])


def test_a_saved_fall_plays_again(humanoid, tmp_path):
    scene = sinew.load(humanoid, clip="run", ragdoll=True, floor=True, threads=1)
    scene.step(5)
    scene.ragdolls[0].set_mode("limp")
    baker = sinew.ClipBaker(scene.first_instance).run(1)
    head = scene.node("Head").world_transform.translation
    sinew.save_glb(tmp_path / "fall.glb", scene.assets[0], [baker.run(0.1).clip("fall")])

    again = sinew.load(tmp_path / "fall.glb", clip="fall")
    again.step(60)
    assert again.node("Head").world_transform.translation == pytest.approx(head, abs=1e-3)
