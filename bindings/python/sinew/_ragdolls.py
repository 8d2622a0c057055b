"""The ragdolls of a scene."""

from . import _core
from ._binding import Handle, Reading
from ._characters import Character
from ._enums import RagdollMode
from ._errors import InvalidHandleError
from ._nodes import Node, own_node
from ._records import RagdollControl, RagdollState

__all__ = ["Ragdoll"]


class Ragdoll(Handle):
    """A figure of bodies and joints on a skeleton. It lasts as long as its instance."""

    __slots__ = ()

    state = Reading[RagdollState]("How it is driven, and how it lies.", _core.ragdoll_state)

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
    ) -> None:
        """For the whole figure, or for the limb of a node and all that hangs from it.

        `weight`, 0 to 1, is how far the nodes show the bodies rather than the animation, which they reach in `blend`
        seconds. A powered limb of `strength` 1 recovers in 0.15 s. With `pin_hips`, powered hips stay kinematic.
        """
        control = RagdollControl(mode, weight=weight, strength=strength, blend=blend, pin_hips=pin_hips)
        _core.set_ragdoll(self.world, self, control, None if limb is None else own_node(self, limb))

    def get_up(self, seconds: float = 0.6) -> None:
        """Moves the figure's root under its hips, and blends to the animation. Start the clip to get up with first."""
        _core.get_up(self.world, self, seconds)

    def pair_with_character(self, character: Character | None) -> None:
        """The figure keeps its place on the character, unless its hips are dynamic. None parts them."""
        _core.pair_with_character(self.world, self, character)

    def _summary(self) -> str:
        return str(self.state.mode)
