"""--clips-from. tests/python/test_retargeting.py judges the poses."""

import math

import pytest
from scenes import FIGURES, read_glb, trace
from test_run import last_step, sinew

SOURCE, TARGET = FIGURES / "humanoid.glb", FIGURES / "a_pose.glb"


def assert_same_places(first, second):
    for ours, theirs in zip(first, second, strict=True):
        for a, b in zip(ours["nodes"], theirs["nodes"], strict=True):
            assert math.dist(a["position"], b["position"]) < 0.02, (ours["step"], a["node"])


def test_an_added_clip_takes_the_name_unless_it_has_a_prefix(tmp_path):
    stiff = ("--clips-from", SOURCE, "--map-bone", "=LeftUpperArm", "--steps", 10)
    own = trace(tmp_path, TARGET, "--clip", "run", "--steps", 10)
    added = trace(tmp_path, TARGET, *stiff, "--clip", "run")
    assert added[-1]["nodes"] != own[-1]["nodes"]
    assert trace(tmp_path, TARGET, *stiff, "--clips-prefix", "x.", "--clip", "run")[-1]["nodes"] == own[-1]["nodes"]
    assert trace(tmp_path, TARGET, *stiff, "--clips-prefix", "x.", "--clip", "x.run")[-1]["nodes"] == added[-1]["nodes"]
    assert any("LeftKneeTarget" in warning for warning in last_step(TARGET, *stiff)["warnings"])


def test_bake_writes_the_clips_of_each_file(tmp_path):
    baked = tmp_path / "baked.glb"
    files = ("--clips-from", SOURCE, "--clips-prefix", "a.", "--clips-from", FIGURES / "nameless.glb")
    last_step(*files, "--clips-prefix", "b.", TARGET, "--steps", 2, "--bake", baked)
    names = [clip["name"] for clip in read_glb(baked)[0]["animations"]]
    assert {"walk", "a.walk", "b.walk"} < set(names) and names[-1] == "sinew"
    # The figures differ only in the pose that they were bound in.
    original = trace(tmp_path, SOURCE, "--clip", "walk", "--steps", 30)
    for clip in ("a.walk", "b.walk"):
        assert_same_places(trace(tmp_path, baked, "--clip", clip, "--steps", 30), original)


def test_root_motion_takes_an_added_clip_s_travel(tmp_path):
    flags = ("--clips-from", SOURCE, "--clips-prefix", "x.", "--clip", "x.run_ahead", "--root-motion", "--steps", 126)
    steps = trace(tmp_path, TARGET, *flags)
    # The root, after three strides of 0.7 s at 5 m/s.
    assert steps[-1]["nodes"][1]["position"] == pytest.approx([0, 0, 10.5], abs=0.01)


def test_the_map_is_printed_as_it_is_given():
    done = sinew("run", TARGET, "--clips-from", SOURCE, "--map-bone", "=Head", "--print-bone-map")
    assert done.returncode == 0
    assert {"LeftShin=LeftShin", "=Head"} < set(done.stdout.splitlines())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--clips-from", "absent.glb"), "--clips-from absent.glb"),
        (("--clips-from", SOURCE, "--map-bone", "Head"), "write SOURCE=TARGET"),
        (("--clips-from", SOURCE, "--map-bone", "Head=Skull"), 'no bone "Skull"'),
        (("--clips-from", SOURCE, "--bake", SOURCE), "the file of --clips-from"),
        (("--clips-prefix", "a"), "more often than --clips-from"),
        (("--map-bone", "a=b"), "--clips-from"),
    ],
)
def test_a_mistake_names_its_flag(flags, message):
    done = sinew("run", TARGET, *flags)
    assert done.returncode == 2 and message in done.stderr
