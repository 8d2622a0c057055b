"""The reference of Python, with a page for each module that the package takes its names from."""

import ast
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
    """Returns the pages, and leaves the package imported for Sphinx."""
    sys.path.insert(0, str(folder))
    with mock(autodoc_mock_imports):
        package = importlib.import_module("sinew")
    entries = defaultdict(list)
    for statement in ast.parse(inspect.getsource(package)).body:
        if isinstance(statement, ast.ImportFrom) and statement.module:
            module = sys.modules[f"sinew.{statement.module}"]
            for name in (alias.name for alias in statement.names if alias.name in package.__all__):
                value = getattr(package, name)
                if inspect.isclass(value):
                    # The package claims its classes, but Sphinx finds their fields' docstrings only at home.
                    value.__module__ = module.__name__
                entries[module].append(entry(name, value))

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
