"""A program written against release 0.2: clips from another figure, and a run as a clip."""

import os
from pathlib import Path

import pytest

import sinew

FIGURES = Path(os.environ["SINEW_FIGURES"])


@pytest.mark.filterwarnings("ignore::sinew.SinewWarning")
def test_clips_are_retargeted_baked_and_saved(tmp_path):
    source, target = sinew.load_gltf(FIGURES / "humanoid.glb"), sinew.load_gltf(FIGURES / "a_pose.glb")
    result = sinew.retarget_clips(source, target, bones={"Head": "Head"}, clips=["walk"], prefix="their ")
    assert isinstance(result, sinew.RetargetedClips) and result.warnings
    assert sinew.BonePair(source="LeftShin", target="LeftShin") in result.bones
    assert sinew.HumanoidBone(role="hips", node=0) not in target.humanoid

    scene = sinew.Scene(sinew.add_clips(target, result.clips))
    scene.first_instance.play("their walk")
    baker = sinew.ClipBaker(scene.first_instance, origin=sinew.Pose()).run(0.5)
    scene.step()
    baker.capture()
    sinew.save_glb(tmp_path / "baked.glb", target, [baker.clip("baked")])
    sinew.load(tmp_path / "baked.glb", clips_from=FIGURES / "humanoid.glb", clip="baked").step()
