"""A program written against release 0.2: what a renderer or an editor asks for beside the simulation."""

import os
from pathlib import Path

import numpy as np
import pytest

import sinew


def test_previous_poses_are_one_tick_behind():
    assert {"jolt", "substep", "null"} <= set(sinew.backends())
    world = sinew.World(gravity=(0, 0, 0))
    world.create_body(sinew.Sphere(), linear_velocity=(6, 0, 0))
    world.step(3)
    assert world.poses[0, 0] - world.previous_poses[0, 0] == pytest.approx(6 * world.fixed_dt, rel=1e-3)


def test_a_shape_and_a_limit_are_drawn_in_their_own_frames():
    box = sinew.Box((2, 4, 6)).debug_draw(colliders=True)
    assert box.lines.shape == (12, 2, 3)
    assert np.allclose(np.abs(box.lines), (1, 2, 3))

    world = sinew.World()
    hinge = world.create_joint("hinge", world, world.create_body(sinew.Box(), position=(50, 0, 0)))
    hinge.set_limit(sinew.Limit(-1, 1))
    assert np.linalg.norm(hinge.debug_draw_limits(marker_size=3).lines, axis=2).max() == pytest.approx(3)


def test_ragdolls_are_written_to_a_file(tmp_path):
    desc = sinew.fit_ragdolls(sinew.load_gltf(Path(os.environ["SINEW_FIGURES"], "humanoid.glb")), mass=70)
    sinew.save_glb(tmp_path / "rigged.glb", desc, ragdolls=desc.ragdolls)
    (ragdoll,) = sinew.Scene(sinew.load_gltf(tmp_path / "rigged.glb")).ragdolls
    assert sum(part.mass for part in ragdoll.parts) == pytest.approx(70)


def test_a_page_takes_warnings_and_limits():
    world = sinew.World()
    world.create_body(sinew.Plane(), motion="static")
    world.create_body(sinew.Box(), position=(0, 0.5, 0))
    world.step()
    whole, bounded = sinew.ReplayPage(world), sinew.ReplayPage(world, max_contact_points=0, max_contact_events=0)
    plain = whole.html()
    assert bounded.html() != plain
    whole.add_warning("The floor is made up")
    assert whole.html() != plain
