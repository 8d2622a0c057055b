"""Clips and ragdolls from the command line. SINEW_FIGURES names the folder of generated characters."""

import json
import math
import os
from pathlib import Path

import pytest
from test_run import EXAMPLE, ROOT, last_step, sinew

HUMANOID = Path(os.environ.get("SINEW_FIGURES", ROOT / "build/release/tests/figures")) / "humanoid.glb"
FALL = (HUMANOID, "--floor", "--ragdoll", "--clip", "run_ahead", "--limp-at", 0.5, "--get-up-at", 2)
ROOT_BONE = 1


def nodes(*flags):
    return last_step(HUMANOID, "--seconds", 1, "--trace-nodes", *flags)["nodes"]


def part(step, name):
    return next(body for body in step["bodies"] if body["name"] == name)


def test_a_clip_is_chosen_by_name_or_index():
    ahead = nodes("--clip", "run_ahead")
    assert ahead[ROOT_BONE]["position"] == pytest.approx([0, 0, 5], abs=1e-4)
    assert nodes("--clip", 3) == nodes("--clip", 3, "--backend", "null") == ahead
    assert nodes() == nodes("--clip", "idle") != nodes("--clip", "none")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--clip", "fly"), '3 "run_ahead"'),
        (("--clip", 4), "--clip 4"),
        (("--limp-at", 1), "--limp-at needs --ragdoll"),
        (("--ragdoll", "--get-up-at", "nan"), "--get-up-at"),
        (("--ragdoll", "--get-up-clip", "walk"), "--get-up-clip needs --get-up-at"),
        (("--ragdoll", "--get-up-at", 1, "--get-up-clip", "fly"), "--get-up-clip fly"),
    ],
)
def test_bad_flags_are_named(flags, words):
    done = sinew("run", HUMANOID, *flags)
    assert done.returncode == 2
    assert words in done.stderr


def test_the_figure_falls_and_gets_up_on_time():
    motions = [part(last_step(*FALL, "--steps", steps), "Head")["motion"] for steps in (30, 31, 120, 121)]
    assert motions == ["kinematic", "dynamic", "dynamic", "kinematic"]
    assert part(last_step(*FALL, "--seconds", 2), "Head")["position"][1] < 0.5
    assert part(last_step(*FALL, "--seconds", 2.7), "Head")["position"][1] > 1.3


def test_it_gets_up_with_the_clip_that_fits_and_goes_back_to_its_own():
    fall = (HUMANOID.with_name("riser.glb"), *FALL[1:])
    back, front = ("--get-up-clip", "rise_from_back"), ("--get-up-clip", 5)
    rising = last_step(*fall, *back, *front, "--seconds", 2.8)
    assert rising == last_step(*fall, *front, "--seconds", 2.8) != last_step(*fall, *back, "--seconds", 2.8)
    assert part(rising, "Head")["position"][1] < 1
    running = part(last_step(*fall, *back, *front, "--seconds", 4.5), "Hips")["linear_velocity"]
    assert math.hypot(running[0], running[2]) == pytest.approx(5, abs=0.1)


@pytest.mark.parametrize("steps", [10, 30, 50, 130])
def test_a_resumed_fall_is_the_same_fall(tmp_path, steps):
    last_step(*FALL, "--steps", steps, "--save-state", tmp_path / "state")
    resumed = last_step(*FALL, "--load-state", tmp_path / "state", "--steps", 170 - steps, "--trace-nodes")
    assert resumed == last_step(*FALL, "--steps", 170, "--trace-nodes", "--threads", 1)


def test_a_run_and_its_replay_label_the_hash_that_they_share(tmp_path):
    recording = tmp_path / "recording"
    flags = [HUMANOID, "--floor", "--ragdoll", "--steps", 3]
    run = last_step(*flags, "--record", recording)
    replay = json.loads(sinew("replay", recording, "--json").stdout)
    assert run["hash"] != run["world_hash"] == replay["world_hash"] == replay["hash"]
    assert f"{run['hash']} (the scene's), {run['world_hash']} (the world's" in sinew("run", *flags).stdout
    assert f"{run['world_hash']} (the world's" in sinew("replay", recording).stdout


def test_a_fall_replays(tmp_path):
    last_step(*FALL, "--steps", 170, "--record", tmp_path / "fall")
    assert "all 170 ticks match" in sinew("replay", tmp_path / "fall").stdout


def test_the_state_of_another_scene_is_refused(tmp_path):
    last_step(EXAMPLE, "--steps", 1, "--save-state", tmp_path / "state")
    done = sinew("run", *FALL, "--load-state", tmp_path / "state")
    assert done.returncode == 2
    assert "another scene" in done.stderr
