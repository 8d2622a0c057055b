"""NumPy views and batches, and what keeps them safe."""

import _thread
import gc
import threading
import weakref

import numpy as np
import pytest
from pytest import approx

import sinew

ROW = np.arange(100)[:, None] * [2.0, 0, 0]


def test_the_view_of_poses_is_read_only_and_follows_the_world(world):
    balls = world.create_bodies(sinew.Sphere(), ROW)
    view = world.poses
    assert view.shape == (100, 7) and view.dtype == np.float32
    assert np.shares_memory(view, world.positions)
    with pytest.raises(ValueError, match="read-only"):
        view[0, 0] = 1
    with pytest.raises(ValueError):
        view.flags.writeable = True
    world.step(10)
    assert view[7, 1] < 0
    assert tuple(view[balls[7].index, :3]) == balls[7].position
    assert np.array_equal(view[balls.indices], balls.poses)


def test_a_view_outlives_growth_and_its_world():
    world = sinew.World(backend="null")
    world.create_bodies(None, ROW)
    before_growth = world.positions
    world.create_bodies(None, np.ones((20_000, 3)))
    before_the_end, gone = world.positions, weakref.ref(world)
    del world
    assert gone() is None
    litter = [np.full(size, 7, np.float32) for size in (700, 896, 140_700) for _ in range(20)]
    assert np.array_equal(before_growth, ROW) and np.array_equal(before_the_end[:100], ROW)
    del litter


def test_a_handle_keeps_its_world_and_a_cycle_through_a_callback_is_collected():
    body = sinew.World().create_body(position=(1, 2, 3))
    gc.collect()
    assert body.position == (1, 2, 3)
    body.world.on_tick = lambda world, dt, body=body: body.wake()
    gone = weakref.ref(body.world)
    del body
    gc.collect()
    assert gone() is None


def test_batches_push_each_row(space):
    masses = np.arange(1, 101)
    balls = space.create_bodies(sinew.Sphere(), ROW, masses=masses)
    balls.add_forces((0, 60, 0))
    balls[::2].add_impulses(np.outer(masses[::2], (0, 0, 3)))
    space.step()
    assert balls.linear_velocities[:, 1] == approx(1 / masses, rel=1e-5)
    assert balls.linear_velocities[:, 2] == approx([3, 0] * 50)
    balls.angular_velocities = ROW / 10
    assert balls[99].angular_velocity.x == approx(19.8)
    balls[balls.masses > 50.5].destroy()
    assert list(space.bodies) == list(balls[:50])


def test_a_bad_row_is_named_and_creates_nothing(world):
    positions = ROW.copy()
    positions[42, 1] = np.inf
    with pytest.raises(ValueError, match="row 42"):
        world.create_bodies(sinew.Sphere(), positions)
    with pytest.raises(ValueError, match=r"masses has the shape \(3,\)"):
        world.create_bodies(sinew.Sphere(), ROW, masses=[1, 2, 3])
    assert len(world.bodies) == 0 and world.create_bodies(None, []).poses.shape == (0, 7)


def test_a_destroyed_body_stops_a_batch_before_it_changes_any(world):
    balls = world.create_bodies(sinew.Sphere(), ROW)
    balls[60].destroy()
    with pytest.raises(sinew.InvalidHandleError, match="row 60"):
        balls.linear_velocities = (1, 0, 0)
    assert balls[0].linear_velocity == (0, 0, 0)


def test_a_batch_of_rays_measures_a_sphere(world):
    ball = world.create_body(sinew.Sphere(1), user_data=9)
    x = np.array([0, 0.6, 0.8, 1.5])
    hits = world.cast_rays(np.c_[x, np.full(4, 5), np.zeros(4)], (0, -1, 0))
    assert hits.distances == approx([4, 4.2, 4.4, np.inf], abs=1e-3)
    assert hits.normals[1] == approx([0.6, 0.8, 0], abs=1e-3) and np.isnan(hits.positions[3]).all()
    assert list(sinew.Bodies(world, hits.body_ids[hits.hit])) == [ball] * 3
    assert list(hits.user_data) == [9, 9, 9, 0]


def test_other_threads_run_during_a_step_and_cannot_use_that_world(world):
    def step_until_stopped():
        with pytest.raises(sinew.InvalidStateError):
            world.step(10**12)

    body = world.create_body(sinew.Sphere(), gravity_factor=0)
    stepper = threading.Thread(target=step_until_stopped)
    halt = threading.Event()
    world.on_tick = lambda world, dt: halt.is_set() and setattr(world, "run_state", "stopped")
    stepper.start()
    try:
        while world.statistics.ticks == 0:
            pass
        for use in (world.step, body.wake, lambda: body.position, lambda: world.poses):
            with pytest.raises(sinew.InvalidStateError, match="another thread"):
                use()
    finally:
        halt.set()
        stepper.join()
    assert body.position == (0, 0, 0)


def test_a_step_releases_the_interpreter_and_ends_on_ctrl_c(world):
    def interrupt():
        while world.statistics.ticks == 0:
            pass
        _thread.interrupt_main()

    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        world.step(10**12)
    ticks = world.tick_count
    world.step()
    assert world.tick_count == ticks + 1
