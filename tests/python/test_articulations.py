"""Articulations and batches, as Python sees them. tests/scene/articulations has their mechanics."""

import copy
import pickle
import threading

import pytest

import sinew


@pytest.fixture
def wheel(space):
    body = space.create_body(sinew.Sphere(0.5), inertia=sinew.Inertia((2, 2, 2)))
    return sinew.Articulation(space, [sinew.Actuator(space.create_joint("hinge", space, body))], [body])


@pytest.fixture
def batch(wheel):
    return sinew.WorldBatch([copy.copy(wheel.world) for _ in range(3)], wheel, threads=2)


def test_a_torque_spins_a_wheel(wheel):
    before = wheel.read()
    wheel.drive(torques=[3])
    wheel.world.step(60)
    after = wheel.read()
    assert after.velocities == pytest.approx([1.5], abs=0.01)
    assert after.loads == pytest.approx([3], abs=0.01)
    assert after.bodies[0, 10:] == pytest.approx([1.5, 0, 0], abs=0.01)
    assert after.contacts.tolist() == [False]
    assert before.velocities == [0]


def test_each_world_gets_its_own_row_and_a_copy_goes_on_alike(batch):
    start = batch.worlds[0].snapshot()
    assert batch.step(60, torques=[[2], [4], [-6]]).velocities.ravel() == pytest.approx([1, 2, -3], abs=0.01)
    twin = pickle.loads(pickle.dumps(batch))
    for one in (batch, twin):
        state = one.step(60, torques=[2], reset=[False, True, False], start=start)
        assert state.velocities.ravel() == pytest.approx([2, 0, -2], abs=0.01)
    assert [world.hash for world in twin.worlds] == [world.hash for world in batch.worlds]


def test_bad_input_is_named(wheel, batch):
    with pytest.raises(sinew.InvalidArgumentError, match=r"shape \(2, 1\), but must have \(3, 1\)"):
        batch.step(torques=[[1], [2]])
    with pytest.raises(sinew.InvalidArgumentError, match="booleans"):
        batch.step(reset=[0, 1, 2])
    with pytest.raises(sinew.InvalidArgumentError, match="twice"):
        sinew.WorldBatch([wheel.world] * 2, wheel)
    with pytest.raises(sinew.InvalidHandleError, match="world 0"):
        sinew.WorldBatch([sinew.World()], wheel)
    batch.worlds[2].on_tick = print
    with pytest.raises(sinew.InvalidStateError, match="world 2 has a tick callback"):
        batch.step()


def test_a_powered_ragdoll_keeps_its_motors(humanoid):
    scene = sinew.load(humanoid, ragdoll=True, threads=1)
    scene.ragdolls[0].set_mode("powered")
    with pytest.raises(sinew.InvalidStateError, match="limp"):
        sinew.Articulation(scene, [sinew.Actuator(scene.ragdolls[0].joints[1])]).drive(torques=[1])


def test_what_a_force_function_raises_comes_out_of_the_step(batch):
    batch.worlds[1].define_force("broken", lambda given: 1 / 0)
    force = batch.worlds[1].create_force(sinew.CustomForce("broken"))
    with pytest.raises(ZeroDivisionError):
        batch.step()
    force.destroy()
    batch.step()
    assert [world.tick_count for world in batch.worlds] == [2, 2, 2]


def test_other_threads_run_during_a_step_and_are_kept_out_of_its_worlds(batch):
    refused = threading.Event()

    def step_until_refused():
        while not refused.is_set() and batch.worlds[1].tick_count < 1_000_000:
            batch.step(1000)

    thread = threading.Thread(target=step_until_refused)
    thread.start()
    with pytest.raises(sinew.InvalidStateError, match="another thread"):
        while thread.is_alive():
            _ = batch.worlds[0].tick_count
    refused.set()
    thread.join()


def test_a_start_with_no_rotation_changes_no_world(wheel, batch):
    start = wheel.world.snapshot()
    rows = batch.step(5).bodies.copy()
    hashes = [world.hash for world in batch.worlds]
    rows[1, 0, 3:7] = 0
    with pytest.raises(sinew.InvalidArgumentError, match="world 1, row 0"):
        batch.step(reset=[True, True, False], start=start, start_bodies=rows)
    assert [world.hash for world in batch.worlds] == hashes
