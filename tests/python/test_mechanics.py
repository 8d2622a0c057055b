"""Closed-form solutions and conservation laws."""

import math
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

import sinew

G = 9.81
ELASTIC = sinew.Material(restitution=1, static_friction=0, dynamic_friction=0)


def period_of(world, measure, seconds):
    """From the upward zero crossings of measure()."""
    values = []
    for _ in range(round(seconds / world.fixed_dt)):
        world.step()
        values.append(measure())
    values = np.array(values)
    before = np.flatnonzero((values[:-1] < 0) & (values[1:] >= 0))
    crossings = before - values[before] / (values[before + 1] - values[before])
    return np.diff(crossings).mean() * world.fixed_dt


def angular_momentum(body):
    inertia = body.inertia
    axes = np.array([body.rotation.rotate(inertia.orientation.rotate(axis)) for axis in np.eye(3)])
    spin = axes.T @ (np.array(inertia.moments) * (axes @ body.angular_velocity))
    return spin + body.mass * np.cross(body.position, body.linear_velocity)


def test_a_thrown_body_follows_the_parabola_and_keeps_its_energy(world):
    world.fixed_dt = 1 / 1000
    ball = world.create_body(sinew.Sphere(), linear_velocity=(3, 10, 0))
    world.step(1500)
    assert ball.position == approx((4.5, 15 - G * 1.5**2 / 2, 0), abs=0.01)
    assert ball.linear_velocity.length**2 / 2 + G * ball.position.y == approx(109 / 2, rel=0.002)


def test_an_elastic_collision_shares_out_speed_by_mass(space):
    light = space.create_body(sinew.Sphere(), mass=1, material=ELASTIC, linear_velocity=(4, 0, 0))
    heavy = space.create_body(sinew.Sphere(), mass=3, material=ELASTIC, position=(2, 0, 0))
    space.step(60)
    assert light.linear_velocity == approx((-2, 0, 0), abs=0.01)
    assert heavy.linear_velocity == approx((2, 0, 0), abs=0.01)


def test_a_crowd_that_collides_keeps_its_momentum_and_gains_no_energy(space):
    random = np.random.default_rng(1)
    positions = np.mgrid[-2:3, -2:3, -2:3].reshape(3, -1).T * 1.5
    velocities = random.normal(size=positions.shape) - positions
    crowd = space.create_bodies(
        sinew.Sphere(), positions, linear_velocities=velocities, masses=random.uniform(1, 5, 125)
    )
    energy = crowd.masses @ (velocities**2).sum(axis=1)
    space.step(120)
    assert sum(event.type == "contact_begin" for event in space.events) > 100
    assert crowd.masses @ crowd.linear_velocities == approx(crowd.masses @ velocities, abs=0.01)
    assert crowd.masses @ (crowd.linear_velocities**2).sum(axis=1) < energy


def test_a_tumbling_brick_keeps_its_angular_momentum(space):
    space.fixed_dt = 1 / 480
    brick = space.create_body(sinew.Box((0.2, 0.5, 1)), angular_velocity=(1, 2, 0.5))
    before = angular_momentum(brick)
    space.step(960)
    assert np.linalg.norm(angular_momentum(brick) - before) < 0.02 * np.linalg.norm(before)
    assert brick.angular_velocity != approx((1, 2, 0.5), abs=0.1)


@pytest.mark.parametrize("friction", [0.2, 0.6, 0.9])
@pytest.mark.parametrize("degrees_over", [-1, 1])
def test_a_box_slips_at_the_friction_angle(world, friction, degrees_over):
    material = sinew.Material(restitution=0, static_friction=friction, dynamic_friction=friction / 2)
    angle = math.atan(friction) + math.radians(degrees_over)
    tilt = sinew.Quat.about((0, 0, 1), angle)
    world.create_body(sinew.Plane(), motion="static", rotation=tilt, material=material)
    box = world.create_body(sinew.Box((1, 0.2, 1)), position=tilt.rotate((0, 0.1, 0)), rotation=tilt, material=material)
    world.step(60)
    speed = box.linear_velocity.length
    world.step(60)
    gained = 0 if degrees_over < 0 else G * (math.sin(angle) - friction / 2 * math.cos(angle))
    assert box.linear_velocity.length - speed == approx(gained, rel=0.01, abs=1e-3)


@pytest.mark.parametrize("length", [0.5, 2])
def test_a_pendulum_has_its_period(world, length):
    world.configure(fixed_dt=1 / 240, allow_sleep=False)
    swing, radius = 0.2, 0.05
    bob = world.create_body(sinew.Sphere(radius), position=(length * math.sin(swing), -length * math.cos(swing), 0))
    world.create_joint("hinge", world, bob, sinew.Anchor(axis=(0, 0, 1)))
    expected = 2 * math.pi * math.sqrt((length + 0.4 * radius**2 / length) / G) * (1 + swing**2 / 16)
    assert period_of(world, lambda: bob.position.x, 10) == approx(expected, rel=0.002)


def test_a_spring_has_its_period(space):
    weight = space.create_body(sinew.Sphere(), mass=2, position=(1.3, 0, 0))
    space.create_force(sinew.Spring(space, weight, rest_length=1, stiffness=50))
    assert period_of(space, lambda: weight.position.x - 1, 6) == approx(2 * math.pi * math.sqrt(2 / 50), rel=0.01)


def test_drag_gives_the_terminal_speed(world):
    ball = world.create_body(sinew.Sphere(), mass=2)
    world.create_force(sinew.Drag(quadratic=0.5))
    world.step(400)
    assert ball.linear_velocity.y == approx(-math.sqrt(2 * G / 0.5), rel=0.01)


def test_a_hanging_weight_loads_its_joint_and_breaks_a_weak_one(world):
    weight = world.create_body(sinew.Sphere(), mass=10, position=(0, -1, 0))
    joint = world.create_joint("point", world, weight)
    world.step(10)
    assert joint.load.force == approx((0, 10 * G, 0), abs=0.1)
    joint.set_break_limits(force=90)
    world.step(5)
    assert [event.joint for event in world.events if event.type == sinew.EventType.JOINT_BROKEN] == [joint]
    assert joint.broken


def test_an_edit_to_one_material_reaches_the_solver_and_no_other_body(world):
    rough = sinew.Material(restitution=0, static_friction=0.5, dynamic_friction=0.5, friction_combine="minimum")
    world.create_body(sinew.Plane(), motion="static", material=rough)
    edited, other = world.create_bodies(
        sinew.Box((1, 0.2, 1)), [(0, 0.1, 0), (0, 0.1, 3)], linear_velocities=(8, 0, 0), material=rough
    )
    edited.material = replace(edited.material, dynamic_friction=0.1)
    world.step(60)
    assert edited.linear_velocity.x == approx(8 - 0.1 * G, rel=0.01)
    assert other.linear_velocity.x == approx(8 - 0.5 * G, rel=0.01)
    assert other.material.dynamic_friction == 0.5
