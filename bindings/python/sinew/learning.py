"""Gymnasium environments for any rigged figure. Importing this module registers them as "Sinew/Figure-v0"."""

import operator
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note("sinew.learning needs Gymnasium 1.1 or later: install `gymnasium`, or `sinew[learning]`")
    raise
from gymnasium.spaces import Box
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ._arrays import Floats
from ._articulations import WorldBatch
from ._errors import InvalidArgumentError, InvalidStateError
from ._figure_batch import FigureBatch, FigureOptions, Mask, require_count
from ._figure_task import FigureState, default_observation, forward_reward, has_fallen
from ._records import SceneDesc
from ._replay_page import ReplayPage
from ._snapshots import Path

__all__ = [
    "FigureEnv",
    "FigureOptions",
    "FigureState",
    "FigureVectorEnv",
    "default_observation",
    "forward_reward",
    "has_fallen",
]

Info: TypeAlias = dict[str, Any]
Seeds: TypeAlias = int | np.integer[Any] | Sequence[int | np.integer[Any] | None] | NDArray[np.integer[Any]]

_RENDER_MODES = ["replay"]
_EPISODE_STEPS = 1000


class _Figures:
    """What the two environments share."""

    metadata: dict[str, Any]
    render_mode: str | None

    def _start(
        self, figure: Path | SceneDesc, count: int, threads: int, render_mode: str | None, options: dict[str, Any]
    ) -> tuple[Box, Box]:
        """Returns the spaces of one observation and one action."""
        if render_mode not in (None, *_RENDER_MODES):
            raise InvalidArgumentError(f"render_mode must be 'replay' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self._figures = FigureBatch(figure, count, threads, FigureOptions(**options), render_mode is not None)
        self._is_reset = False
        self.metadata = self.metadata | {"render_fps": 1 / self.dt}
        largest = float(np.finfo(np.float32).max)
        return Box(-largest, largest, self._figures.observe().shape[1:]), Box(-1, 1, (len(self.action_names),))

    def _checked(self, actions: ArrayLike, *count: int) -> NDArray[Any]:
        if not self._is_reset:
            raise gymnasium.error.ResetNeeded("call reset before step")
        array, shape = np.asarray(actions), (*count, len(self.action_names))
        if array.shape != shape:
            raise InvalidArgumentError(f"the action has the shape {array.shape}, but must have {shape}")
        return array

    def _page(self, index: int) -> ReplayPage:
        return self._figures.pages.get(index) or ReplayPage(self.batch.worlds[index])

    @property
    def dt(self) -> float:
        """Simulated seconds in a step."""
        return self._figures.dt

    @property
    def action_names(self) -> tuple[str, ...]:
        """The bone and axis of each number of an action, such as "LeftShin.turn_x"."""
        return self._figures.action_names

    @property
    def part_names(self) -> tuple[str, ...]:
        """The bone of each of the state's bodies and contacts. The hips come first."""
        return self._figures.part_names

    @property
    def state(self) -> FigureState:
        """As of the last step or reset."""
        return self._figures.state

    @property
    def batch(self) -> WorldBatch:
        """The scenes, and their articulation. A reset undoes whatever you do to a scene."""
        return self._figures.batch


class FigureEnv(_Figures, gymnasium.Env[Floats, Floats]):
    """The first figure of a glTF file or description, whose joints the actions drive. It resets by snapshot.

    `options` are the fields of `FigureOptions`. It never truncates an episode itself: `gymnasium.make` adds the limit.
    """

    metadata: dict[str, Any] = {"render_modes": _RENDER_MODES}  # noqa: RUF012

    def __init__(self, figure: Path | SceneDesc, *, render_mode: str | None = None, **options: Any) -> None:
        self.observation_space, self.action_space = self._start(figure, 1, 1, render_mode, options)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Starts an episode from the rest pose."""
        super().reset(seed=seed)
        self._figures.reset(np.ones(1, np.bool_), [self.np_random])
        self._is_reset = True
        return self._figures.observe()[0], {}

    def step(self, action: ArrayLike) -> tuple[Floats, float, bool, bool, Info]:
        """An action is clipped to its space."""
        rewards, ended = self._figures.step(self._checked(action)[None], np.zeros(1, np.bool_), ())
        return self._figures.observe()[0], float(rewards[0]), bool(ended[0]), False, {}

    def render(self) -> ReplayPage | None:  # type: ignore[override]
        """With the render_mode "replay", the page of the episode so far, to save or to show in a notebook."""
        return self._page(0) if self.render_mode else None


class FigureVectorEnv(_Figures, VectorEnv[Floats, Floats, NDArray[Any]]):
    """As `num_envs` of `FigureEnv` with a time limit in a `SyncVectorEnv`, but stepped by one call without the GIL.

    `threads` is by default one for each core, and results do not depend on it.
    """

    metadata: dict[str, Any] = {"render_modes": _RENDER_MODES, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        figure: Path | SceneDesc,
        num_envs: int = 1,
        *,
        threads: int = 0,
        max_episode_steps: int | None = _EPISODE_STEPS,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        require_count("num_envs", num_envs)
        if max_episode_steps is not None:
            require_count("max_episode_steps", max_episode_steps)
        self.num_envs = num_envs
        modes = [mode.value for mode in AutoresetMode]
        if not isinstance(autoreset_mode, AutoresetMode) and autoreset_mode not in modes:
            raise InvalidArgumentError(f"autoreset_mode must be an AutoresetMode or in {modes}, not {autoreset_mode!r}")
        self.metadata = self.metadata | {"autoreset_mode": AutoresetMode(autoreset_mode)}
        spaces = self._start(figure, num_envs, threads, render_mode, options)
        self.single_observation_space, self.single_action_space = spaces
        self.observation_space, self.action_space = (batch_space(space, num_envs) for space in spaces)
        self._step_limit = max_episode_steps or np.inf
        self._steps = np.zeros(num_envs, np.int64)
        self._ended: Mask = np.zeros(num_envs, np.bool_)
        self._generators = [seeding.np_random()[0] for _ in range(num_envs)]

    def _restart(self, which: Mask) -> None:
        self._figures.reset(which, self._generators)
        # Not in place, as Ray hands over arrays that are read-only.
        self._steps = np.where(which, 0, self._steps)
        self._ended = self._ended & ~which

    def reset(self, *, seed: Seeds | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """One seed counts up over the environments. With `options={"reset_mask": mask}`, only those start anew."""
        which = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if which.dtype != np.bool_ or which.shape != (self.num_envs,):
            raise InvalidArgumentError(f"reset_mask must be {self.num_envs} booleans")
        if not self._is_reset and not which.all():
            raise gymnasium.error.ResetNeeded("reset all environments once before you give a reset_mask")
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        if seed is not None:
            if len(seed) != self.num_envs:
                raise InvalidArgumentError(f"there are {len(seed)} seeds for {self.num_envs} environments")
            for index in np.flatnonzero(which).tolist():
                if (own := seed[index]) is not None:
                    self._generators[index] = seeding.np_random(operator.index(own))[0]
        self._restart(which)
        self._is_reset = True
        return self._figures.observe(), {}

    def step(self, actions: ArrayLike) -> tuple[Floats, NDArray[np.float64], Mask, Mask, Info]:
        """Actions are clipped to their space. An episode that has ended is reset as `autoreset_mode` says."""
        checked = self._checked(actions, self.num_envs)
        mode = self.metadata["autoreset_mode"]
        if mode == AutoresetMode.DISABLED and self._ended.any():
            raise InvalidStateError(f"the episode of environment {self._ended.argmax()} has ended; reset it first")
        rewards, terminated = self._figures.step(checked, self._ended, self._generators)
        self._steps = np.where(self._ended, 0, self._steps + 1)
        truncated = self._steps >= self._step_limit
        self._ended = ended = terminated | truncated
        info: Info = {}
        if mode == AutoresetMode.SAME_STEP and ended.any():
            last = self._figures.observe()
            for index in np.flatnonzero(ended).tolist():
                info = self._add_info(info, {"final_obs": last[index], "final_info": {}}, index)
            self._restart(ended)
        return self._figures.observe(), rewards, terminated, truncated, info

    def render(self) -> tuple[ReplayPage, ...] | None:  # type: ignore[override]
        """With the render_mode "replay", the page of each environment's episode so far."""
        return tuple(map(self._page, range(self.num_envs))) if self.render_mode else None


gymnasium.register(
    "Sinew/Figure-v0",
    entry_point="sinew.learning:FigureEnv",
    vector_entry_point="sinew.learning:FigureVectorEnv",
    max_episode_steps=_EPISODE_STEPS,
)
