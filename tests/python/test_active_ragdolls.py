"""Hits, balance and getting up, as Python has them."""

import pickle

import pytest

import sinew


@pytest.fixture(params=["jolt", "substep"])
def scene(request, humanoid):
    return sinew.load(humanoid.with_name("riser.glb"), floor=True, ragdoll=True, backend=request.param, threads=1)


def test_one_step_of_many_ticks_lists_all_their_events(scene):
    figure = scene.ragdolls[0]
    figure.set_mode("balanced")
    figure.hit(scene.body("Chest"), (0, 0, -250))
    scene.step(120)
    assert [event.type for event in scene.ragdoll_events] == ["balance_lost", "landed"]
    assert figure.state.face_up
    assert figure.get_up_with(["rise_from_front", 4]) == 4
    scene.step(150)
    assert [event.type for event in scene.ragdoll_events] == ["up"]
    assert figure.state.hips.position.y == pytest.approx(0.96, abs=0.02)


def test_a_pickled_stagger_goes_on_the_same(scene):
    scene.ragdolls[0].set_mode("balanced")
    scene.ragdolls[0].hit(scene.body("Chest"), (90, 0, 0))
    scene.step(15)
    copy = pickle.loads(pickle.dumps(scene))
    for each in (scene, copy):
        each.step(30)
    assert copy.ragdolls[0].state.posture == "staggering"
    assert copy.hash == scene.hash


def test_bad_calls_are_named(scene):
    figure = scene.ragdolls[0]
    with pytest.raises(TypeError, match="list"):
        figure.get_up_with("rise_from_back")
    with pytest.raises(sinew.NotFoundError, match="fly"):
        figure.get_up_with(["fly"])
    with pytest.raises(sinew.InvalidStateError, match="down"):
        figure.get_up_with(["rise_from_back"])
    with pytest.raises(sinew.InvalidArgumentError, match="assist"):
        figure.set_mode("balanced", assist=-1)
