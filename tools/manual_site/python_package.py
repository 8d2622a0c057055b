"""The reference of Python, with a page for each module that the package takes its names from."""

import importlib
import inspect
import sys
from collections import defaultdict
from pathlib import Path

from sphinx.ext.autodoc.mock import mock

from .conf import autodoc_mock_imports
from .pages import reference_page, with_index


def entry(name: str, value: object) -> str:
    if inspect.isclass(value):
        return f".. autoclass:: {name}"
    return f".. autofunction:: {name}" if inspect.isfunction(value) else f".. py:data:: {name}"


def reference(folder: Path) -> dict[str, str]:
    sys.path.insert(0, str(folder))
    with mock(autodoc_mock_imports):
        package = importlib.import_module("sinew")
    modules = [module for name, module in sorted(sys.modules.items()) if name.startswith("sinew._")]
    entries = defaultdict(list)
    for name in package.__all__:
        home = next((module for module in modules if name in vars(module).get("__all__", ())), None)
        entries[home or sys.modules[getattr(package, name).__module__]].append(entry(name, getattr(package, name)))

    pages = {}
    for module in sorted(entries, key=lambda module: module.__name__):
        name = module.__name__.removeprefix("sinew._")
        directives = "\n\n".join([".. currentmodule:: sinew", *entries[module]])
        pages[name] = reference_page(
            f"{name.replace('_', ' ').capitalize()} (Python)", module.__doc__ or "", directives
        )
    for path in sorted(folder.glob("sinew/[!_]*.py")):
        pages[path.stem] = reference_page(f"`sinew.{path.stem}`", "", f".. automodule:: sinew.{path.stem}")
    start = "Start from [`World`](world.md) or [`load`](scene.md). All names are in the package `sinew`.\n"
    return {f"reference/python/{name}.md": text for name, text in with_index("Python reference", start, pages).items()}
