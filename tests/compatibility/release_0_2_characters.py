"""A program written against release 0.2: characters with momentum and any up."""

import pytest

import sinew


def test_a_character_has_momentum_and_any_up():
    world = sinew.World(gravity=(0, 0, 0))
    hero = world.create_character(mass=50, up=(1, 0, 0), feels_forces=True)
    hero.up = (0, 0, 2)
    hero.velocity = (1, 0, 0)
    hero.add_impulse((100, 0, 0))
    world.step()
    assert hero.velocity.x == pytest.approx(3, abs=1e-3)
    assert tuple(hero.up) == tuple(hero.state.up) == (0, 0, 1)
    assert hero.desc.feels_forces
