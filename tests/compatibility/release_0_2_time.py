"""A program written against release 0.2: the time that a stall drops."""

import pytest

import sinew


def test_a_stall_is_counted():
    world = sinew.World()
    world.update(1)
    assert world.dropped_time == pytest.approx(1 - 4 / 60)
