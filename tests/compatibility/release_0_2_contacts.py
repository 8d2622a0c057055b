"""A program written against release 0.2: conveyors, one-way bodies, impacts and the contact callback."""

import dataclasses
import pickle

import pytest

import sinew


def deaden(_contact, response):
    return dataclasses.replace(response, restitution=0)


def crates_over_a_belt(count):
    world = sinew.World(threads=3)
    turf = sinew.Material(rolling_friction=0.05, spinning_friction=0.01)
    belt = world.create_body(sinew.Plane(), motion="static", material=turf, one_way=(0, 1, 0))
    belt.surface_velocity, belt.surface_angular_velocity = (2, 0, 0), (0, 0, 0)
    assert belt.one_way == (0, 1, 0) and belt.impact_threshold is None and not belt.modify_contacts
    asking = {"impact_threshold": 1, "modify_contacts": True}
    return world, [world.create_body(sinew.Box((1, 0.2, 1)), position=(0, 2, 2 * i), **asking) for i in range(count)]


def test_crates_land_once_and_are_carried_on_several_threads():
    world, crates = crates_over_a_belt(100)
    world.on_contact = deaden
    twin = pickle.loads(pickle.dumps(world))
    world.step(120)
    twin.step(120)
    assert sum(event.type == sinew.EventType.IMPACT for event in world.events) == len(crates)
    assert [crate.linear_velocity.x for crate in crates] == pytest.approx([2] * len(crates), abs=0.01)
    assert twin.hash == world.hash


def test_what_the_callback_raises_comes_out_of_the_step():
    world, _ = crates_over_a_belt(100)
    world.on_contact = lambda _contact, _response: 1 / 0
    with pytest.raises(ZeroDivisionError):
        world.step(120)
    world.on_contact = lambda _contact, _response: sinew.ContactResponse(restitution=2)
    with pytest.raises(sinew.InvalidArgumentError, match="restitution"):
        world.step(120)
    world.on_contact = None
    world.step()
