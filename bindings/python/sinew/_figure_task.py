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

    position: Floats
    """m."""
    velocity: Floats
    """m/s."""
    angular_velocity: Floats
    """rad/s."""
    forward: Floats
    """Where their front points now."""
    up: Floats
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
    hips = state.position[:, 1:2], state.forward, state.up, state.velocity, state.angular_velocity
    return np.concatenate([*hips, state.positions, state.velocities, state.contacts], axis=1, dtype=np.float32)


def has_fallen(state: FigureState) -> NDArray[np.bool_]:
    """Whether the hips are at under half their standing height, or tipped by more than a right angle."""
    return (state.position[:, 1] < state.standing_height / 2) | (state.up[:, 1] < 0)


def forward_reward(before: FigureState, action: Floats, after: FigureState) -> Floats:
    """1 for each step, plus the forward speed in m/s, less a tenth of the mean square of the action."""
    speed = (after.position[:, 0] - before.position[:, 0]) / after.dt
    return np.asarray(1 + speed - np.square(action).mean(axis=1) / 10)
