"""A program written against release 0.2: game ids, corrections and differences."""

import numpy as np
import pytest

import sinew


def peer(ids):
    world = sinew.World(max_game_id=20)
    world.create_body(sinew.Plane(), motion="static", game_id=20)
    world.create_bodies(sinew.Box(), [(0.3 * n, 1.1 * n, 0) for n in ids], game_ids=ids)
    return world


def test_peers_agree_whatever_the_order():
    first, second = peer([1, 2, 3, 4]), peer([3, 1, 4, 2])
    first.step(60)
    second.step(60)
    assert first.hash == second.hash
    assert first.snapshot().first_difference(second.snapshot()) is None

    second.find_body(3).gravity_factor = 0.5
    found = first.snapshot().first_difference(second.snapshot())
    assert isinstance(found, sinew.SnapshotDifference)
    assert (found.game_id, found.first, found.second) == (3, "1", "0.5")


def test_each_kind_is_found():
    world = peer([1])
    joint = world.create_joint("fixed", world, world.find_body(1), game_id=2)
    wind = world.create_force(sinew.Wind(), game_id=3)
    hero = world.create_character(game_id=4)
    assert world.max_game_id == 20
    assert world.find_joint(joint.game_id) == joint
    assert world.find_force(wind.game_id) == wind
    assert world.find_character(hero.game_id) == hero
    assert world.find_body(4).game_id == 4
    assert world.find_body(5) is None

    scene = sinew.Scene(sinew.SceneDesc(bodies=[sinew.SceneBodyDesc(sinew.BodyDesc())] * 2), max_game_id=9)
    made = scene.spawn(game_id=5)
    assert (made.game_id, scene.find_instance(5), scene.game_id_count()) == (5, made, 2)
    assert scene.find_body(6) is not None


def test_a_server_corrects_a_client():
    server, client = peer([1, 2]), peer([2, 1])
    real, guess = (world.create_character((5, 0, 0), game_id=9) for world in (server, client))
    real.walk_velocity = (1, 0, 0)
    server.step(10)
    crates = [client.find_body(n) for n in (1, 2)]
    packet = server.body_states(server.find_body(n) for n in (1, 2)).tobytes()
    states = np.frombuffer(packet, sinew.BODY_STATE_DTYPE)
    assert states["linear_velocity"][:, 1] == pytest.approx(-9.81 / 6, abs=1e-4)
    client.set_body_states(crates, states, smoothing=0.1)
    assert client.body_states(crates).tobytes() == packet
    assert crates[0].interpolated_pose.position.y == pytest.approx(1.1)
    client.smooth_from(crates, (0, 7, 0, 0, 0, 0, 1), 0.1)
    assert crates[1].interpolated_pose.position.y == pytest.approx(7)
    client.smooth_from(crates, [sinew.Pose((0, 8, 0)) for _ in crates], 0.1)
    assert crates[1].interpolated_pose.position.y == pytest.approx(8)

    motions = server.character_motion_states([real])
    assert motions.dtype == sinew.CHARACTER_MOTION_STATE_DTYPE
    client.set_character_motion_states([guess], motions)
    assert (guess.position, guess.walk_velocity, guess.ground) == (real.position, (1, 0, 0), "grounded")

    client.set_body_states([], client.body_states([]))
    with pytest.raises(TypeError, match="BODY_STATE_DTYPE"):
        client.set_body_states(crates, np.zeros((2, 20)))
    with pytest.raises(sinew.InvalidArgumentError, match="1 objects, but 2"):
        client.set_body_states(crates[:1], states)
