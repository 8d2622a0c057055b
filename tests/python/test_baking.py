"""Baking from Python. tests/cli/test_bake.py judges the keys."""

from dataclasses import replace

import numpy as np
import pytest
from posing import Document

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


def test_root_motion_ik_and_springs_are_baked_as_they_showed(humanoid):
    plain = sinew.load_gltf(humanoid)
    arm = [node.name for node in plain.nodes].index("RightForearm")
    scene = sinew.Scene(replace(plain, spring_chains=[sinew.SpringChainDesc([sinew.SpringBone(arm)])]), threads=1)
    scene.first_instance.play("run_ahead")
    scene.first_instance.set_root_motion()
    scene.first_instance.create_ik("LeftHand", target=(1, 2, 3))
    baker = sinew.ClipBaker(scene.first_instance).run(1.5)
    shown = [node.world_transform.translation for node in scene.nodes]

    again = sinew.Scene(replace(plain, clips=[baker.run(0.1).clip()]), threads=1)
    again.first_instance.play("sinew")
    again.step(90)
    assert np.array([node.world_transform.translation for node in again.nodes]) == pytest.approx(
        np.array(shown), abs=1e-3
    )
    assert again.node("Root").world_transform.translation.z == pytest.approx(5 * 1.5, abs=1e-3)


@pytest.fixture
def face(tmp_path):
    """One node with three morph targets, of which the last rests at 0.25."""
    document = Document()
    corners = {"POSITION": document.add_accessor([[0, 0, 0], [1, 0, 0], [0, 1, 0]])}
    mesh = {"primitives": [{"attributes": corners, "targets": [corners] * 3}], "weights": [0, 0, 0.25]}
    document.add_node({"name": "face", "mesh": document.add("meshes", mesh)})
    (tmp_path / "face.glb").write_bytes(document.to_glb())
    return sinew.load_gltf(tmp_path / "face.glb")


def weights_played(scene, ticks):
    return np.array([(scene.step(), np.array(scene.node("face").morph_weights))[1] for _ in range(ticks)])


def morph_track(index, times, values, interpolation="linear", node=0):
    return sinew.ValueTrackDesc(node, "morph_weight", times, values, interpolation, index)


def test_morph_weights_are_baked_and_saved(face, tmp_path):
    def weights_at(time):
        return [time, np.sin(5 * time), 0.25]

    scene = sinew.Scene(face)
    baker = sinew.ClipBaker(scene.first_instance)
    for tick in range(1, 61):
        scene.node("face").morph_weights = weights_at(tick / 60)
        scene.step()
        baker.capture()
    clip = baker.clip()
    assert not clip.tracks and [track.index for track in clip.value_tracks] == [0, 1]
    assert len(clip.value_tracks[0].times) == 2
    sinew.save_glb(tmp_path / "baked.glb", face, [clip])
    wanted = np.array([weights_at(tick / 60) for tick in range(1, 60)])
    assert weights_played(sinew.load(tmp_path / "baked.glb"), 59) == pytest.approx(wanted, abs=2e-4)


@pytest.mark.parametrize(
    "tracks",
    [
        [morph_track(1, [0, 0.31, 1], [0, 1, 0.5], "step"), morph_track(0, [0.21, 0.71], [1, 0], "step")],
        [morph_track(i, [0, 1], [0, 0, 3 * i, -2, 1, 0], "cubic_spline") for i in (1, 0)],
    ],
)
def test_morph_tracks_and_events_are_saved(face, tmp_path, tracks):
    clip = sinew.ClipDesc("talk", value_tracks=tracks, events=[sinew.ClipEventDesc('say "é"', 0.5)])
    sinew.save_glb(tmp_path / "talk.glb", face, [clip])
    original = sinew.Scene(replace(face, clips=[clip]))
    original.first_instance.play("talk")
    again = sinew.load(tmp_path / "talk.glb")
    assert weights_played(again, 59) == pytest.approx(weights_played(original, 59), abs=1e-6)
    assert list(again.assets[0].clips[0].events) == list(clip.events)


@pytest.mark.parametrize(
    ("more", "event", "message"),
    [
        ([morph_track(3, [0], [1])], 0, "node 0 has no morph target 3"),
        ([morph_track(0, [0], [1], node=7)], 0, "node 7 has no morph target 0"),
        ([morph_track(1, [0, 1], [1, 0], "step")], 0, "need one interpolation"),
        ([], 2, 'event "late" is at 2 s.*move it'),
        ([], float("nan"), 'event "late"'),
    ],
)
def test_a_clip_that_gltf_cannot_hold_is_not_written(face, tmp_path, more, event, message):
    tracks = [morph_track(0, [0, 1], [0, 1]), *more]
    clip = sinew.ClipDesc("talk", value_tracks=tracks, events=[sinew.ClipEventDesc("late", event)])
    with pytest.raises(sinew.InvalidArgumentError, match=f'"talk".*{message}'):
        sinew.save_glb(tmp_path / "talk.glb", face, [clip])
    assert not (tmp_path / "talk.glb").exists()
