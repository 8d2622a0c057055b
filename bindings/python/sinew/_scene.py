"""Scenes, and loading them from glTF."""

import dataclasses
import os
import warnings
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import Floats
from ._assets import GltfSource
from ._bodies import Body
from ._enums import SelfCollision
from ._errors import InvalidStateError, NotFoundError, SinewWarning
from ._instances import Instance
from ._nodes import Node, node_or_none
from ._ragdolls import Ragdoll
from ._records import BoneOverride, ClipEvent, RagdollEvent, SceneDesc, WorldDesc
from ._retargeting import add_clips, retarget_clips
from ._snapshots import Path
from ._spatial import ORIGIN, Pose
from ._streaming import PreparedAsset
from ._world import World, callable_or_none

__all__ = ["Scene", "fit_ragdolls", "load", "load_gltf"]

PoseHook: TypeAlias = Callable[["Scene", float], object]


class Scene(World):
    """A world with a hierarchy of nodes that clips and bodies move. Its snapshots hold all of that too.

    `options` are the fields of `WorldDesc`. No clip plays at first, and ragdolls are animated.
    """

    __slots__ = ("_assets", "_on_pose", "_removed")

    def __init__(self, desc: SceneDesc, **options: Any) -> None:
        self._assets = [desc]
        self._removed: set[int] = set()
        self._start(WorldDesc(**options))

    def _create_native(self) -> object:
        return _core.create_scene(self._assets[0], self._desc)

    def _start(self, desc: WorldDesc) -> None:
        super()._start(desc)
        self._on_pose: PoseHook | None = None
        for asset in self._assets[1:]:
            _core.add_asset(self, asset)
        for index in self._removed:
            _core.remove_asset(self, index)

    def __getstate__(self) -> dict[str, Any]:
        for index in filter(self.has_asset, self._removed):
            raise InvalidStateError(f"a restore brought asset {index} back without its description; remove it again")
        own = {"assets": self._assets, "removed_assets": sorted(self._removed), "on_pose": self._on_pose}
        return super().__getstate__() | own

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._assets = list(state["assets"])
        self._removed = set(state.get("removed_assets", ()))
        super().__setstate__(state)
        self.on_pose = state.get("on_pose")

    @property
    def assets(self) -> tuple[SceneDesc, ...]:
        """The description that it was made from, and then those that were added. A removed one is empty."""
        return tuple(self._assets)

    @property
    def on_pose(self) -> PoseHook | None:
        """Called as on_pose(scene, dt) in each tick, after the clips and IK, and before `on_tick` and physics.

        Within it, nodes read as animated, and one that is set keeps that transform for this tick, over any clip.
        """
        return self._on_pose

    @on_pose.setter
    def on_pose(self, hook: PoseHook | None) -> None:
        _core.set_pose_hook(self, callable_or_none(hook) is not None)
        self._on_pose = hook

    @property
    def clip_events(self) -> tuple[ClipEvent, ...]:
        """Those that clips have passed in the last update or step."""
        return _core.clip_events(self)

    @property
    def world_hash(self) -> int:
        """`hash` without the clips, ragdolls and moved nodes. A replay ends with this one."""
        return _core.world_hash(self)

    def add_asset(self, desc: SceneDesc | PreparedAsset) -> int:
        """Returns its index for `spawn`: the next, or that of a removed asset like it."""
        if isinstance(desc, PreparedAsset):
            index, desc = _core.add_prepared_asset(self, desc), desc.desc
        else:
            index = _core.add_asset(self, desc)
        # A restore may have left gaps for the assets that its snapshot had removed.
        self._removed.update(range(len(self._assets), index))
        self._assets += [SceneDesc()] * (index + 1 - len(self._assets))
        self._assets[index] = desc
        self._removed.discard(index)
        return index

    def remove_asset(self, asset: int) -> None:
        """Frees an asset that has no instance. A snapshot from before keeps it, and a restore brings it back."""
        _core.remove_asset(self, asset)
        self._assets[asset] = SceneDesc()
        self._removed.add(asset)

    def has_asset(self, asset: int) -> bool:
        """False once it has been removed."""
        return _core.has_asset(self, asset)

    def spawn(self, asset: int = 0, placement: Pose = ORIGIN, *, game_id: int = 0) -> Instance:
        """Another copy of an asset. The copies share its hierarchy, clips and shapes.

        With a `game_id`, its bodies, joints and forces each count their ids up from that.
        """
        if game_id != 0:
            return _core.spawn_with_game_id(self, asset, game_id, placement)
        return _core.spawn(self, asset, placement)

    def game_id_count(self, asset: int = 0) -> int:
        """How far apart the game ids of the asset's instances must be."""
        return _core.game_id_count(self, asset)

    def find_instance(self, game_id: int) -> Instance | None:
        """The one that has that game id now."""
        return _core.find_instance(self, game_id)

    @property
    def first_instance(self) -> Instance:
        """The one that the scene started with. Play clips through it."""
        return _core.first_instance(self)

    @property
    def ragdolls(self) -> tuple[Ragdoll, ...]:
        """Those of the first instance."""
        return self.first_instance.ragdolls

    @property
    def ragdoll_events(self) -> tuple[RagdollEvent, ...]:
        """Those of the last update or step, for all instances."""
        return _core.ragdoll_events(self)

    def node(self, name: str) -> Node:
        """The first with that name in the first instance."""
        return self.first_instance.node(name)

    def body(self, name: str) -> Body:
        """The solid body, or else the trigger, of that node."""
        node = self.node(name)
        if (body := node.body or node.trigger) is None:
            raise NotFoundError(f"the node {name!r} has no body of its own")
        return body

    @property
    def nodes(self) -> tuple[Node, ...]:
        """Of all instances, by index."""
        return tuple(Node(self, index) for index in range(_core.node_count(self)))

    def node_of(self, body: Body) -> Node | None:
        """For the sake of events, it still answers once the body is destroyed."""
        return node_or_none(self, _core.node_of(self, body))

    def ragdoll_of(self, body: Body) -> Ragdoll | None:
        """None for a body that is no part of one."""
        return _core.ragdoll_of(self, body)

    def unbind(self, body: Body) -> None:
        """Parts it from its node, which stays where it is."""
        _core.unbind(self, body)

    @property
    def changed_nodes(self) -> NDArray[np.uint32]:
        """The indices of those that are to be drawn otherwise than after the update or step before the last."""
        return _core.changed_nodes(self)

    def local_transforms(self, first: int = 0, count: int | None = None) -> Floats:
        """(count, 10) for the nodes from `first` on, or all from there: translation, rotation and scale."""
        return _core.local_transforms(self, first, max(_core.node_count(self) - first, 0) if count is None else count)

    def move_nodes(self, targets: ArrayLike, first: int = 0) -> None:
        """`Node.move` for rows as in `local_transforms`: a pose from an animation system of your own.

        Like a clip's, it plays where getting up has put the figure.
        """
        _core.move_nodes(self, first, targets)


def _read(path: Path, scale: float, allow_outside_files: bool) -> SceneDesc:
    desc, notes = _core.load_gltf(path, scale, allow_outside_files)
    for note in notes:
        warnings.warn(note, SinewWarning, stacklevel=3)
    return dataclasses.replace(desc, source=GltfSource(os.path.abspath(path), scale, allow_outside_files))


def load_gltf(path: Path, *, scale: float = 1, allow_outside_files: bool = False) -> SceneDesc:
    """Reads a .gltf or .glb file, with a SinewWarning for what is approximated or left out. It never uses a network.

    `scale` is in metres per file unit. Leave `allow_outside_files` off for files from strangers.
    """
    return _read(path, scale, allow_outside_files)


def fit_ragdolls(
    desc: SceneDesc,
    *,
    mass: float | None = None,
    self_collision: SelfCollision | str = SelfCollision.DISTANT,
    props: bool = True,
    overrides: Iterable[BoneOverride] = (),
) -> SceneDesc:
    """The description with a ragdoll for each figure that has none.

    `mass` is in kg for each; by default it comes from the volume. With `props`, what the bones carry gets shapes too.
    `overrides` count over those of the description. An implausible size or mass gives a SinewWarning.
    """
    rigging = dataclasses.replace(desc.rigging, overrides=(*desc.rigging.overrides, *overrides))
    fitted, notes = _core.fit_ragdolls(dataclasses.replace(desc, rigging=rigging), mass, self_collision, props)
    for note in notes:
        warnings.warn(note, SinewWarning, stacklevel=2)
    return dataclasses.replace(desc, ragdolls=(*desc.ragdolls, *fitted))


def load(
    path: Path,
    *,
    clip: str | int | None = None,
    clips_from: Path | Iterable[Path] = (),
    animate: bool = True,
    floor: bool = False,
    ragdoll: bool = False,
    scale: float = 1,
    allow_outside_files: bool = False,
    **options: Any,
) -> Scene:
    """A glTF file as a scene that runs as it does under `sinew run`.

    It plays `clip`, or else its first clip and those that its cues ask for; or none, if `animate` is off. `floor` adds
    a ground at y = 0, and `ragdoll` fits ragdolls to its figures. Without that, authored ragdolls that have neither a
    clip nor a cue start limp. `clips_from` adds the clips of one or more other files, retargeted to its figure.
    `options` are the fields of `WorldDesc`.
    """
    desc = _read(path, scale, allow_outside_files)
    for other in [clips_from] if isinstance(clips_from, str | os.PathLike) else clips_from:
        desc = add_clips(desc, retarget_clips(_read(other, scale, allow_outside_files), desc).clips)
    index, name = (None, clip) if isinstance(clip, str) else (clip, None)
    cues, ragdolls, bodies, first_clip, limp, notes = _core.prepare_scene(desc, floor, ragdoll, animate, index, name)
    for note in notes:
        warnings.warn(note, SinewWarning, stacklevel=2)
    desc = dataclasses.replace(desc, cues=cues, ragdolls=(*desc.ragdolls, *ragdolls), bodies=(*desc.bodies, *bodies))
    scene = Scene(desc, **options)
    _core.start_scene(scene, first_clip, limp)
    return scene
