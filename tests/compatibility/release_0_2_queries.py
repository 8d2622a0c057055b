"""A program written against release 0.2: what a shot hits, now and in the past, and blasts."""

import pytest

import sinew

DOWN = (0, -1, 0)


def test_hits_and_contacts_name_their_pieces():
    world = sinew.World()
    square = sinew.TriangleMesh([(0, 0, 0), (0, 0, 4), (4, 0, 4), (4, 0, 0)], [0, 1, 2, 0, 2, 3])
    level = sinew.Compound([sinew.CompoundChild(sinew.Box(), (-5, 0, 0)), sinew.CompoundChild(square)])
    world.create_body(level, motion="static")
    hit = world.cast_ray((3, 5, 1), DOWN)
    assert (hit.child, hit.triangle) == (1, 1)
    hits = world.cast_rays([(1, 5, 3), (-5, 5, 0), (9, 5, 9)], DOWN)
    assert (hits.children.tolist(), hits.triangles.tolist()) == ([1, 0, -1], [0, -1, -1])

    world.create_body(sinew.Sphere(0.2), position=(3, 0.2, 1))
    world.step()
    contact = world.events[0].contact
    assert (contact.child_a, contact.triangle_a, contact.child_b, contact.triangle_b) == (1, 1, None, None)


def test_a_shot_is_judged_in_the_past():
    world = sinew.World(gravity=(0, 0, 0))
    body = world.create_body(sinew.Box(), linear_velocity=(60, 0, 0))
    body.history_ticks = 8
    world.step(5)
    assert body.history_ticks == 8
    assert body.past_pose(2.5).position.x == pytest.approx(2.5, abs=1e-3)
    assert body.past_pose(7) is None
    assert world.cast_ray((2.5, 5, 0), DOWN) is None
    assert world.cast_ray((2.5, 5, 0), DOWN, ticks_ago=2.5).body == body
    assert world.overlap_point((1, 0, 0), ticks_ago=4) == (body,)
    assert body.point_velocity((5, 1, 0)).x == pytest.approx(60)
    with pytest.raises(sinew.InvalidArgumentError, match="history of only 8"):
        world.cast_ray((0, 5, 0), DOWN, ticks_ago=9)


def test_a_wall_shields_from_a_blast():
    world = sinew.World(gravity=(0, 0, 0))
    world.create_body(sinew.Box((0.2, 9, 9)), position=(2, 0, 0), motion="static")
    hidden, exposed = (world.create_body(sinew.Box(), position=(x, 0, 0), mass=10) for x in (5, -5))
    world.create_force(sinew.Explosion(radius=10, impulse_per_area=100, shielded_by=[sinew.Layer.STATIC]))
    world.step()
    assert (hidden.linear_velocity.x, exposed.linear_velocity.x) == pytest.approx((0, -5), abs=1e-3)
