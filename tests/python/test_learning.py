"""The Gymnasium environments, against Gymnasium's own checker and vector environment, and against mechanics."""

import dataclasses
import pickle
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import sinew
from sinew.learning import FigureEnv, FigureVectorEnv

ID = "Sinew/Figure-v0"
IN_THE_AIR = {"floor": False, "reset_noise": 0}


def random_actions(env, steps):
    return np.random.default_rng(1).uniform(-1, 1, (steps, *env.action_space.shape))


@pytest.fixture(params=["substep", "jolt"])
def backend(request):
    return request.param


@pytest.mark.parametrize("control", ["position", "torque"])
def test_it_passes_the_checker_without_a_warning(humanoid, control):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, figure=humanoid, control=control).unwrapped)


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_the_vector_environment_is_as_gymnasiums_of_single_ones(humanoid, mode):
    common = {"figure": humanoid, "max_episode_steps": 15}
    ours = gymnasium.make_vec(ID, 3, autoreset_mode=mode, threads=2, **common)
    theirs = gymnasium.vector.SyncVectorEnv([lambda: gymnasium.make(ID, **common)] * 3, autoreset_mode=mode)
    assert isinstance(ours, FigureVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert data_equivalence(ours.reset(seed=7), theirs.reset(seed=7), exact=True)
    fell = timed_out = False
    for actions in random_actions(ours, 45):
        actions[0] = 0
        step = ours.step(actions)
        assert data_equivalence(step, theirs.step(actions), exact=True)
        fell, timed_out = fell or step[2].any(), timed_out or step[3].any()
        if mode == AutoresetMode.DISABLED and (ended := step[2] | step[3]).any():
            with pytest.raises(sinew.InvalidStateError, match="reset it first"):
                ours.step(actions)
            resets = [envs.reset(options={"reset_mask": ended}) for envs in (ours, theirs)]
            assert data_equivalence(*resets, exact=True)
    assert fell and timed_out


def test_a_reset_leaves_no_trace_and_a_pickle_goes_on_alike(humanoid, backend):
    env = FigureEnv(humanoid, world={"backend": backend})
    actions = random_actions(env, 20)

    def run(one, its_actions):
        return [one.step(action)[0].tolist() for action in its_actions]

    start = env.reset(seed=3)[0]
    whole = run(env, actions)
    assert not np.array_equal(env.reset()[0], start)
    env.reset(seed=3)
    assert run(env, actions[:10]) == whole[:10]
    twin = pickle.loads(pickle.dumps(env))
    assert run(twin, actions[10:]) == whole[10:]
    assert np.array_equal(twin.reset()[0], env.reset()[0])


def test_the_state_is_in_the_figures_own_frame(humanoid):
    envs = [FigureEnv(humanoid.with_stem(name), reset_noise=0) for name in ("humanoid", "turned")]
    for env in envs:
        env.reset()
        assert env.state.hips_position[0] == pytest.approx([0, 0.96, 0], abs=0.01)
        assert env.state.hips_up[0] == pytest.approx([0, 1, 0], abs=0.01)
        assert env.state.hips_forward[0] == pytest.approx([1, 0, 0], abs=0.01)
        for _ in range(5):
            env.step(np.zeros(env.action_space.shape))
    plain = envs[0]
    assert {name for name, touches in zip(plain.part_names, plain.state.contacts[0], strict=True) if touches} == {
        "LeftFoot",
        "RightFoot",
    }


def test_the_reward_is_the_forward_speed_and_a_fall_ends_the_episode(humanoid):
    env = FigureEnv(humanoid, **IN_THE_AIR)
    env.reset()
    for part in env.batch.articulation.desc.bodies:
        part.linear_velocity = (0, 0, 2)  # A glTF figure faces Z.
    steps = 0
    terminated = False
    while not terminated:
        _, reward, terminated, truncated, _ = env.step(np.zeros(env.action_space.shape))
        steps += 1
        assert reward == pytest.approx(1 + 2, abs=0.02)
        assert not truncated
    assert steps * env.dt == pytest.approx(np.sqrt(0.96 / 9.81), abs=env.dt)


def test_an_action_spans_the_range_or_the_torque_of_its_axis(humanoid, backend):
    world = {"backend": backend, "gravity": (0, 0, 0)}
    env = FigureEnv(humanoid, world=world, **IN_THE_AIR)
    knee = env.action_names.index("LeftShin.turn_x")
    action = np.zeros(env.action_space.shape)
    action[knee] = 0.5
    env.reset()
    for _ in range(30):
        env.step(action)
    limit = env.batch.articulation.desc.actuators[knee].joint.desc.controls[0].limit
    assert env.state.positions[0, knee] == pytest.approx(limit.max / 2, abs=0.02)

    env = FigureEnv(humanoid, world=world, control="torque", **IN_THE_AIR)
    actuator = env.batch.articulation.desc.actuators[knee]
    env.reset()
    for _ in range(4):
        env.step(action)
    position, speed, load = env.state.positions[0, knee], env.state.velocities[0, knee], env.state.loads[0, knee]
    assert speed > 3
    expected = actuator.max_force / 2 - actuator.damping * speed - actuator.stiffness * position
    assert load == pytest.approx(expected, abs=0.03 * actuator.max_force)


@pytest.mark.parametrize("control", ["position", "torque"])
@pytest.mark.parametrize("name", ["humanoid", "quadruped", "snake"])
def test_the_hardest_actions_keep_a_figure_whole(humanoid, name, control, backend):
    env = FigureEnv(humanoid.with_stem(name), control=control, world={"backend": backend})
    env.reset(seed=0)
    for action in np.sign(random_actions(env, 15)).repeat(4, axis=0):
        assert env.step(action)[0] in env.observation_space
        assert np.linalg.norm(env.state.bodies[0, :, 7:10], axis=1).max() < 40
        assert np.linalg.norm(env.state.bodies[0, :, :3] - env.state.bodies[0, 0, :3], axis=1).max() < 3


def test_the_task_can_be_replaced(humanoid):
    envs = FigureVectorEnv(
        humanoid,
        2,
        observe=lambda state: state.loads,
        reward=lambda before, action, after: action[:, 0],
        terminate=lambda state: [True, False],
    )
    assert envs.reset()[0].shape == envs.observation_space.shape == envs.action_space.shape
    _, rewards, terminated, _, _ = envs.step(np.full(envs.action_space.shape, 9))
    assert (rewards.tolist(), terminated.tolist()) == ([1, 1], [True, False])


def test_an_episode_can_be_watched_and_replayed_without_changing_it(humanoid):
    filmed, plain = FigureEnv(humanoid, render_mode="replay"), FigureEnv(humanoid)
    for env in (filmed, plain):
        env.reset(seed=0)
        env.batch.worlds[0].start_recording()
        for action in random_actions(env, 10):
            env.step(action)
    assert filmed.batch.worlds[0].hash == plain.batch.worlds[0].hash
    assert repr(filmed.render()) == "<ReplayPage of 21 frames>"
    assert filmed.render().html().startswith("<!")
    assert plain.render() is None
    report = plain.batch.worlds[0].stop_recording().replay(backend="substep")
    assert (report.divergence, report.hash) == (None, plain.batch.worlds[0].world_hash)


def test_bad_input_is_named(humanoid, stack):
    with pytest.raises(sinew.InvalidArgumentError, match="no ragdoll"):
        FigureEnv(stack)
    for option, value in [("control", "speed"), ("ticks_per_step", 0), ("strength", np.nan), ("render_mode", "human")]:
        with pytest.raises(sinew.InvalidArgumentError, match=option):
            FigureEnv(humanoid, **{option: value})
    env = FigureEnv(humanoid, reward=lambda before, action, after: 1)
    still = np.zeros(env.action_space.shape)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(still)
    env.reset()
    for action, words in [(still[1:], "shape"), (still + np.nan, "not finite"), (still, "reward gave the shape")]:
        with pytest.raises(sinew.InvalidArgumentError, match=words):
            env.step(action)


def test_bad_options_are_named_before_the_first_step(humanoid):
    for option, value in [("terminate", None), ("reward", 1), ("observe", "all"), ("world", sinew.WorldDesc())]:
        with pytest.raises(TypeError, match=f"{option} must be"):
            FigureEnv(humanoid, **{option: value})
    with pytest.raises(sinew.InvalidArgumentError, match="SameStep"):
        FigureVectorEnv(humanoid, autoreset_mode="same_step")


def test_an_action_may_be_of_any_real_type_and_a_bad_one_is_located(humanoid):
    envs = FigureVectorEnv(humanoid, 2)
    ones = np.ones(envs.action_space.shape)
    outcomes = []
    for dtype in (np.float32, np.float16, np.int64, np.uint8, np.bool_):
        envs.reset(seed=0)
        outcomes.append(envs.step(ones.astype(dtype)))
        assert data_equivalence(outcomes[0], outcomes[-1], exact=True)
    for dtype in (object, complex, str):
        with pytest.raises(TypeError, match="real numbers"):
            envs.step(ones.astype(dtype))
    ones[1, envs.action_names.index("LeftShin.turn_x")] = np.inf
    with pytest.raises(sinew.InvalidArgumentError, match=r"LeftShin\.turn_x in environment 1 is inf"):
        envs.step(ones)


def test_seeds_may_come_from_numpy_and_the_first_reset_is_of_all(humanoid):
    envs = FigureVectorEnv(humanoid, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.reset(options={"reset_mask": np.array([True, False])})
    expected = envs.reset(seed=5)[0]
    for seed in (np.int64(5), np.array([5, 6]), [np.uint32(5), 6]):
        assert np.array_equal(envs.reset(seed=seed)[0], expected)


@pytest.mark.parametrize("pitch", [np.pi / 2, -np.pi / 2])
def test_a_figure_that_lies_needs_its_own_task_and_has_the_frame_in_which_it_gets_up(humanoid, pitch):
    desc = sinew.load_gltf(humanoid)
    turn = sinew.Quat(np.sin(pitch / 2), 0, 0, np.cos(pitch / 2))
    nodes = [dataclasses.replace(node, parent=len(desc.nodes)) if node.parent is None else node for node in desc.nodes]
    lying = dataclasses.replace(desc, nodes=[*nodes, sinew.NodeDesc(local=sinew.Transform(rotation=turn))])
    with pytest.raises(sinew.InvalidArgumentError, match="fallen from the start"):
        FigureEnv(lying)
    state = FigureEnv(lying, terminate=lambda state: [False]).state
    assert state.hips_up[0] == pytest.approx([np.sin(pitch), 0, 0], abs=0.01)


def test_the_step_after_an_interrupted_one_is_rewarded_for_itself_alone(humanoid, monkeypatch):
    env = FigureEnv(humanoid, **IN_THE_AIR)
    still = np.zeros(env.action_space.shape)
    env.reset()
    for part in env.batch.articulation.desc.bodies:
        part.linear_velocity = (0, 0, 2)

    def interrupted(*args, step=sinew.WorldBatch.step, **kwargs):
        step(*args, **kwargs)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(sinew.WorldBatch, "step", interrupted)
        env.step(still)
    assert env.step(still)[1] == pytest.approx(1 + 2, abs=0.02)


def test_the_package_itself_needs_no_gymnasium():
    program = "import sys; sys.modules['gymnasium'] = None; import sinew; print('fine'); import sinew.learning"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert run.stdout == "fine\n"
    assert "sinew[learning]" in run.stderr
