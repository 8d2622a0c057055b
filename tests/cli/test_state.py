"""Saved states and recordings, from one process to the next."""

import json

import pytest
from test_run import EXAMPLE, last_step, sinew


@pytest.fixture
def state(tmp_path):
    path = tmp_path / "state"
    last_step(EXAMPLE, "--steps", 37, "--hz", 90, "--gravity", "0,-5,0", "--save-state", path)
    return path


def test_a_resumed_run_is_the_same_run(state):
    straight = last_step(EXAMPLE, "--steps", 240, "--hz", 90, "--gravity", "0,-5,0", "--threads", 1)
    assert last_step(EXAMPLE, "--load-state", state, "--steps", 203, "--threads", 3) == straight


def test_flags_win_over_the_state_and_seconds_count_from_it(state):
    assert last_step(EXAMPLE, "--load-state", state, "--seconds", 1)["step"] == 37 + 90
    resumed = last_step(EXAMPLE, "--load-state", state, "--seconds", 1, "--hz", 30)
    assert (resumed["step"], resumed["time"]) == (37 + 30, pytest.approx(37 / 90 + 1))


def test_a_state_of_another_backend_loads_with_a_warning(state):
    resumed = last_step(EXAMPLE, "--load-state", state, "--steps", 0, "--backend", "null")
    assert resumed["step"] == 37
    assert "not bit-exact" in resumed["warnings"][0]


def test_a_bad_state_is_named(state):
    state.write_bytes(state.read_bytes()[:-9])
    done = sinew("run", EXAMPLE, "--load-state", state)
    assert done.returncode == 2
    assert str(state) in done.stderr and "cut off" in done.stderr


def test_outputs_do_not_overwrite_each_other(tmp_path):
    done = sinew("run", EXAMPLE, "--record", tmp_path / "one", "--save-state", tmp_path / "one")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])


def test_replay_reports_a_match_or_the_first_difference(tmp_path, state):
    recording = tmp_path / "recording"
    last = last_step(EXAMPLE, "--steps", 50, "--record", recording)
    done = sinew("replay", recording, "--threads", 3)
    assert done.returncode == 0
    assert f"all 50 ticks match; hash {last['hash']}" in done.stdout

    done = sinew("replay", recording, "--backend", "null", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["match"], report["divergence"]["tick"]) == (1, False, 1)

    done = sinew("replay", recording, "--backend", "null", "--play-through")
    assert done.returncode == 0
    assert "tick 1 is the first that differs" in done.stdout and "played all 50 ticks" in done.stdout
    report = json.loads(sinew("replay", recording, "--backend", "null", "--play-through", "--json").stdout)
    assert (report["match"], report["ticks"], report["divergence"]["tick"]) == (False, 50, 1)

    done = sinew("replay", state)
    assert done.returncode == 2
    assert "is a snapshot, not a recording" in done.stderr


def test_diff_names_where_two_states_part(state, tmp_path):
    other = tmp_path / "other"
    last_step(EXAMPLE, "--steps", 37, "--hz", 90, "--gravity", "0,-6,0", "--save-state", other)
    assert "both match at tick 37" in sinew("diff", state, state).stdout
    done = sinew("diff", state, other, "--json")
    found = json.loads(done.stdout)["difference"]
    assert (done.returncode, found["field"], found["first"], found["second"]) == (1, "physics.gravity.y", "-5", "-6")
    assert sinew("diff", state, tmp_path / "missing").returncode == 2
