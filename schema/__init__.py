"""Every description and call of Sinew, stated once. `./dev generate` writes the code that follows from it."""

import importlib
import pkgutil

from .model import Section

ORDER = [
    "basics",
    "worlds",
    "saving",
    "materials",
    "shapes",
    "bodies",
    "joints",
    "gravity",
    "forces",
    "characters",
    "contacts",
    "queries",
    "cosmetic",
    "scenes",
    "animation",
    "posing",
    "ragdolls",
    "rigs",
    "gltf",
    "drawing",
]
"""In which classes list their methods. A module that is not named here comes after these."""


def sections() -> list[Section]:
    names = dict.fromkeys([*ORDER, *(module.name for module in pkgutil.iter_modules(__path__))])
    modules = [importlib.import_module(f"{__name__}.{name}") for name in names]
    return [value for module in modules for value in vars(module).values() if isinstance(value, Section)]
