"""The library in which the names of materials are looked up."""

from . import _core
from ._records import Material

__all__ = ["add_material", "find_material", "materials"]


def find_material(name: str) -> Material:
    """A preset, such as "Steel", or one that was added. NotFoundError lists near names."""
    return _core.find_material(name)


def add_material(material: Material) -> None:
    """Lets its name stand for it, in this process. The name must be new."""
    _core.add_material(material)


def materials() -> tuple[Material, ...]:
    """The presets, and then those that were added."""
    return _core.materials()
