"""Sweeps, on local cores and on a real Ray that stays on the loopback address."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest

import sinew
from sinew.learning import FigureVectorEnv

HEIGHTS = [5, 1, 4, 2, 3, 6]


def dropper(markers=None):
    """A closure, which is sent whole. Given a folder, the first worker to get the height 4 dies."""

    def drop(height):
        if markers is not None and height == 4 and not (markers / "died").exists():
            (markers / "died").touch()
            os._exit(1)
        world = sinew.World(threads=1)
        world.create_body(sinew.Plane(), motion="static")
        world.create_body(sinew.Box(), position=(0, height, 0), angular_velocity=(1, 2, 3))
        world.step(120)
        return world.hash

    return drop


@pytest.fixture(scope="module")
def local_ray():
    folder = tempfile.mkdtemp(prefix="ray")  # Short, for the sake of its sockets' paths.
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO", "0")
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        # Without a description of the cluster there, Ray asks the cloud providers' metadata addresses where it runs.
        patch.setenv("HOME", folder)
        Path(folder, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n", encoding="utf-8")
        import ray

        ray.init(
            address="local",
            num_cpus=2,
            num_gpus=0,
            object_store_memory=80 * 2**20,
            include_dashboard=False,
            _node_ip_address="127.0.0.1",
            _temp_dir=folder,
        )
        yield
        ray.shutdown()
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture(params=["local", "ray"])
def where(request):
    if request.param == "ray":
        request.getfixturevalue("local_ray")
    return {"on": request.param, "workers": 2}


def test_a_sweep_on_ray_starts_no_cluster_by_itself(monkeypatch):
    monkeypatch.delitem(sys.modules, "ray", raising=False)
    with pytest.raises(sinew.InvalidStateError, match=r"ray\.init"):
        sinew.sweep(abs, [1], on="ray")


def test_results_come_in_order_with_a_progress_bar(where, capsys):
    expected = list(map(dropper(), HEIGHTS))
    assert len(set(expected)) == len(HEIGHTS)
    assert sinew.sweep(dropper(), iter(HEIGHTS), **where) == expected
    assert "6/6" in capsys.readouterr().err
    assert sinew.sweep(dropper(), [], **where) == []


def test_the_work_of_a_worker_that_dies_is_run_again(where, tmp_path):
    assert sinew.sweep(dropper(tmp_path), HEIGHTS, progress=False, **where) == list(map(dropper(), HEIGHTS))
    assert (tmp_path / "died").exists()


def test_an_exception_names_its_parameter_and_keeps_the_results_so_far(where):
    with pytest.raises(sinew.SweepError, match="parameter 2") as caught:
        sinew.sweep(lambda radius: sinew.Sphere(radius).radius, [1, 2, -3], on=where["on"], workers=1, progress=False)
    assert caught.value.results == {0: 1, 1: 2}
    assert "radius" in str(caught.value)


def test_an_environment_goes_to_the_workers_and_gives_the_same_returns(where, humanoid):
    envs = FigureVectorEnv(humanoid, 2, threads=1, reward=lambda before, action, after: after.hips_position[:, 1])

    def returns(seed):
        envs.reset(seed=seed)
        actions = np.random.default_rng(seed).uniform(-1, 1, (10, *envs.action_space.shape))
        return sum(envs.step(action)[1] for action in actions).tolist()

    assert sinew.sweep(returns, [1, 5], progress=False, **where) == [returns(1), returns(5)]
