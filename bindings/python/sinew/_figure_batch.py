"""Copies of one figure, each in its own world, which both kinds of environment step."""

import copy
import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, field
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Floats
from ._articulations import Articulation, ArticulationState, WorldBatch
from ._binding import record
from ._errors import InvalidArgumentError
from ._figure_model import FigureModel, rigged
from ._figure_task import FigureState, Observe, Reward, Terminate, default_observation, forward_reward, has_fallen
from ._records import Actuator, SceneDesc
from ._replay_page import ReplayPage
from ._snapshots import Path
from ._spatial import Quat, Vec3

Mask: TypeAlias = NDArray[np.bool_]

# Stiffness for each radian and damping for each rad/s, in an axis's greatest torques. Under torque control the damping
# bounds its speed, as in a muscle, and the weak spring lets `substep` treat the joint as that of a powered limb.
GAINS = {"position": (8, 0.4), "torque": (0.05, 0.1)}
WORLD = {"backend": "substep", "require_backend": True, "threads": 1, "allow_sleep": False}


@record
class FigureOptions:
    """The keywords of both environments."""

    _: KW_ONLY
    control: Literal["position", "torque"] = "position"
    """An action of -1 to 1 spans an axis's range with 0 as the rest pose, or else spans its torque."""
    ticks_per_step: int = 2
    scale: float = 1
    """Metres in a unit of the file."""
    strength: float = 1
    """Scales every axis's greatest torque, and its stiffness and damping."""
    reset_noise: float = 0.1
    """Each part starts with up to that many m/s and rad/s along each axis, at random."""
    least_inertia: float = 0.002
    """Of each part about each axis, as a share of the figure's polar moment about its centre of mass."""
    floor: bool = True
    """Whether to put level ground under the figure."""
    world: Mapping[str, Any] = field(default_factory=dict)
    """Fields of `WorldDesc`. The backend is `substep` unless it is given."""
    observe: Observe = default_observation
    """observe(state) gives a row of numbers for each environment."""
    reward: Reward = forward_reward
    """reward(before, action, after) gives a number for each."""
    terminate: Terminate = has_fallen
    """terminate(state) gives whether each one's episode is over."""

    def __post_init__(self) -> None:
        if self.control not in GAINS:
            raise InvalidArgumentError(f"control must be 'position' or 'torque', not {self.control!r}")
        require_count("ticks_per_step", self.ticks_per_step)
        if not isinstance(self.world, Mapping):
            raise TypeError(f"world must be a dict of WorldDesc's fields, not {self.world!r}")
        for name in ("observe", "reward", "terminate"):
            if not callable(function := getattr(self, name)):
                raise TypeError(f"{name} must be a function, not {function!r}")
        if not 0 < self.strength < math.inf:
            raise InvalidArgumentError(f"strength must be finite and above 0, not {self.strength}")
        for name in ("reset_noise", "least_inertia"):
            if not 0 <= (value := getattr(self, name)) < math.inf:
                raise InvalidArgumentError(f"{name} must be finite and not negative, not {value}")


def require_count(name: str, value: object) -> None:
    if not isinstance(value, int | np.integer) or value < 1:
        raise InvalidArgumentError(f"{name} must be a whole number from 1, not {value!r}")


def _turning_matrix(vector: Vec3) -> NDArray[np.float64]:
    """The products of a unit quaternion's components, times this (16, 3) matrix, are the vector turned by it."""
    x, y, z = vector
    # Rows and columns are the quaternion's x, y, z and w, and each product stands once.
    terms = [
        [(x, -y, -z), (2 * y, 2 * x, 0), (2 * z, 0, 2 * x), (0, -2 * z, 2 * y)],
        [(0, 0, 0), (-x, y, -z), (0, 2 * z, 2 * y), (2 * z, 0, -2 * x)],
        [(0, 0, 0), (0, 0, 0), (-x, -y, z), (-2 * y, 2 * x, 0)],
        [(0, 0, 0), (0, 0, 0), (0, 0, 0), (x, y, z)],
    ]
    return np.reshape(terms, (16, 3))


def _start_frame(forward: Vec3, up: Vec3) -> NDArray[np.float64]:
    """Its columns are the level forward, up and right."""
    if math.hypot(forward.x, forward.z) < 0.5:
        forward = up * -forward.y  # It lies on its front or back, and this is where it faces once it has got up.
    heading = math.atan2(forward.z, forward.x)
    cos, sin = math.cos(heading), math.sin(heading)
    return np.array([[cos, 0, -sin], [0, 1, 0], [sin, 0, cos]])


class FigureBatch:
    def __init__(self, figure: Path | SceneDesc, count: int, threads: int, options: FigureOptions, film: bool) -> None:
        model = FigureModel(
            rigged(figure, options.scale), options.floor, options.least_inertia, WORLD | dict(options.world)
        )
        self.options = options
        self.count = count
        self.dt = model.scene.fixed_dt * options.ticks_per_step
        self.action_names = tuple(axis.name for axis in model.axes)
        self.part_names = model.part_names
        self._standing_height = model.standing_height

        self._max_torques = np.array([axis.max_torque * options.strength for axis in model.axes], np.float32)
        stiffness, damping = GAINS[options.control]
        actuators = [
            Actuator(axis.joint, axis.axis, stiffness * torque, damping * torque, torque)
            for axis, torque in zip(model.axes, self._max_torques.tolist(), strict=True)
        ]
        articulation = Articulation(model.scene, actuators, model.parts, model.other_layers)
        rest = articulation.read()
        low, high = np.array([(axis.low, axis.high) for axis in model.axes], np.float32).T
        self._rest = np.clip(rest.positions, low, high)
        self._below, self._above = self._rest - low, high - self._rest
        self._rest_bodies = rest.bodies
        articulation.drive(targets=self._rest)

        rotation = Quat._make(rest.bodies[0, 3:7].tolist())
        up = rotation.rotate(model.own_up)
        if options.terminate is has_fallen and up.y < 0.5:
            raise InvalidArgumentError(
                f"the figure's top points along ({up.x:.1f}, {up.y:.1f}, {up.z:.1f}), so it has fallen from the start; "
                "stand it up along Y, or give a `terminate` of your own"
            )
        frame = _start_frame(rotation.rotate(model.own_forward), up)
        self._frame = frame.astype(np.float32)
        self._origin = np.array(model.origin, np.float32)
        turning = [_turning_matrix(vector) @ frame for vector in (model.own_forward, model.own_up)]
        self._turning = np.hstack(turning).astype(np.float32)

        self._start = model.scene.snapshot()
        copies = [copy.copy(model.scene) for _ in range(count - 1)]
        self.batch = WorldBatch([model.scene, *copies], articulation, threads)
        self.state = self._figure_state(self.batch.read())
        self._state_is_behind = False
        self.film = film
        self.pages: dict[int, ReplayPage] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"pages": {}}

    def _figure_state(self, reading: ArticulationState) -> FigureState:
        hips = reading.bodies[:, 0]
        rotation = hips[:, 3:7]
        # Unlike a matrix product, einsum gives a row the same bits however many others there are.
        products = (rotation[:, :, None] * rotation[:, None, :]).reshape(-1, 16)
        directions = np.einsum("ni,ij->nj", products, self._turning)
        vectors = np.concatenate([hips[:, :3] - self._origin, hips[:, 7:]], axis=1).reshape(-1, 3, 3)
        position, velocity, angular_velocity = np.einsum("nki,ij->knj", vectors, self._frame)
        return FigureState(
            **vars(reading),
            hips_position=position,
            hips_velocity=velocity,
            hips_angular_velocity=angular_velocity,
            hips_forward=directions[:, :3],
            hips_up=directions[:, 3:],
            standing_height=self._standing_height,
            dt=self.dt,
        )

    def _for_each(self, name: str, values: ArrayLike, dtype: type, dimensions: int) -> NDArray[Any]:
        array: NDArray[Any] = np.array(values, dtype)
        if array.ndim != dimensions or len(array) != self.count:
            wanted = "row" if dimensions == 2 else "value"
            raise InvalidArgumentError(
                f"{name} gave the shape {array.shape}, but must give a {wanted} for each of {self.count} environments"
            )
        return array

    def observe(self) -> Floats:
        return self._for_each("observe", self.options.observe(self.state), np.float32, 2)

    def _start_bodies(self, which: Mask, generators: Sequence[np.random.Generator]) -> Floats:
        bodies = np.repeat(self._rest_bodies[None], self.count, axis=0)
        noise = self.options.reset_noise
        for index in np.flatnonzero(which).tolist():
            bodies[index, :, 7:] = generators[index].uniform(-noise, noise, (len(self._rest_bodies), 6))
        return bodies

    def _advance(self, ticks: int, reset: Mask, generators: Sequence[np.random.Generator], **drive: Floats) -> None:
        start_bodies = self._start_bodies(reset, generators) if reset.any() else None
        # A page needs each tick. The motors hold in between, so the bits are the same.
        first = min(ticks, 1) if self.film else ticks
        self._state_is_behind = True  # It stays so if Ctrl-C or an error comes between the worlds and their reading.
        reading = self.batch.step(first, reset=reset, start=self._start, start_bodies=start_bodies, **drive)
        if self.film:
            for index in np.flatnonzero(reset).tolist():
                self.pages[index] = ReplayPage(self.batch.worlds[index])
            for index in np.flatnonzero(~reset).tolist() if ticks else ():
                self._film_rest_of_step(index, ticks - 1)
            reading = self.batch.read()
        self.state = self._figure_state(reading)
        self._state_is_behind = False

    def _film_rest_of_step(self, index: int, ticks: int) -> None:
        world = self.batch.worlds[index]
        if index in self.pages:
            self.pages[index].capture()
        else:
            self.pages[index] = ReplayPage(world)
        self.pages[index].run(ticks * world.fixed_dt)

    def reset(self, which: Mask, generators: Sequence[np.random.Generator]) -> None:
        self._advance(0, which, generators)

    def step(
        self, actions: NDArray[Any], reset: Mask, generators: Sequence[np.random.Generator]
    ) -> tuple[NDArray[np.float64], Mask]:
        """The rewards, and which episodes have ended. Those of `reset` start anew instead, and have neither."""
        if actions.dtype.kind not in "biuf":
            raise TypeError(f"an action must be an array of real numbers, not of {actions.dtype}")
        if not np.isfinite(actions).all():
            index, axis = np.argwhere(~np.isfinite(actions))[0]
            place = self.action_names[axis] + (f" in environment {index}" if self.count > 1 else "")
            raise InvalidArgumentError(f"the action for {place} is {actions[index, axis]}, which is not finite")
        actions = np.minimum(np.maximum(actions, -1.0), 1, dtype=np.float32)
        if self.options.control == "torque":
            drive = {"targets": self._rest, "torques": actions * self._max_torques}
        else:
            drive = {"targets": self._rest + actions * np.where(actions < 0, self._below, self._above)}
        before = self._figure_state(self.batch.read()) if self._state_is_behind else self.state
        self._advance(self.options.ticks_per_step, reset, generators, **drive)
        rewards = self._for_each("reward", self.options.reward(before, actions, self.state), np.float64, 1)
        rewards[reset] = 0
        return rewards, self._for_each("terminate", self.options.terminate(self.state), np.bool_, 1) & ~reset
