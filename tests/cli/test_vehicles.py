"""OMI's vehicle extensions, the flags and cues that drive them, and the car of tools/car.py."""

import json
import math
import subprocess
import sys

import pytest
from scenes import body, read_glb, trace, write_glb
from test_run import ROOT, last_step, sinew

ROLLING_MASS = 1200 * 1.02
"""The wheels' inertia adds a fiftieth."""


@pytest.fixture(scope="module")
def car(tmp_path_factory):
    path = tmp_path_factory.mktemp("car") / "car.glb"
    subprocess.run([sys.executable, "-B", ROOT / "tools/car.py", path], check=True)
    return path


def edited(car, folder, edit):
    document, binary = read_glb(car)
    edit(document)
    return write_glb(folder / "edited.glb", document, binary)


@pytest.mark.parametrize("backend", ["jolt", "substep"])
def test_the_flags_drive_it_and_its_wheel_nodes_stay_on_the_ground(car, tmp_path, backend):
    last = last_step(car, "--floor", "--backend", backend, "--throttle", -0.5, "--seconds", 2)
    assert last["warnings"] == []
    assert body(last, "Car")["linear_velocity"][2] == pytest.approx(-2 * 2800 / ROLLING_MASS, rel=0.01)

    steps = trace(tmp_path, car, "--floor", "--backend", backend, "--throttle", 0.1, "--steer", 0.5, "--seconds", 3)
    turning = body(steps[-1], "Car")
    radius = math.hypot(*turning["linear_velocity"]) / turning["angular_velocity"][1]
    assert radius == pytest.approx(math.hypot(2.6 / math.tan(0.275), 1.3), rel=0.02)
    assert [node["position"][1] for node in steps[-1]["nodes"][2:]] == pytest.approx([0.34] * 4, abs=2e-3)


def test_cues_drive_it_unless_a_flag_does_and_dampeners_stop_it(car, tmp_path):
    cues = [{"time": 1, "action": "drive", "node": "Car", "throttle": 0.5}, {"time": 2, "action": "drive"}]
    scene = edited(car, tmp_path, lambda it: it.update(extras={"sinew": {"cues": cues}}))
    steps = trace(tmp_path, scene, "--floor", "--seconds", 5)
    assert body(steps[120], "Car")["linear_velocity"][2] == pytest.approx(2800 / ROLLING_MASS, rel=0.02)
    assert body(steps[-1], "Car")["asleep"]
    assert body(last_step(scene, "--floor", "--throttle", 0, "--seconds", 2), "Car")["position"][2] == pytest.approx(
        0, abs=1e-3
    )


def test_a_run_with_a_car_is_resumed_and_replayed(car, tmp_path):
    flags = [car, "--floor", "--throttle", 1, "--steer", 0.3]
    last_step(*flags, "--steps", 40, "--save-state", tmp_path / "state", "--record", tmp_path / "recording")
    resumed = last_step(*flags, "--steps", 40, "--load-state", tmp_path / "state")
    assert resumed["hash"] == last_step(*flags, "--steps", 80)["hash"]
    assert sinew("replay", tmp_path / "recording").returncode == 0


def test_thrusters_push_along_their_z_and_their_nodes_swivel(tmp_path):
    ship = {
        "OMI_physics_body": {"motion": {"type": "dynamic", "mass": 100, "inertiaDiagonal": [1e9, 1e9, 1e9]}},
        "OMI_vehicle_body": {"linearActivation": [0, 0, 0.5], "angularActivation": [0, 1, 0], "linearDampeners": False},
    }
    down = [-math.sqrt(0.5), 0, 0, math.sqrt(0.5)]
    document = {
        "asset": {"version": "2.0"},
        "extensions": {
            "OMI_vehicle_thruster": {"thrusters": [{"maxForce": 400, "maxGimbal": 0.2}]},
            "OMI_vehicle_hover_thruster": {"hoverThrusters": [{"maxHoverEnergy": 100 * 9.81 * 2 / 0.75}]},
        },
        "nodes": [
            {"name": "Ship", "translation": [0, 2, 0], "children": [1, 2], "extensions": ship},
            {"translation": [0, 0, -1], "extensions": {"OMI_vehicle_thruster": {"thruster": 0}}},
            {"rotation": down, "extensions": {"OMI_vehicle_hover_thruster": {"hoverThruster": 0}}},
        ],
    }
    (tmp_path / "ship.gltf").write_text(json.dumps(document))
    last = trace(tmp_path, tmp_path / "ship.gltf", "--floor", "--seconds", 1)[-1]
    assert body(last, "Ship")["linear_velocity"] == pytest.approx([-2 * math.sin(0.2), 0, 2 * math.cos(0.2)], abs=0.01)
    assert last["nodes"][1]["rotation"] == pytest.approx([0, -math.sin(0.1), 0, math.cos(0.1)], abs=1e-4)


def test_faults_are_named(car, tmp_path):
    flat = edited(car, tmp_path, lambda it: it["extensions"]["OMI_vehicle_wheel"]["wheels"][1].update(radius=0))
    done = sinew("run", flat)
    assert done.returncode == 2 and "/wheels/1/radius" in done.stderr
    bare = edited(car, tmp_path, lambda it: it["nodes"][0]["extensions"].pop("OMI_vehicle_body"))
    warnings = last_step(bare, "--steer", 1, "--steps", 1)["warnings"]
    assert len(warnings) == 5 and "no node above it is a vehicle" in warnings[0] and "--steer" in warnings[4]
    assert sinew("run", car, "--throttle", 2).returncode == 2
