"""Materials, and the library in which their names are looked up."""

from . import _core
from ._binding import record
from ._enums import CombineMode


@record
class Material:
    """The defaults are those of the preset "Default". To vary one, use `dataclasses.replace`."""

    name: str = ""
    density: float = 1000
    """kg/m^3, at least 0.001."""
    restitution: float = 0.3
    """0 to 1."""
    static_friction: float = 0.6
    dynamic_friction: float = 0.4
    roughness: float = 0.5
    """0 to 1, for a game's sounds and particles. The solver does not use it."""
    friction_combine: CombineMode | str = CombineMode.UNSET
    restitution_combine: CombineMode | str = CombineMode.UNSET


type MaterialLike = Material | str | None
"""A material, its name in the library, or None: the default one, or inside a shape the body's."""


def find_material(name: str) -> Material:
    """A preset, such as "Steel", or one that was added. NotFoundError lists near names."""
    return _core.find_material(name)


def add_material(material: Material) -> None:
    """Lets its name stand for it, in this process. The name must be new."""
    _core.add_material(material)


def materials() -> tuple[Material, ...]:
    """The presets, and then those that were added."""
    return _core.materials()
