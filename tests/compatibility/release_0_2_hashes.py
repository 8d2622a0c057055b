"""A program written against release 0.2: a scene's hash and its world's."""

import os
from pathlib import Path

import sinew


def test_a_replay_ends_with_the_hash_of_the_world():
    scene = sinew.load(Path(os.environ["SINEW_FIGURES"]) / "humanoid.glb", floor=True, ragdoll=True)
    scene.start_recording()
    scene.step(3)
    assert scene.stop_recording().replay().hash == scene.world_hash != scene.hash
