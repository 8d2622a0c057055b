"""The ragdolls of a scene."""

from collections.abc import Iterable

from . import _core
from ._binding import Handle, Reading, Setting
from ._bodies import Body
from ._characters import Character
from ._enums import RagdollMode
from ._errors import InvalidHandleError
from ._joints import Joint
from ._nodes import Node, own_node
from ._records import RagdollControl, RagdollSettings, RagdollState
from ._spatial import Numbers

__all__ = ["Ragdoll"]


class Ragdoll(Handle):
    """A figure of bodies and joints on a skeleton. It lasts as long as its instance."""

    __slots__ = ()

    state = Reading[RagdollState]("How it is driven, and how it lies.", _core.ragdoll_state)
    parts = Reading[tuple[Body, ...]]("The hips come first. Any that were destroyed are listed.", _core.ragdoll_parts)
    settings = Setting[RagdollSettings, RagdollSettings](
        "How it meets the world, whatever its mode.", _core.ragdoll_settings, None, _core.set_ragdoll_settings
    )

    @property
    def bones(self) -> tuple[Node, ...]:
        """The node of each part."""
        return tuple(Node(self.world, int(index)) for index in _core.ragdoll_bones(self.world, self))

    @property
    def joints(self) -> tuple[Joint | None, ...]:
        """The joint of each part to its parent part, with None for the hips."""
        return _core.ragdoll_joints(self.world, self)

    @property
    def exists(self) -> bool:
        """Whether its instance has not been despawned."""
        try:
            return self.state is not None
        except InvalidHandleError:
            return False

    def set_mode(
        self,
        mode: RagdollMode | str,
        *,
        limb: Node | None = None,
        weight: float = 1,
        strength: float = 1,
        blend: float = 0,
        pin_hips: bool = True,
        damping: float = 1,
        assist: float = 1,
        brace: bool = True,
    ) -> None:
        """For the whole figure, or for the limb of a node and all that hangs from it.

        `weight`, 0 to 1, is how far the nodes show the bodies rather than the animation, which they reach in `blend`
        seconds. A powered limb of `strength` 1 recovers in 0.15 s. With `pin_hips`, powered hips stay kinematic.

        At a `damping` of 1 a limb just fails to overshoot. For a balanced figure, `assist` scales the bounds on the
        helping force, and with `brace` it falls with its arms out.
        """
        control = RagdollControl(
            mode,
            weight=weight,
            strength=strength,
            blend=blend,
            pin_hips=pin_hips,
            damping=damping,
            assist=assist,
            brace=brace,
        )
        _core.set_ragdoll(self.world, self, control, None if limb is None else own_node(self, limb))

    def hit(self, part: Body, impulse: Numbers, point: Numbers | None = None) -> None:
        """Gives the part that many N s, by default at its centre of mass, and weakens those near it for a moment.

        A figure with kinematic hips is simulated while it reacts, and never falls.
        """
        _core.hit(self.world, self, part, impulse, point)

    def get_up(self, seconds: float = 0.6) -> None:
        """Moves the figure's root under its hips, and blends to the animation. A balanced one is then so again."""
        _core.get_up(self.world, self, seconds)

    def get_up_with(self, clips: Iterable[str | int], seconds: float = 0.6) -> int:
        """As `get_up`, with the clip whose first pose is most like the figure's. Returns that clip's index.

        They are given by name or index. It plays once over all layers, and then gives way to them.
        """
        if isinstance(clips, str):
            raise TypeError(f"clips must be a list of names or indices, such as [{clips!r}]")
        instance = self.bones[0].instance
        indices = [_core.find_clip(self.world, clip, instance) if isinstance(clip, str) else clip for clip in clips]
        return _core.get_up_with(self.world, self, indices, seconds)

    def pair_with_character(self, character: Character | None) -> None:
        """The figure keeps its place on the character, unless it is down. None parts them."""
        _core.pair_with_character(self.world, self, character)

    def _summary(self) -> str:
        return str(self.state.mode)
