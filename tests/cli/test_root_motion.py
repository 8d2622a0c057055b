"""sinew run --root-motion."""

import pytest
from scenes import FIGURES, box, read_glb, write_glb
from test_run import PHYSICS, last_step, sinew

HUMANOID = FIGURES / "humanoid.glb"
RUN = ("--clip", "run_ahead", "--root-motion", "--seconds", 7, "--trace-nodes")


def test_the_travel_adds_up_over_loops():
    assert last_step(HUMANOID, *RUN)["nodes"][1]["position"] == pytest.approx([0, 0, 35], abs=1e-2)


def test_the_level_stays_where_it_is(tmp_path):
    document, binary = read_glb(HUMANOID)
    document["scenes"][0]["nodes"].append(len(document["nodes"]))
    document["nodes"].append(box("Rock", (3, 0, 0)))
    document["extensions"] = {"KHR_implicit_shapes": {"shapes": [{"type": "box"}]}, PHYSICS: {}}
    step = last_step(write_glb(tmp_path / "level.glb", document, binary), *RUN)
    assert step["nodes"][1]["position"] == pytest.approx([0, 0, 35], abs=1e-2)
    assert step["bodies"][0]["position"] == [3, 0, 0]


def test_clips_that_stay_on_the_spot_and_a_missing_bone_are_named():
    assert "play on the spot" in last_step(FIGURES / "quadruped.glb", "--root-motion", "--steps", 1)["warnings"][0]
    result = sinew("run", HUMANOID, "--root-motion", "--root-bone", "Pelvis")
    assert result.returncode == 2
    assert "Pelvis" in result.stderr
