"""`sinew run`, as a user sees it. SINEW_PROGRAM names the built program."""

import json
import os
import re
import signal
import struct
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("SINEW_PROGRAM", str(ROOT / "build/release/bin/sinew"))
EXAMPLE = ROOT / "examples/stack.gltf"
PHYSICS = "KHR_physics_rigid_bodies"
NAME = 'Ball "é"\n\\'


def sinew(*arguments):
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, timeout=60, check=False)


def last_step(*arguments):
    done = sinew("run", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout, parse_constant=pytest.fail)


def write_scene(path, **motion):
    """A ball of radius 0.5 at y = 10 with a marker 2 m beside it, above a trigger at y = 5."""
    sphere = {"geometry": {"shape": 0}}
    ball = {PHYSICS: {"motion": motion, "collider": sphere}}
    nodes = [
        {"name": NAME, "translation": [0, 10, 0], "children": [1], "extensions": ball},
        {"translation": [2, 0, 0]},
        {"translation": [0, 5, 0], "extensions": {PHYSICS: {"trigger": sphere}}},
    ]
    shapes = {"KHR_implicit_shapes": {"shapes": [{"type": "sphere"}]}}
    path.write_text(json.dumps({"asset": {"version": "2.0"}, "extensions": shapes, "nodes": nodes}))
    return path


@pytest.fixture
def ball(tmp_path):
    return write_scene(tmp_path / "ball.gltf")


def test_the_example_topples_its_stack_the_same_way_on_any_threads():
    one, four = (last_step(EXAMPLE, "--threads", threads) for threads in (1, 4))
    assert one == four
    assert (one["step"], one["warnings"]) == (300, [])
    assert re.fullmatch("[0-9a-f]{16}", one["hash"])
    assert 0.2 < next(body for body in one["bodies"] if body["name"] == "Crate 6")["position"][1] < 1


def test_the_summary_is_short_and_has_the_hash():
    done = sinew("run", EXAMPLE)
    assert "8 bodies (7 dynamic, 1 static)" in done.stdout
    assert last_step(EXAMPLE)["hash"] in done.stdout
    assert len(done.stdout.splitlines()) < 20


def test_rate_duration_and_gravity_reach_the_simulation(ball):
    step = last_step(ball, "--hz", 200, "--seconds", 0.5, "--gravity", "-2,0,4")
    assert (step["step"], step["time"]) == (100, pytest.approx(0.5))
    body = step["bodies"][0]
    assert (body["node"], body["name"], body["motion"]) == (0, NAME, "dynamic")
    assert body["mass"] == pytest.approx(523.6, abs=0.1)
    assert body["linear_velocity"] == pytest.approx([-1, 0, 2], abs=1e-4)
    assert body["position"] == pytest.approx([-0.25, 10, 0.5], abs=0.01)


def test_the_null_backend_moves_nothing(ball):
    assert last_step(ball, "--backend", "null", "--steps", 30)["bodies"][0]["position"] == [0, 10, 0]


def test_a_scaled_ball_and_its_child_rest_on_the_floor(ball):
    step = last_step(ball, "--floor", "--scale", 0.5, "--trace-nodes")
    assert (step["bodies"][-1]["node"], step["bodies"][-1]["motion"]) == (None, "static")
    assert step["bodies"][0]["asleep"]
    assert step["nodes"][1]["position"] == pytest.approx([1, 0.25, 0], abs=0.02)
    assert step["nodes"][1]["scale"] == [0.5, 0.5, 0.5]


def test_the_trace_has_the_start_each_step_and_their_events(ball, tmp_path):
    trace = tmp_path / "trace.jsonl"
    last = last_step(ball, "--floor", "--steps", 120, "--trace", trace)
    steps = [json.loads(line) for line in trace.read_text().splitlines()]
    assert [step["step"] for step in steps] == list(range(121))
    assert steps[-1] | {"warnings": []} == last
    events = [event for step in steps for event in step["events"]]
    assert events[:2] == [{"type": "trigger_enter", "a": 2, "b": 0}, {"type": "trigger_exit", "a": 2, "b": 0}]
    assert (events[2]["type"], {events[2]["a"], events[2]["b"]}) == ("contact_begin", {0, None})


def test_floats_round_trip_and_infinite_mass_is_zero(tmp_path):
    speed = 1 + 2**-23
    body = last_step(write_scene(tmp_path / "a.gltf", mass=0, linearVelocity=[speed, 0, 0]), "--steps", 0)["bodies"][0]
    assert struct.pack("f", body["linear_velocity"][0]) == struct.pack("f", speed)
    assert body["mass"] == 0


def test_warnings_go_to_standard_error_and_into_the_json(tmp_path):
    done = sinew("run", write_scene(tmp_path / "a.gltf", weight=3), "--steps", 1, "--json")
    [warning] = json.loads(done.stdout)["warnings"]
    assert "weight" in warning
    assert warning in done.stderr


@pytest.mark.parametrize(
    "flags",
    [
        "--seconds -1",
        "--seconds nan",
        "--steps -1",
        "--steps 1.5",
        "--steps 1 --seconds 1",
        "--hz 0",
        "--threads -2",
        "--gravity 0,1",
        "--gravity 0,inf,0",
        "--backend other",
        "--scale 0",
        "--trace-nodes",
        "--trace no/such/folder",
        "--unheard-of",
    ],
)
def test_a_bad_flag_is_named(ball, flags):
    done = sinew("run", ball, *flags.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert flags.split()[0] in done.stderr


@pytest.mark.parametrize(
    ("motion", "words"), [({"mass": -1}, "motion/mass"), ({"linearVelocity": [1e4, 0, 0]}, "node 0")]
)
def test_a_bad_file_is_named_and_leaves_the_old_trace(tmp_path, motion, words):
    trace = tmp_path / "trace.jsonl"
    trace.write_text("old")
    done = sinew("run", write_scene(tmp_path / "bad.gltf", **motion), "--trace", trace)
    assert (done.returncode, done.stdout, trace.read_text()) == (2, "", "old")
    assert "bad.gltf" in done.stderr
    assert words in done.stderr


def test_the_trace_cannot_replace_the_scene(ball):
    before = ball.read_text()
    assert sinew("run", ball, "--trace", ball).returncode == 2
    assert ball.read_text() == before


def test_a_long_run_shows_progress_and_an_interrupt_leaves_the_old_trace(ball, tmp_path):
    trace = tmp_path / "trace.jsonl"
    trace.write_text("old")
    command = [PROGRAM, "run", ball, "--floor", "--seconds", "1e6", "--trace", trace]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        progress = process.stderr.readline()
        process.terminate()
    assert re.match(r"step \d+ of 60000000", progress)
    assert (process.returncode, trace.read_text()) == (-signal.SIGTERM, "old")
    assert sorted(tmp_path.iterdir()) == [ball, trace]


def test_help_and_version():
    assert re.fullmatch(r"sinew \d+\.\d+\.\d+\n", sinew("--version").stdout)
    assert "--trace-nodes" in sinew("run", "--help").stdout
    assert sinew().returncode == 2


def test_a_body_that_leaves_the_world_is_warned_of_once():
    step = last_step(EXAMPLE, "--gravity", "0,9,0", "--hz", 1, "--steps", 2100)
    stopped = [body for body in step["bodies"] if body["position"][1] > 1e6]
    assert stopped
    assert all(body["asleep"] for body in stopped)
    assert sum("outside the world's bounds" in warning for warning in step["warnings"]) == len(stopped)
