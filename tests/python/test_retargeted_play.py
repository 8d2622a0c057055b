"""Retargeted clips with the rest of animation: events, morphs, root motion, planted feet and spring bones."""

from dataclasses import replace

import numpy as np
import pytest
from posing import degrees_between, played, quietly, rigged, with_clips_of
from test_retargeting import PERSON, SHORT, SIDES, TALL, assert_follows, bare, person, tall

import sinew

# isort: split
import rig_styles as styles
from rigging import Export
from spatial import Y


def playing(desc, clip):
    scene = sinew.Scene(desc, threads=1)
    scene.first_instance.play(clip)
    return scene


def place(scene, name):
    return np.array(scene.node(name).world_transform.translation)


@pytest.mark.parametrize("figure", [bare, tall], ids=["copied", "resampled"])
@pytest.mark.parametrize("interpolation", [None, "linear", "cubic_spline"])
def test_a_clip_keeps_its_length_and_events_but_not_its_morph_tracks(figure, interpolation):
    rise = [0, 0, 0, 0, 1, 0] if interpolation == "linear" else [0] * 9 + [0, 9, 0, 0, 1, 0, 0, 9, 0]
    tracks = [sinew.TrackDesc(person().nodes["Root"], "translation", [0, 0.5], rise, interpolation or "linear")]
    clip = sinew.ClipDesc(
        "smile",
        tracks if interpolation else [],
        value_tracks=[sinew.ValueTrackDesc(0, "morph_weight", [0, 2], [0, 1])],
        events=[sinew.ClipEventDesc("wink", 1.5)],
    )
    source = person().changed(clips=[clip], morphs=[sinew.MorphDesc(0, [0])])
    target = figure().desc
    with pytest.warns(sinew.SinewWarning) as caught:
        clips = sinew.retarget_clips(source.desc, target).clips
    assert any('morph weights or physics: "smile"' in str(warning.message) for warning in caught)

    scene = playing(replace(target, clips=clips), "smile")
    assert scene.first_instance.clip_state().duration == 2
    raised, heights = [], []
    for tick in range(1, 120):
        scene.step()
        raised += [(event.name, tick) for event in scene.clip_events]
        heights.append(place(scene, "Root")[1])
    assert raised == [("wink", pytest.approx(90, abs=1))]
    assert heights[30:] == pytest.approx([(1.3 if figure is tall else 1) * bool(interpolation)] * 89, abs=1e-4)


def test_clips_without_names_do_not_replace_each_other():
    source = person().changed(clips=[replace(clip, name="") for clip in person().desc.clips[:2]])
    target = bare().desc
    assert len(sinew.add_clips(target, quietly(sinew.retarget_clips, source.desc, target, prefix="x").clips).clips) == 2


@pytest.mark.parametrize(("figure", "legs"), [(TALL, 1.3), (styles.without_root(SHORT), 0.6)])
def test_root_motion_adds_up_the_scaled_travel(figure, legs):
    scene = playing(with_clips_of(person(), rigged(figure)).desc, "run_ahead")
    scene.first_instance.set_root_motion()
    start = place(scene, "Hips")
    # Three strides of 0.7 s, at 5 m/s.
    scene.step(126)
    assert place(scene, "Hips") - start == pytest.approx((0, 0, legs * 5 * 2.1), abs=0.02)


def test_planted_feet_stand_on_a_step():
    desc = with_clips_of(person(), tall()).desc
    scene, level = playing(desc, "idle"), playing(desc, "idle")
    scene.create_body(sinew.Plane(), motion="static")
    scene.create_body(sinew.Box((1, 0.3, 2)), motion="static", position=(0.5, 0, 0))
    scene.first_instance.plant_feet(*(side + "Foot" for side in SIDES))
    for each in (scene, level):
        each.step(60)
    for foot, rise in {"LeftFoot": 0.15, "RightFoot": 0}.items():
        assert place(scene, foot) - place(level, foot) == pytest.approx((0, rise, 0), abs=0.005)


def test_a_spring_bone_with_no_match_swings_and_the_rest_follow():
    target = with_clips_of(person(), rigged(styles.with_fingers(TALL, ("Index",))), clips=["run"])
    finger = sinew.SpringBone(target.nodes["LeftIndex1"], stiffness=0, gravity=(0, -20, 0))
    sprung = played(target.changed(spring_chains=[sinew.SpringChainDesc([finger])]), "run")
    assert_follows(sprung, played(person(), "run"))
    assert sprung.direction("LeftIndex1", "LeftIndex2")[3:, 1].mean() < -0.9
    assert played(target, "run").direction("LeftIndex1", "LeftIndex2")[3:, 1].mean() > -0.7


def test_a_figure_of_rigid_meshes_stands_on_them():
    # Its soles are far thicker than its bones let one guess, and its origin is not under them.
    raised = styles.warped(PERSON, lambda point: point - Y * (0.2 * (point.y < 0.02)))
    clips = {"walk": PERSON.clips["walk"]}
    target = rigged(replace(raised, clips=clips), export=Export(rigid=list(PERSON.bones)))
    scene = playing(with_clips_of(person(), target).desc, "walk")
    (figure,) = target.desc.rigging.rigid_figures

    def lowest():
        rows = [np.asarray(scene.nodes[mesh.node].interpolated_matrix)[1] for mesh in figure.meshes]
        return min((mesh.vertices @ row[:3] + row[3]).min() for mesh, row in zip(figure.meshes, rows, strict=True))

    for _ in range(10):
        scene.step(6)
        assert lowest() == pytest.approx(-0.2, abs=0.02)


def test_a_leg_of_one_bone_stands_upright_though_its_foot_sticks_out():
    lower = {side + part: side + "Thigh" for side in SIDES for part in ("Shin", "Foot", "Toes")}
    bones = {name: bone for name, bone in PERSON.bones.items() if name not in lower and bone.parent not in lower}
    surfaces = {
        colour: replace(surface, weights=[{lower.get(next(iter(w)), next(iter(w))): 1.0} for w in surface.weights])
        for colour, surface in PERSON.surfaces.items()
    }
    source = rigged(replace(PERSON, bones=bones, surfaces=surfaces, clips={}))
    stand = sinew.ClipDesc("stand", [sinew.TrackDesc(source.nodes["Root"], "translation", [0], [0, 0, 0])])
    copy = played(with_clips_of(source.changed(clips=[stand]), tall()), "stand", 1)
    assert degrees_between(copy.direction("LeftThigh", "LeftFoot"), np.array([[0, -1, 0]])) < 0.5
