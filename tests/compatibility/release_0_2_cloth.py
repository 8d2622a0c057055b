"""A program written against release 0.2: cloth."""

import numpy as np
import pytest

import sinew

CORNERS = [(0, 0, 0), (1, 0, 0), (0, -1, 0)]


def test_a_flag_is_moved_read_and_found():
    world = sinew.World(max_game_id=4)
    flag = world.create_cloth(CORNERS, [(0, 2, 1)], pinned=range(2), game_id=3)
    assert isinstance(flag, sinew.Cloth) and world.cloths == (world.find_cloth(3),) == (flag,)
    assert isinstance(flag.state, sinew.ClothState) and flag.state.mass == pytest.approx(0.1)
    assert list(flag.desc.pinned) == [0, 1] and flag.touching == () and not flag.asleep

    flag.teleport(sinew.Pose((0, 0, 5)))
    assert flag.positions[2] == pytest.approx([0, -1, 5]) and flag.normals[2] == pytest.approx([0, 0, 1])
    hit = world.cast_cloth_ray((0.2, -0.2, 0), (0, 0, 1))
    assert isinstance(hit, sinew.ClothHit) and (hit.cloth, hit.distance) == (flag, 5)
    flag.add_impulse((0, 0, 0.1))
    assert flag.velocities[2] == pytest.approx([0, 0, 1])
    flag.move(sinew.Pose((0.25, 0, 5)))
    world.step()
    assert flag.interpolated_positions[0] == pytest.approx([0.25, 0, 5])
    flag.skin([np.eye(4)], teleport=True)
    assert flag.positions[1] == pytest.approx([1, 0, 0])

    flag.enabled = False
    assert not flag.enabled
    flag.destroy()
    assert not flag.exists


def test_a_node_has_a_cloth_that_is_baked():
    cloth = sinew.ClothDesc(CORNERS, [0, 2, 1], pinned=[0, 1])
    scene = sinew.Scene(sinew.SceneDesc(nodes=[sinew.NodeDesc("Flag")], cloths=[sinew.SceneClothDesc(0, cloth)]))
    assert scene.cloths == (scene.node("Flag").cloth,)
    (track,) = sinew.ClipBaker(scene.first_instance).run(0.1).clip().vertex_tracks
    assert isinstance(track, sinew.VertexTrackDesc) and len(track.positions) == 3 * len(track.times)
