"""What a task sees of the figures, and the default one: to move forwards without falling."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Floats
from ._articulations import ArticulationState
from ._binding import record


@record
class FigureState(ArticulationState):
    """The figures of all environments, with those as each array's first axis. `bodies` and `contacts` go by part.

    The vectors are of the hips, in the frame in which they started: X is forwards, Y up and Z to the right, from the
    ground under them.
    """

    hips_position: Floats
    """m."""
    hips_velocity: Floats
    """m/s."""
    hips_angular_velocity: Floats
    """rad/s."""
    hips_forward: Floats
    """Where their front points now."""
    hips_up: Floats
    """Where their top points now."""
    standing_height: float
    """m from the ground to the hips at the start."""
    dt: float
    """Seconds in a step of the environment."""


Observe: TypeAlias = Callable[[FigureState], ArrayLike]
Reward: TypeAlias = Callable[[FigureState, Floats, FigureState], ArrayLike]
Terminate: TypeAlias = Callable[[FigureState], ArrayLike]


def default_observation(state: FigureState) -> Floats:
    """The hips' height, forward, up, velocity and angular velocity; then joint positions, velocities and contacts."""
    height = state.hips_position[:, 1:2]
    hips = height, state.hips_forward, state.hips_up, state.hips_velocity, state.hips_angular_velocity
    return np.concatenate([*hips, state.positions, state.velocities, state.contacts], axis=1, dtype=np.float32)


def has_fallen(state: FigureState) -> NDArray[np.bool_]:
    """Whether the hips are at under half their standing height, or tipped by more than a right angle."""
    return (state.hips_position[:, 1] < state.standing_height / 2) | (state.hips_up[:, 1] < 0)


def forward_reward(before: FigureState, action: Floats, after: FigureState) -> Floats:
    """1 for each step, plus the forward speed in m/s, less a tenth of the mean square of the action."""
    speed = (after.hips_position[:, 0] - before.hips_position[:, 0]) / after.dt
    return np.asarray(1 + speed - np.square(action).mean(axis=1) / 10)
