"""Sinew's vector environment beside MuJoCo's rollouts, on humanoids with 12 joints. See docs/performance.md."""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import mujoco
import mujoco.rollout
import numpy as np
from numpy.typing import NDArray

import sinew
from sinew.learning import FigureVectorEnv

type Array = NDArray[Any]

CONTROL_PERIOD = 0.025
EPISODE_STEPS = 80
DIVISIONS = (1, 2, 3, 5)
"""The steps that are tried, as their numbers in a control period."""
FINE_DIVISION = 25
USUAL_MUJOCO_STEP = 0.005
MUJOCO_HUMANOID = Path(sys.prefix, "share/mujoco/model/humanoid/humanoid.xml")


@dataclass(frozen=True)
class Motion:
    origins: Array
    """(worlds, steps, bodies, 3), with the height over the ground last."""
    widest_gap: float
    diverged: bool


class Engine(Protocol):
    actuators: int

    def run(self, actions: Array) -> None:
        """One episode in each world, for (steps, worlds, actuators)."""

    def watch(self, actions: Array) -> Motion:
        """The same, slowly."""


class Sinew:
    def __init__(self, figure: Path, division: int, worlds: int, threads: int) -> None:
        # MuJoCo's humanoid has no joints at its neck and wrists either.
        merged = [sinew.BoneOverride(bone=bone, is_part=False) for bone in ("Head", "LeftHand", "RightHand")]
        self.env = FigureVectorEnv(
            sinew.fit_ragdolls(sinew.load_gltf(figure), overrides=merged),
            worlds,
            threads=threads,
            control="torque",
            ticks_per_step=division,
            world={"fixed_dt": CONTROL_PERIOD / division, "collision_steps": 1},
            terminate=lambda state: np.zeros(worlds, bool),
        )
        self.actuators = len(self.env.action_names)

    def run(self, actions: Array) -> None:
        self.env.reset(seed=0)
        for action in actions:
            self.env.step(action)

    def watch(self, actions: Array) -> Motion:
        self.env.reset(seed=0)
        states = []
        for action in actions:
            self.env.step(action)
            states.append(self.env.state.bodies)
        bodies = np.stack(states, axis=1)
        ground = self.env.batch.worlds[0].bodies[-1].position.y
        origins = bodies[..., [0, 2, 1]] - (0, 0, ground)
        return Motion(origins, self._widest_gap(bodies), not np.isfinite(bodies).all())

    def _widest_gap(self, bodies: Array) -> float:
        parts = list(self.env.batch.articulation.desc.bodies)

        def anchors(part: Any, frame: sinew.Pose) -> Array:
            rows = bodies[:, :, parts.index(part)]
            twice = 2 * np.cross(rows[..., 3:6], frame.position)
            return np.asarray(rows[..., :3] + frame.position + rows[..., 6:7] * twice + np.cross(rows[..., 3:6], twice))

        joints = self.env.batch.worlds[0].joints
        gaps = [anchors(joint.desc.a, joint.frames.a) - anchors(joint.desc.b, joint.frames.b) for joint in joints]
        return float(np.linalg.norm(gaps, axis=-1).max())


class MuJoCo:
    """It gets each episode's actions at once, and works out no observation or reward."""

    def __init__(self, division: int, threads: int) -> None:
        self.division = division
        self.model = mujoco.MjModel.from_xml_path(str(MUJOCO_HUMANOID))
        self.model.opt.timestep = CONTROL_PERIOD / division
        self.actuators = int(self.model.nu)
        self.data = [mujoco.MjData(self.model) for _ in range(threads)]
        self.pool = mujoco.rollout.Rollout(nthread=threads if threads > 1 else 0)
        whole = mujoco.mjtState.mjSTATE_FULLPHYSICS
        self.start = np.empty(mujoco.mj_stateSize(self.model, whole))
        mujoco.mj_getState(self.model, self.data[0], self.start, whole)

    def _roll_out(self, actions: Array) -> Array:
        controls = np.repeat(actions.swapaxes(0, 1), self.division, axis=1)
        return np.asarray(self.pool.rollout(self.model, self.data, self.start, controls)[0])

    def run(self, actions: Array) -> None:
        self._roll_out(actions)

    def watch(self, actions: Array) -> Motion:
        states = self._roll_out(actions)[:, self.division - 1 :: self.division]
        data = mujoco.MjData(self.model)
        origins = np.empty((*states.shape[:2], self.model.nbody - 1, 3))
        for place in np.ndindex(states.shape[:2]):
            data.qpos = states[place][1 : 1 + self.model.nq]
            mujoco.mj_kinematics(self.model, data)
            origins[place] = data.xpos[1:]
        # A state starts with its time, which stops or starts again once MuJoCo finds that it has diverged.
        return Motion(origins, 0, not np.allclose(states[:, -1, 0], len(actions) * CONTROL_PERIOD))


def random_actions(engine: Engine, worlds: int, seed: int) -> Array:
    return np.random.default_rng(seed).uniform(-1, 1, (EPISODE_STEPS, worlds, engine.actuators))


def stable_divisions(name: str, make: Callable[[int], Engine], worlds: int) -> list[int]:
    """Prints how each step compares with one of 1 ms."""

    def measure(division: int) -> tuple[Motion, Array]:
        engine = make(division)
        motion = engine.watch(random_actions(engine, worlds, 0))
        speeds = np.linalg.norm(np.diff(motion.origins, axis=1), axis=-1) / CONTROL_PERIOD
        return motion, np.array([np.sqrt(np.square(speeds).mean()), speeds.max()])

    _, fine = measure(FINE_DIVISION)
    stable = []
    for division in DIVISIONS:
        motion, speeds = measure(division)
        typical, top = speeds / fine
        depth = max(0, -motion.origins[..., 2].min())
        holds = not motion.diverged and abs(typical - 1) <= 0.1 and top <= 1.5 and max(depth, motion.widest_gap) <= 0.05
        stable += [division] * bool(holds)
        print(
            f"{name:6} at {1000 * CONTROL_PERIOD / division:4.1f} ms: RMS speed x {typical:.2f}, "
            f"top speed x {top:.2f}, depth {1000 * depth:2.0f} mm, joint gap {1000 * motion.widest_gap:2.0f} mm: "
            f"{'stable' if holds else 'diverged' if motion.diverged else 'not stable'}"
        )
    return stable


def time_in_turns(engines: list[Engine], worlds: int, rounds: int, clock: Callable[[], float]) -> list[list[float]]:
    """For each engine and round, the ms for one simulated second of one world."""
    times: list[list[float]] = [[] for _ in engines]
    for seed in range(rounds):
        for engine, its_times in zip(engines, times, strict=True):
            actions = random_actions(engine, worlds, seed)
            began = clock()
            engine.run(actions)
            its_times.append(1000 * (clock() - began) / (worlds * EPISODE_STEPS * CONTROL_PERIOD))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", type=Path, help="the humanoid.glb that tools/figures.py writes")
    parser.add_argument("--worlds", type=int, default=32)
    parser.add_argument("--threads", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--cpu-time", action="store_true", help="count the time of all threads, for a busy machine")
    given = parser.parse_args()
    mujoco.set_mju_user_warning(lambda text: None)  # It would write a log file. Divergence is reported below.

    most = max(given.threads)
    ours = stable_divisions("Sinew", lambda division: Sinew(given.figure, division, given.worlds, most), given.worlds)
    theirs = stable_divisions("MuJoCo", lambda division: MuJoCo(division, most), given.worlds)
    if not ours or not theirs:
        sys.exit("one of the two is stable at none of the steps")

    baselines = {"usual": round(CONTROL_PERIOD / USUAL_MUJOCO_STEP), "longest stable": theirs[0]}
    clock = time.process_time if given.cpu_time else time.perf_counter
    for threads in given.threads:
        engines: list[Engine] = [Sinew(given.figure, ours[0], given.worlds, threads)]
        engines += [MuJoCo(division, threads) for division in baselines.values()]
        own, *others = time_in_turns(engines, given.worlds, given.rounds, clock)
        print(f"\nOn {threads} thread(s), in ms for a simulated second")
        print(f"Sinew at {1000 * CONTROL_PERIOD / ours[0]:.1f} ms: {statistics.median(own):.2f}")
        for (name, division), times in zip(baselines.items(), others, strict=True):
            low, ratio, high = np.percentile(np.divide(own, times), (25, 50, 75))
            print(
                f"MuJoCo at its {name} step of {1000 * CONTROL_PERIOD / division:.1f} ms: "
                f"{statistics.median(times):.2f}, a ratio of {ratio:.2f} ({low:.2f}-{high:.2f})"
            )


if __name__ == "__main__":
    main()
