"""A program written against release 0.2: the substep backend, and contact impulses."""

import pytest

import sinew


@pytest.mark.parametrize("backend", ["jolt", "substep"])
def test_the_floor_carries_a_crate(backend):
    world = sinew.World(backend=backend)
    floor = world.create_body(sinew.Plane(), motion="static")
    crate = world.create_body(sinew.Box(), position=(0, 0.5, 0), mass=60)
    world.step(20)
    assert world.backend == backend
    assert crate.contact_impulse(floor).y == pytest.approx(9.81, abs=0.05)
