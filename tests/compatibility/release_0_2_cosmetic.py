"""A program written against release 0.2: cosmetic bodies."""

import pytest

import sinew


def test_debris_flies_through_a_rollback():
    world, bare = sinew.World(gravity=(0, 0, 0)), sinew.World(gravity=(0, 0, 0))
    start = world.snapshot()
    chip = world.create_cosmetic_body(sinew.Box(), mass=2)
    chip.add_impulse((6, 0, 0))
    chip.add_impulse((6, 0, 0), at=(-0.5, 0, 0))
    world.step(10)
    world.restore(start)
    world.step(10)
    bare.step(10)

    assert world.is_resimulating and world.hash == bare.hash
    assert isinstance(chip, sinew.CosmeticBody) and world.cosmetic_bodies == (chip,)
    assert chip.state.linear_velocity.x == pytest.approx(6) and chip.desc.mass == 2
    assert chip.position.x == pytest.approx(1) and chip.interpolated_pose.position.x == pytest.approx(1)
    assert world.interpolated_cosmetic_poses[0] == pytest.approx([1, 0, 0, 0, 0, 0, 1])
    with pytest.raises(TypeError):
        world.cast_ray((0, 0, 0), (1, 0, 0), ignore=[chip])
    chip.destroy()
    assert not chip.exists and world.interpolated_cosmetic_poses.shape == (0, 7)
