"""examples/showcase.glb tells its story with no flags, and is what its script writes."""

import json
import subprocess
import sys

import pytest
from scenes import SHOWCASE, body, read_glb, trace
from test_inspect import kinds
from test_run import ROOT, last_step, sinew


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    return trace(tmp_path_factory.mktemp("showcase"), SHOWCASE)


def first_contact(story, first, second):
    """The time at which a body that `first` accepts touches one that `second` does."""
    rows = {row["node"]: row for row in story[0]["bodies"]}
    for step in story:
        for pair in ((rows[it["a"]], rows[it["b"]]) for it in step["events"] if it["type"] == "contact_begin"):
            if any(first(a["name"]) and second(b["name"]) for a, b in (pair, pair[::-1])):
                return step["time"]
    return pytest.fail("they never touch")


def test_it_is_small_sound_and_up_to_date(tmp_path):
    subprocess.run([sys.executable, "-B", ROOT / "tools/showcase.py", tmp_path / "fresh.glb"], check=True)
    fresh, kept = (json.dumps(read_glb(path)[0]) for path in (tmp_path / "fresh.glb", SHOWCASE))
    rounded = [json.loads(text, parse_float=lambda word: round(float(word), 5)) for text in (fresh, kept)]
    assert rounded[0] == rounded[1]
    assert SHOWCASE.stat().st_size < 1e6
    assert kinds(SHOWCASE) == []


def test_the_runner_scatters_crates_and_is_knocked_down(story):
    def is_trunk(name):
        return name in ("Hips", "Spine", "Chest")

    through_crates = first_contact(story, is_trunk, lambda name: name.startswith("Crate"))
    hit = first_contact(story, is_trunk, lambda name: name == "Wrecking ball")
    assert through_crates < hit < story[-1]["time"] == pytest.approx(8)
    before, after = (body(step, "Hips")["position"] for step in (story[round(hit * 60)], story[-1]))
    assert before[1] > 0.7 and 0 < after[1] < 0.7 and after[0] < before[0] - 1


def test_the_guard_staggers_falls_and_gets_up(story):
    light, heavy = (
        round(60 * first_contact(story, lambda name: name.startswith("Guard"), ball.__eq__))
        for ball in ("Light ball", "Heavy ball")
    )
    hips = [body(step, "Guard Hips")["position"] for step in story]
    assert min(y for _, y, _ in hips[:heavy]) > 0.8
    assert max(z for _, _, z in hips[light:heavy]) > hips[0][2] + 0.2
    assert min(y for _, y, _ in hips[heavy:]) < 0.3
    assert hips[-1][1] > 0.9 and body(story[-1], "Guard Hips")["motion"] == "dynamic"


def test_ice_beats_wood_beats_rubber(story):
    ice, wood, rubber = (body(story[-1], f"{name} block")["position"][0] for name in ("Ice", "Wood", "Rubber"))
    assert ice > wood + 1 > rubber + 2


def test_the_bridge_holds_until_the_boulder_is_on_it(story):
    (broken,) = (step["time"] for step in story for event in step["events"] if event["type"] == "joint_broken")
    assert broken > first_contact(story, lambda name: name == "Boulder", lambda name: name.startswith("Plank"))
    assert body(story[-1], "Boulder")["position"][1] < -0.7


def test_crates_float(story):
    heights = [body(story[-1], f"Floating crate {number}")["position"][1] for number in (1, 2, 3)]
    assert heights == pytest.approx([-0.1] * 3, abs=0.06)


def test_a_run_that_is_resumed_between_cues_ends_the_same(story, tmp_path):
    last_step(SHOWCASE, "--seconds", 2, "--save-state", tmp_path / "state")
    assert last_step(SHOWCASE, "--seconds", 6, "--load-state", tmp_path / "state")["hash"] == story[-1]["hash"]


def test_a_recording_of_it_replays_without_the_scene(tmp_path):
    last_step(SHOWCASE, "--seconds", 3, "--record", tmp_path / "recording")
    assert sinew("replay", tmp_path / "recording").returncode == 0
