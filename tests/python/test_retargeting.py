"""Retargeting, on figures whose right poses follow from how they were built."""

import math
import random
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from posing import degrees_between, played, quietly, rigged, with_clips_of

import sinew

# isort: split
import figures
import rig_styles as styles
from rigging import Clip, Export, Pose
from spatial import Frame, Turn, Vec, X, Y, Z

PERSON = figures.humanoid()
BARE = replace(PERSON, clips={})
SIDES = {"Left": 1, "Right": -1}
LIMBS = [("UpperArm", "Forearm"), ("Forearm", "Hand"), ("Thigh", "Shin"), ("Shin", "Foot")]
A_POSE = Pose({side + "UpperArm": Turn.about(Z, -45 * sign) for side, sign in SIDES.items()})
SHORT = styles.with_any_axes(styles.proportioned(PERSON, legs=0.6, arms=0.7), seed=1)
TALL = styles.with_any_axes(styles.proportioned(PERSON, legs=1.3, arms=1.1), seed=2)
LIMB_HALVES = {side + bone: f"{side}{bone}Half" for side in SIDES for bone in ("Forearm", "Hand", "Shin", "Foot")}
SAME_WAY = np.eye(3)


@cache
def person():
    return rigged(PERSON)


@cache
def tall():
    return rigged(TALL)


@cache
def bare():
    return rigged(BARE)


def only(clip):
    """Clips take most of the time that a figure takes to build."""
    return replace(PERSON, clips={clip: PERSON.clips[clip]})


def styled(style):
    def edit(document, nodes):
        for name in nodes.keys() - {"Figure"}:
            document["nodes"][nodes[name]]["name"] = styles.styled_name(name, style)

    return edit


def yaw(degrees):
    return np.array([[*Turn.about(Y, degrees).apply(axis)] for axis in (X, Y, Z)]).T


def mirror(document, nodes):
    document["nodes"][nodes["Figure"]]["scale"] = [-1, 1, 1]


def slump(document, nodes):
    """The nodes rest otherwise than the skin was bound."""
    for name, axis in {"Hips": Y, "Spine": X, "LeftThigh": X, "LeftFoot": X, "RightUpperArm": Z}.items():
        node = document["nodes"][nodes[name]]
        *vector, w = node["rotation"]
        node["rotation"] = [*Turn(Vec(*vector), w) @ Turn.about(axis, 25)]


def z_up():
    lying = styles.warped(styles.without_root(SHORT), Turn.about(X, 90).apply)
    return rigged(lying, Frame(turn=Turn.about(X, -90)), Export(armature_scale=0.01), styled("mixamo"))


def flat_rigify():
    def edit(document, nodes):
        styled("rigify")(document, nodes)
        # Its controls have the plain names.
        for bone, control in {"LeftKneeTarget": "head", "RightKneeTarget": "hips"}.items():
            document["nodes"][nodes[bone]]["name"] = control

    loose = {side + bone: "Root" for side in SIDES for bone in ("Thigh", "Shoulder", "UpperArm")}
    return rigged(styles.with_halves(TALL, {"Chest": "Spine2"}), export=Export(node_parents=loose), edit=edit)


# Each with the matrix from the source's directions to its own.
TARGETS = {
    "mixamo_z_up_in_centimetres": (z_up, SAME_WAY),
    "unreal_in_an_a_pose": (lambda: rigged(TALL, export=Export(rest=A_POSE), edit=styled("unreal")), SAME_WAY),
    "rigify_with_loose_limbs": (flat_rigify, SAME_WAY),
    "vrm_facing_back": (lambda: rigged(styles.warped(SHORT, Turn.about(Y, 180).apply), edit=styled("vrm")), yaw(180)),
    "mirrored": (lambda: rigged(SHORT, edit=mirror), np.diag([-1.0, 1, 1])),
    "nameless_and_turned": (
        lambda: rigged(TALL, Frame(Vec(2, 0, -1), Turn.about(Y, 130)), Export(named=False)),
        yaw(130),
    ),
    "nameless_with_twist_bones": (
        lambda: rigged(styles.with_halves(SHORT, LIMB_HALVES), export=Export(named=False)),
        SAME_WAY,
    ),
    "long_spine_and_neck": (
        lambda: rigged(styles.with_halves(TALL, {"Spine": "Waist", "Chest": "Ribs", "Head": "Neck2"})),
        SAME_WAY,
    ),
    "feet_on_the_root": (
        lambda: rigged(SHORT, export=Export(armature_scale=100, node_parents={s + "Foot": "Root" for s in SIDES})),
        SAME_WAY,
    ),
    "resting_out_of_its_bind_pose": (lambda: rigged(styles.without_root(TALL), edit=slump), SAME_WAY),
}


@cache
def built(name):
    return TARGETS[name][0]()


def assert_follows(copy, original, facing=SAME_WAY):
    for side in SIDES:
        for start, end in LIMBS:
            wanted = original.direction(side + start, side + end) @ facing.T
            assert degrees_between(copy.direction(side + start, side + end), wanted) < 1.5, side + start


@pytest.mark.parametrize("name", TARGETS)
def test_limbs_point_as_the_source_s_and_feet_stay_on_the_ground(name):
    facing = TARGETS[name][1]
    target = with_clips_of(person(), built(name), clips=["walk", "run"])
    for clip in ("walk", "run"):
        copy, original = played(target, clip), played(person(), clip)
        assert_follows(copy, original, facing)
        assert degrees_between(copy.direction("Hips", "Head"), original.direction("Hips", "Head") @ facing.T) < 2
        for side in SIDES:
            toes = [figure.direction(side + "Foot", side + "Toes") for figure in (copy, original)]
            assert degrees_between(toes[0], toes[1] @ facing.T) < 1.5
        assert abs(copy.lowest.min()) < 0.02
    assert np.abs(played(target, "walk").lowest).max() < 0.02


@pytest.mark.parametrize("name", TARGETS)
def test_each_style_serves_as_a_source_too(name):
    there = with_clips_of(person(), built(name), clips=["walk"])
    back = played(with_clips_of(there, bare()), "walk")
    assert_follows(back, played(person(), "walk"))
    assert np.abs(back.lowest).max() < 0.02


def test_an_a_pose_gets_the_same_roll_of_its_arms():
    target = with_clips_of(person(), rigged(styles.with_any_axes(BARE, seed=3), export=Export(rest=A_POSE)))
    copy, original = played(target, "run"), played(person(), "run")
    # Lowering an arm leaves its front at +Z, so that is the same side of the skin in both.
    for bone in ("LeftUpperArm", "RightForearm", "LeftHand"):
        assert degrees_between(copy.motions[bone][:, :3, 2], original.motions[bone][:, :3, 2]) < 1.5


@pytest.mark.parametrize("has_root", [True, False])
def test_travel_is_scaled_by_the_legs(has_root):
    target = with_clips_of(person(), rigged(SHORT if has_root else styles.without_root(SHORT)))
    run = played(target, "run_ahead", samples=15)
    # One whole stride of 0.7 s, at 5 m/s.
    for bone in ["Hips", "Root"] if has_root else ["Hips"]:
        assert run.places[bone][14] - run.places[bone][0] == pytest.approx((0, 0, 0.6 * 5 * 0.7), abs=0.01)
    assert not has_root or np.abs(run.places["Root"][:, 1]).max() < 1e-5


@pytest.mark.parametrize(("bone", "depth", "kept"), [("Hips", 0.05, 0), ("Hips", 1.5, 1.5), ("Root", 0.2, 0.2)])
def test_a_dip_into_the_floor_is_dropped_but_a_dive_or_a_descent_is_kept(bone, depth, kept):
    source = rigged(replace(PERSON, clips={"down": Clip(1, lambda _: Pose(shifts={bone: Y * -depth}))}))
    assert played(with_clips_of(source, tall()), "down", 1).lowest[0] == pytest.approx(-1.3 * kept, abs=0.01)


def test_fingers_curl_and_one_that_the_source_lacks_goes_with_its_neighbour():
    fist = Pose({f"Left{finger}{joint}": Turn.about(Z, -40) for finger in ("Index", "Ring") for joint in (1, 2)})
    source = rigged(replace(styles.with_fingers(PERSON, ("Index", "Ring")), clips={"fist": Clip(1, lambda _: fist)}))
    target = rigged(styles.with_any_axes(styles.with_fingers(TALL), seed=4), export=Export(rest=A_POSE))
    hand = played(with_clips_of(source, target), "fist", 1)
    for finger in styles.FINGERS:
        for joint in (1, 2):
            wanted = np.array([[math.cos(math.radians(40 * joint)), -math.sin(math.radians(40 * joint)), 0]])
            assert degrees_between(hand.direction(f"Left{finger}{joint}", f"Left{finger}{joint + 1}"), wanted) < 1


@pytest.mark.parametrize(("named", "has_skin"), [(True, True), (False, True), (True, False)])
def test_an_identical_skeleton_gets_the_same_poses(named, has_skin):
    source = rigged(only("run"), export=Export(named=named))
    library = source if has_skin else source.changed(skins=())
    copy = played(with_clips_of(library, rigged(BARE, export=Export(named=named))), "run")
    for bone, places in played(source, "run").places.items():
        assert np.array_equal(copy.places[bone], places), bone


def test_a_file_with_no_skin_serves_even_if_it_rests_in_some_frame():
    def resting_anyhow(document, nodes):
        slump(document, {**nodes, "Hips": nodes["RightThigh"], "LeftFoot": nodes["LeftShin"]})

    original = played(person(), "walk")
    for source, target in ((person(), TALL), (rigged(only("walk"), edit=resting_anyhow), BARE)):
        copy = played(with_clips_of(source.changed(skins=()), rigged(target)), "walk")
        assert_follows(copy, original)
        assert degrees_between(copy.direction("Hips", "Head"), original.direction("Hips", "Head")) < 2
        assert np.abs(copy.lowest).max() < 0.04


def test_a_creature_follows_its_namesakes():
    hound = figures.quadruped()
    turn = Turn.about(Y, 90)
    large = styles.with_any_axes(styles.warped(hound, lambda point: turn.apply(point * 2)), seed=5)
    source = rigged(hound)
    clip = source.desc.clips[0].name
    copy, original = played(with_clips_of(source, rigged(large)), clip), played(source, clip)
    for bone in hound.bones:
        across = (copy.places[bone] - 2 * original.places[bone] @ yaw(90).T)[:, [0, 2]]
        assert np.abs(across).max() < 0.005, bone
    assert copy.lowest == pytest.approx(2 * np.maximum(original.lowest, 0), abs=0.01)


def humanoid_table(version):
    roles = {"UpperArm": "UpperArm", "LowerArm": "Forearm", "UpperLeg": "Thigh", "LowerLeg": "Shin", "Foot": "Foot"}
    bones = {side.lower() + role: side + bone for role, bone in (roles | {"Hand": "Hand"}).items() for side in SIDES}

    def edit(document, nodes):
        # The names lie, so only the table can give the right answer.
        for side, other in (("Left", "Right"), ("Right", "Left")):
            document["nodes"][nodes[side + "UpperArm"]]["name"] = other + "UpperArm"
        table = {role: nodes[bone] for role, bone in (bones | {"leftThumbProximal": "LeftThumb"}).items()}
        document["extensions"] = (
            {"VRMC_vrm": {"humanoid": {"humanBones": {role: {"node": node} for role, node in table.items()}}}}
            if version == 1
            else {"VRM": {"humanoid": {"humanBones": [{"bone": role, "node": node} for role, node in table.items()]}}}
        )

    return edit


@pytest.mark.parametrize(("version", "thumb"), [(0, "leftThumbMetacarpal"), (1, "leftThumbProximal")])
def test_a_vrm_s_table_overrules_the_names(version, thumb):
    target = quietly(rigged, SHORT, edit=humanoid_table(version))
    assert sinew.HumanoidBone(thumb, target.nodes["LeftThumb"]) in target.desc.humanoid
    assert_follows(played(with_clips_of(person(), target), "walk"), played(person(), "walk"))


def test_a_faulty_table_is_a_warning():
    def edit(document, _):
        document["extensions"] = {"VRMC_vrm": {"humanoid": {"humanBones": {"hips": {"node": 999}}}}}

    with pytest.warns(sinew.SinewWarning, match="humanBones/hips/node.*table is ignored"):
        assert rigged(BARE, edit=edit).desc.humanoid == ()


def keys_of(result):
    return [(t.node, t.property, bytes(t.times), bytes(t.values)) for clip in result.clips for t in clip.tracks]


@pytest.mark.parametrize("name", ["unreal_in_an_a_pose", "nameless_with_twist_bones", "long_spine_and_neck"])
def test_the_map_that_is_read_can_be_given_back(name):
    target = built(name).desc
    found = quietly(sinew.retarget_clips, person().desc, target)
    again = quietly(sinew.retarget_clips, person().desc, target, bones=found.bones)
    assert again.bones == found.bones
    assert keys_of(again) == keys_of(found)


def test_unmatched_bones_are_named():
    target = rigged(TALL, edit=styled("unreal"))
    with pytest.warns(sinew.SinewWarning) as caught:
        result = sinew.retarget_clips(person().desc, target.desc, clips=["walk"], prefix="borrowed ")
    assert [clip.name for clip in result.clips] == ["borrowed walk"]
    assert sinew.BonePair("LeftShin", "calf_l") in result.bones
    ours, theirs = (str(warning.message) for warning in caught)
    assert "target" in ours and '"ik_foot_l"' in ours and "calf_l" not in ours
    assert "source" in theirs and '"LeftKneeTarget"' in theirs


def test_a_bone_can_be_left_out():
    copy = played(with_clips_of(person(), tall(), bones=[sinew.BonePair("", "LeftForearm")]), "run")
    assert (
        degrees_between(copy.direction("LeftUpperArm", "LeftForearm"), copy.direction("LeftForearm", "LeftHand")) < 0.1
    )


def test_a_map_makes_a_humanoid_of_what_was_not_taken_for_one():
    loose = {name: "Root" for name in SHORT.bones if name != "Root"}
    target = rigged(SHORT, export=Export(named=False, node_parents=loose))
    with pytest.raises(sinew.InvalidArgumentError, match=r"target is no humanoid.*leftUpperLeg.*bone map"):
        with_clips_of(person(), target)
    parts = [side + part for side in SIDES for part in ("UpperArm", "Forearm", "Hand", "Thigh", "Shin", "Foot")]
    copy = played(with_clips_of(person(), target, bones={p: f"#{target.nodes[p]}" for p in ["Hips", *parts]}), "walk")
    assert_follows(copy, played(person(), "walk"))
    assert np.linalg.norm(copy.places["LeftFoot"] - copy.places["LeftShin"], axis=1) == pytest.approx(0.246, abs=0.005)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bones": {"LeftShin": "nothing"}}, 'target has no bone "nothing"; give the name'),
        ({"bones": {"left_shin": "LeftShin"}}, 'source has no bone "left_shin"; write "LeftShin"'),
        ({"bones": {"LeftShin": "Head", "LeftFoot": "Head"}}, '"Head" twice; keep one'),
        ({"bones": {"LeftShin": "LeftThigh", "LeftThigh": "LeftShin"}}, '"LeftShin", which hangs from.*correct'),
        ({"clips": ["swim"]}, 'no clip "swim"; it has "idle"'),
    ],
)
def test_a_bad_map_names_the_bone_and_the_remedy(options, message):
    with pytest.raises(sinew.SinewError, match=message):
        with_clips_of(person(), tall(), **options)


def test_a_hound_is_no_humanoid():
    with pytest.raises(sinew.InvalidArgumentError, match=r"skeletons do not match.*bone map"):
        with_clips_of(rigged(only("walk"), edit=styled("unreal")), rigged(replace(figures.quadruped(), clips={})))


def test_steps_stay_steps_and_a_clip_keeps_its_length():
    root = person().nodes["Root"]
    hop = sinew.TrackDesc(root, "translation", [0, 0.5, 900], [0, 0, 0, 0, 0, 1, 0, 0, 1], interpolation="step")
    target = with_clips_of(person().changed(clips=[sinew.ClipDesc("hop", [hop])]), tall())
    assert played(target, "hop").places["Root"][[8, 10], 2] == pytest.approx([0, 1.3], abs=1e-4)
    (track,) = (
        track for track in target.desc.clips[0].tracks if track.node == root and track.property == "translation"
    )
    assert track.times[-1] == 900 and len(track.times) < 300


def test_any_tree_gives_clips_that_play_or_an_error():
    chance = random.Random(7)
    names = [*PERSON.bones, "", ""]
    for _ in range(150):
        nodes = list(person().desc.nodes)
        for _ in range(chance.randint(1, 12)):
            node = chance.randrange(1, len(nodes))
            local = nodes[node].local
            change = chance.choice(
                [
                    {"name": chance.choice(names)},
                    {"parent": chance.choice([None, *range(node)])},
                    {"local": replace(local, translation=(0, 0, 0))},
                    {"local": replace(local, scale=[chance.choice([0, -1, 1, 1, 3]) for _ in range(3)])},
                ]
            )
            nodes[node] = replace(nodes[node], **change)
        odd = person().changed(nodes=nodes, skins=chance.choice([(), person().desc.skins]))
        source, target = chance.sample([odd, person()], 2)
        bones = {chance.choice(names): chance.choice(names) for _ in range(chance.randrange(3))}
        try:
            result = with_clips_of(source, target, bones=bones, clips=["run"])
        except (sinew.InvalidArgumentError, sinew.NotFoundError):
            continue
        sinew.prepare_asset(result.desc)


def test_load_takes_clips_from_another_file(humanoid):
    with pytest.warns(sinew.SinewWarning) as caught:
        scene = sinew.load(humanoid.with_name("a_pose.glb"), clips_from=humanoid, clip="walk")
    assert any("take the place of those with their names, which a prefix would keep: 'idle'" in str(w) for w in caught)
    assert [clip.name for clip in scene.assets[0].clips] == [*PERSON.clips]
