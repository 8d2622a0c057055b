"""extras.sinew, judged by what the bodies then do."""

import json
import math

import pytest
from scenes import FIGURES, body, box, read_glb, trace, write, write_glb
from test_run import last_step, sinew

G = 9.81
WEIGHTLESS = ("--gravity", "0,0,0")
WELDED = [{"linearAxes": [0, 1, 2], "min": 0, "max": 0}]


def field(at=(0, 0, 0), **force):
    return {"name": "Field", "translation": at, "extras": {"sinew": {"force": force}}}


def test_a_material_gives_mass_to_the_colliders_at_and_below_its_node(tmp_path):
    group = {"children": [1, 2], "extras": {"sinew": {"material": "Steel"}}}
    nodes = [group, box("Steel", motion={}), box("Cork", (3, 0, 0), motion={}, material="Cork")]
    step = last_step(write(tmp_path, nodes, materials={"Cork": {"preset": "Wood", "density": 240}}), "--steps", 0)
    assert [row["mass"] for row in step["bodies"]] == pytest.approx([7850, 240])
    assert step["warnings"] == []


def test_damping_and_the_length_of_the_run(tmp_path):
    scene = write(tmp_path, [box("A", motion={"linearVelocity": [4, 0, 0]}, linearDamping=0.5)], seconds=2)
    step = last_step(scene, *WEIGHTLESS)
    assert step["step"] == 120
    assert body(step, "A")["linear_velocity"][0] == pytest.approx(4 / math.e, rel=0.01)
    assert last_step(scene, "--seconds", 1)["step"] == 60


def test_a_scene_may_hold_the_extras(tmp_path):
    path = write(tmp_path, [box("A")], seconds=2)
    scenes = [{"nodes": [0], "extras": {"sinew": {"seconds": 1}}}]
    path.write_text(json.dumps(json.loads(path.read_text()) | {"scenes": scenes}))
    step = last_step(path)
    assert step["step"] == 60
    assert "has its own" in step["warnings"][0]


@pytest.mark.parametrize(("limit", "breaks"), [(0.9 * 10 * G, True), (1.1 * 10 * G, False)])
def test_a_joint_breaks_under_more_than_its_limit(tmp_path, limit, breaks):
    load = box("Load", motion={"mass": 10}, joint={"connectedNode": 1, "joint": 0}, breakForce=limit)
    step = last_step(write(tmp_path, [load, {}], WELDED), "--seconds", 1)
    assert (body(step, "Load")["position"][1] < -4) == breaks


@pytest.mark.parametrize("scale", [1, 0.5])
def test_wood_floats_three_fifths_under_and_only_in_the_pool(tmp_path, scale):
    water = field((0, 3, 0), type="buoyancy", level=2, linearDrag=5, volume={"box": [6, 4, 6]})
    nodes = [water, box("In", (0, 5, 0), (2, 0.5, 2), {}, material="Wood"), box("Out", (9, 5, 0), motion={})]
    step = last_step(write(tmp_path, nodes), "--scale", scale)
    assert body(step, "In")["position"][1] == pytest.approx((5 - 0.05) * scale, abs=0.01)
    assert body(step, "Out")["linear_velocity"][1] == pytest.approx(-5 * G, rel=1e-3)


@pytest.mark.parametrize(
    ("force", "acceleration"),
    [
        ({"type": "directional", "acceleration": [0, 3, 0], "strength": 2}, [0, 6, 0]),
        ({"type": "constant", "force": [0, 0, 8]}, [0, 0, 4]),
        ({"type": "pointGravity", "radius": 1, "acceleration": 8}, [-2, 0, 0]),
        ({"type": "wind", "velocity": [0, 0, 2], "density": 1}, [0, 0, 1]),
        ({"type": "vortex", "radius": 4, "swirl": 0, "lift": 6}, [0, 3, 0]),
        ({"type": "explosion", "radius": 4, "impulse": 4}, [60, 0, 0]),
        ({"type": "directional", "acceleration": [0, 3, 0], "volume": {"sphere": 1}}, [0, 0, 0]),
    ],
)
def test_fields_act_from_their_node(tmp_path, force, acceleration):
    scene = write(tmp_path, [field((5, 0, 0), **force), box("A", (7, 0, 0), motion={"mass": 2})])
    step = last_step(scene, *WEIGHTLESS, "--steps", 1)
    assert [60 * speed for speed in body(step, "A")["linear_velocity"]] == pytest.approx(acceleration, abs=0.03)
    assert step["warnings"] == []


def test_cues_release_push_and_switch(tmp_path):
    nodes = [box("A", motion={"isKinematic": True, "mass": 2}), field(type="constant", force=[0, 0, 2], enabled=False)]
    cues = [
        {"time": 1, "action": "motion", "node": "A", "motion": "dynamic"},
        {"time": 2, "action": "impulse", "node": 0, "impulse": [6, 0, 0]},
        {"time": 3, "action": "force", "node": "Field"},
        {"time": 3.5, "action": "force", "node": "Field", "enabled": False},
    ]
    scene = write(tmp_path, nodes, cues=cues)
    assert body(last_step(scene), "A")["linear_velocity"] == pytest.approx([3, -4 * G, 0.5], abs=1e-3)
    assert body(last_step(scene, "--no-cues"), "A")["position"] == [0, 0, 0]


def cued_figure(folder, cues):
    document, binary = read_glb(FIGURES / "humanoid.glb")
    document["extras"] = {"sinew": {"fitRagdolls": True, "cues": cues}}
    return write_glb(folder / "cued.glb", document, binary)


def test_ragdoll_cues_do_what_the_flags_do(tmp_path):
    cues = [
        {"action": "play", "clip": "run"},
        {"time": 0.5, "action": "ragdoll", "node": "Figure", "mode": "limp"},
        {"time": 2, "action": "getUp"},
    ]
    flags = ("--ragdoll", "--clip", "run", "--limp-at", 0.5, "--get-up-at", 2)
    cued = trace(tmp_path, cued_figure(tmp_path, cues), "--floor", "--seconds", 3, "--clip", "run")
    flagged = trace(tmp_path, FIGURES / "humanoid.glb", "--floor", "--seconds", 3, *flags)
    assert body(cued[115], "Hips")["position"][1] < 0.3
    assert [step["nodes"] for step in cued] == [step["nodes"] for step in flagged]


def test_cues_balance_a_figure_and_knock_it_down(tmp_path):
    cues = [
        {"action": "ragdoll", "mode": "balanced", "assist": 0.5, "damping": 2, "brace": False},
        {"time": 1, "action": "hit", "node": "Chest", "impulse": [200, 0, 0]},
    ]
    steps = trace(tmp_path, cued_figure(tmp_path, cues), "--floor", "--seconds", 2.5)
    standing, fallen = body(steps[60], "Hips"), body(steps[-1], "Hips")
    assert standing["motion"] == "dynamic" and standing["position"][1] > 0.9
    assert fallen["position"][0] > 0.5 and fallen["position"][1] < 0.3


def test_a_cue_for_one_limb(tmp_path):
    scene = cued_figure(tmp_path, [{"action": "ragdoll", "limb": "LeftUpperArm", "mode": "limp"}])
    step = last_step(scene, "--steps", 1, "--clip", "none")
    assert [body(step, name)["motion"] for name in ("Hips", "LeftForearm")] == ["kinematic", "dynamic"]


@pytest.mark.parametrize(
    ("own", "extras", "words"),
    [
        ({"material": "Wod"}, {}, "Wood"),
        ({"linearDamping": -1}, {}, "/nodes/0/extras/sinew/linearDamping"),
        ({"force": {"type": "magnet"}}, {}, "/force/type"),
        ({"force": {"type": "drag", "linear": -1}}, {}, "linear is -1"),
        ({"force": {"type": "drag", "volume": {}}}, {}, "exactly one of box and sphere"),
        ({}, {"materials": {"Foam": {"density": 0}}}, "/extras/sinew/materials/Foam"),
        ({}, {"seconds": "long"}, "/extras/sinew/seconds"),
        ({}, {"cues": [{"action": "dance"}]}, "/cues/0/action"),
        ({}, {"cues": [{"action": "play", "clip": "run"}]}, 'no clip is named "run"'),
        ({}, {"cues": [{"action": "getUp"}]}, "fitRagdolls"),
        ({}, {"cues": [{"action": "force", "node": "A"}]}, "has no force"),
        ({}, {"cues": [{"action": "impulse", "node": 3, "impulse": [0, 1, 0]}]}, "/cues/0/node"),
    ],
)
def test_a_mistake_is_named(tmp_path, own, extras, words):
    done = sinew("run", write(tmp_path, [box("A", motion={}, **own)], **extras))
    assert done.returncode == 2
    assert words in done.stderr


def test_what_has_no_effect_gets_a_warning_and_other_extras_none(tmp_path):
    nodes = [box("A", breakForce=5, continuous=True, matrial="Ice"), {"extras": [1]}, {"extras": {"mine": 1}}]
    warnings = last_step(write(tmp_path, nodes))["warnings"]
    assert len(warnings) == 3
    assert all(word in " ".join(warnings) for word in ("breakForce", "continuous", "matrial"))
