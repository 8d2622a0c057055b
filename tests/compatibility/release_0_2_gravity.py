"""A program written against release 0.2: gravity zones."""

import pytest

import sinew


def test_a_zone_pulls_and_turns_a_character():
    zone = sinew.GravityZone(sinew.GravityType.LINE, 8, unit_distance=1, points=[(0, -9, 0), (0, 9, 0)], stop=True)
    force = sinew.ForceDesc(zone, layers=[sinew.Layer.CHARACTER])
    scene = sinew.Scene(sinew.SceneDesc(gravity=sinew.SceneGravityDesc((0, -1, 0), [sinew.SceneForceDesc(force)])))
    assert scene.gravity_at((2, 0, 0)) == (0, -1, 0)
    assert scene.gravity_at((2, 0, 0), sinew.Layer.CHARACTER) == (-2, 0, 0)
    hero = scene.create_character(position=(2, 0, 0), aligns_to_gravity=True)
    scene.step()
    assert hero.up == pytest.approx((1, 0, 0), abs=1e-4)
    carried = scene.create_force(sinew.GravityZone("shaped", shape=sinew.Box(), carrier=hero.body))
    assert carried.desc.generator.carrier == hero.body
