"""--bake. The Khronos validator judges its files in apps/viewer/test."""

import json
import math

import pytest
from scenes import FIGURES, SHOWCASE, box, read_glb, trace, write
from test_run import EXAMPLE, last_step, sinew


def keys_of(path):
    """The number of keys of each node and property in the last clip."""
    document, _ = read_glb(path)
    clip = document["animations"][-1]
    assert clip["name"] == "sinew"
    counts = [document["accessors"][sampler["input"]]["count"] for sampler in clip["samplers"]]
    return {(it["target"]["node"], it["target"]["path"]): counts[it["sampler"]] for it in clip["channels"]}


@pytest.mark.parametrize(
    ("scene", "scale", "flags"),
    [
        (SHOWCASE, 1, ("--seconds", 4)),
        (EXAMPLE, 2, ("--seconds", 2)),
        (
            FIGURES / "centimetres.glb",
            1,
            ("--floor", "--ragdoll", "--clip", "run_ahead", "--limp-at", 0.5, "--get-up-at", 2, "--seconds", 2.7),
        ),
    ],
)
def test_the_clip_alone_repeats_the_run(tmp_path, scene, scale, flags):
    baked = tmp_path / "baked.glb"
    run = trace(tmp_path, scene, *flags, "--scale", scale, "--bake", baked)
    # The clip loops, so its last moment is its first.
    replay = ("--clip", "sinew", "--no-cues", "--backend", "null", "--steps", len(run) - 2)
    for simulated, played in zip(run[:-1], trace(tmp_path, baked, *replay, "--scale", scale), strict=True):
        for a, b in zip(simulated["nodes"], played["nodes"], strict=True):
            assert math.dist(a["position"], b["position"]) < 1e-3, (simulated["step"], a["node"])
            assert min(math.dist(a["rotation"], [sign * x for x in b["rotation"]]) for sign in (1, -1)) < 1e-3


def test_even_motion_needs_two_keys_and_rest_none(tmp_path):
    glider = box("Glider", motion={"linearVelocity": [1, 0, 0], "angularVelocity": [0, 0.5, 0]})
    scene, baked = write(tmp_path, [glider, box("Still", (0, 9, 0), motion={})]), tmp_path / "baked.glb"
    last_step(scene, "--gravity", "0,0,0", "--seconds", 2, "--bake", baked)
    assert keys_of(baked) == {(0, "translation"): 2, (0, "rotation"): 2}


def test_a_long_rest_costs_no_keys(tmp_path):
    scene, counts = write(tmp_path, [box("A", (0, 1, 0), motion={})]), []
    for seconds in (3, 30):
        last_step(scene, "--floor", "--seconds", seconds, "--bake", tmp_path / "baked.glb")
        counts.append(keys_of(tmp_path / "baked.glb"))
    assert counts[0] == counts[1]


def test_all_else_is_kept_and_a_second_bake_replaces_the_clip(tmp_path):
    scene = write(tmp_path, [box("A", motion={})])
    document = json.loads(scene.read_text())
    document["extensions"]["ACME_secret"] = {"answer": [42]}
    scene.write_text(json.dumps(document))
    first, second = tmp_path / "first.glb", tmp_path / "second.glb"
    assert last_step(scene, "--bake", first) == last_step(scene)
    assert {key: read_glb(first)[0][key] for key in document} == document
    assert "replaced" in sinew("run", first, "--bake", second).stderr
    assert len(read_glb(second)[0]["animations"]) == 1


def test_shear_gets_a_warning_and_moves_no_node(tmp_path):
    spinner = box("A", motion={"angularVelocity": [0, 1, 0]}) | {"children": [0]}
    scene = write(tmp_path, [{"translation": [1, 0, 0]}, spinner, {"scale": [3, 1, 1], "children": [1]}])
    done = sinew("run", scene, "--seconds", 2, "--bake", tmp_path / "baked.glb")
    assert "node 1 turns below an uneven scale" in done.stderr
    marker = last_step(tmp_path / "baked.glb", "--backend", "null", "--seconds", 1, "--trace-nodes")["nodes"][0]
    assert marker["position"][::2] == pytest.approx([3 * math.cos(1), -3 * math.sin(1)], abs=2e-3)


@pytest.mark.parametrize(
    ("nodes", "name"), [([{}], "scene.gltf"), ([{}], "out.gltf"), ([{}], "no/out.glb"), ([], "out.glb")]
)
def test_an_unusable_bake_leaves_the_folder_alone(tmp_path, nodes, name):
    scene = write(tmp_path, nodes)
    before = scene.read_bytes()
    done = sinew("run", scene, "--bake", tmp_path / name)
    assert (done.returncode, list(tmp_path.iterdir()), scene.read_bytes()) == (2, [scene], before)
    assert "--bake" in done.stderr
