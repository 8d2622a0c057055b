"""The Python of docs/learning.md."""

import copy

import numpy as np
import pytest

import sinew


def test_the_first_environment():
    # BEGIN docs/learning.md
    import gymnasium

    import sinew.learning  # needs Gymnasium 1.1 or later, which the rest of Sinew does not

    envs = gymnasium.make_vec("Sinew/Figure-v0", num_envs=16, figure="knight.glb")
    observations, info = envs.reset(seed=0)
    for _ in range(100):
        observations, rewards, terminated, truncated, info = envs.step(envs.action_space.sample())
    # END
    assert isinstance(envs, sinew.learning.FigureVectorEnv)
    assert observations in envs.observation_space
    assert rewards.shape == terminated.shape == truncated.shape == (16,)
    assert isinstance(info, dict)

    # BEGIN docs/learning.md
    def jump_reward(before, action, after):
        return after.hips_position[:, 1] / after.standing_height

    env = gymnasium.make("Sinew/Figure-v0", figure="knight.glb", control="torque", reward=jump_reward)
    # END
    env.reset(seed=0)
    assert env.step(np.zeros(env.action_space.shape, np.float32))[1] == pytest.approx(1, abs=0.05)


def on_a_cluster(evaluate, policies):
    """Not run here: tests/python/test_sweep.py starts Ray, and sends an environment through it."""
    # BEGIN docs/learning.md
    envs = sinew.learning.FigureVectorEnv("knight.glb", 32, threads=1)
    returns = sinew.sweep(lambda policy: evaluate(envs, policy), policies, on="ray")
    # END
    return returns


def test_arrays_and_batches():
    world = sinew.World(gravity=(0, 0, 0), threads=1)
    hand = world.create_body(sinew.Sphere(0.5), inertia=sinew.Inertia((2, 2, 2)))
    elbow = world.create_joint("hinge", world, hand)
    # BEGIN docs/learning.md
    arm = sinew.Articulation(world, [sinew.Actuator(elbow, stiffness=200, damping=20, max_force=50)], bodies=[hand])
    arm.drive(targets=[0.5], torques=[2])
    world.step()
    angles = arm.read().positions
    # END
    # The motor is at its limit, so the angle is torque / inertia * dt^2, or half that over substeps.
    assert 0.5 * 25 / 60**2 <= angles[0] <= 1.01 * 25 / 60**2

    targets = np.full((256, 1), 0.5)
    has_ended = np.arange(256) == 0
    # BEGIN docs/learning.md
    start = world.snapshot()  # of a world with threads=1, as the batch gives each thread whole worlds
    batch = sinew.WorldBatch([copy.copy(world) for _ in range(256)], arm)
    state = batch.step(4, targets=targets, reset=has_ended, start=start)  # each array has a row for each world
    # END
    assert state.positions[0] == angles
    assert (state.positions[1:] > angles).all()
