"""A program written against release 0.2: articulations, batches of worlds and the Gymnasium environments."""

import copy
import os
from pathlib import Path

import gymnasium
import pytest

import sinew
import sinew.learning


def test_a_wheel_is_driven_alone_and_in_a_batch():
    world = sinew.World(threads=1)
    wheel = world.create_body(sinew.Sphere(), inertia=sinew.Inertia((1, 1, 1)))
    motor = sinew.Actuator(world.create_joint("hinge", world, wheel), "main", stiffness=0, damping=0, max_force=9)
    articulation = sinew.Articulation(world, actuators=[motor], bodies=[wheel], contact_layers=[sinew.Layer.STATIC])
    assert isinstance(articulation.desc, sinew.ArticulationDesc)
    articulation.drive(targets=[0], torques=[2])
    start, bodies = articulation.world.snapshot(), articulation.read().bodies

    batch = sinew.WorldBatch([world, copy.copy(world)], articulation, threads=2)
    state = batch.step(60, targets=[0], torques=[3], reset=[True, False], start=start, start_bodies=bodies)
    assert isinstance(state, sinew.ArticulationState)
    assert batch.read().velocities.ravel() == pytest.approx([0, 3], abs=0.01)
    assert (len(batch.worlds), batch.articulation) == (2, articulation)


def test_a_figure_is_stepped_alone_and_side_by_side():
    figure = Path(os.environ["SINEW_FIGURES"], "humanoid.glb")
    options = sinew.learning.FigureOptions(
        control="torque",
        ticks_per_step=3,
        scale=1,
        strength=2,
        reset_noise=0,
        least_inertia=0,
        floor=True,
        world={"backend": "jolt"},
        observe=sinew.learning.default_observation,
        reward=sinew.learning.forward_reward,
        terminate=sinew.learning.has_fallen,
    )
    env = gymnasium.make("Sinew/Figure-v0", figure=figure, render_mode="replay", **vars(options)).unwrapped
    assert isinstance(env, sinew.learning.FigureEnv)
    env.reset(seed=1)
    env.step(env.action_space.sample())
    assert isinstance(env.render(), sinew.ReplayPage)
    assert isinstance(env.state, sinew.learning.FigureState)
    assert env.dt == pytest.approx(0.05)

    envs = sinew.learning.FigureVectorEnv(figure, 2, threads=1, max_episode_steps=1, autoreset_mode="SameStep")
    envs.reset(seed=[1, 2])
    assert envs.step(envs.action_space.sample())[3].all()
    assert (envs.part_names[0], envs.action_names[0], len(envs.batch.worlds)) == ("Hips", "Spine.turn_x", 2)
