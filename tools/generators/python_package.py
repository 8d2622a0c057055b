"""What the Python package's hand-written modules offer, and the imports with which generated modules reach it."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from .catalogue import SchemaError
from .output import NOTICE

PACKAGE = "bindings/python/sinew"
FOLDER = Path(__file__).resolve().parents[2] / PACKAGE
HELPERS = {
    "collections.abc": "Iterable Sequence",
    "dataclasses": "KW_ONLY field",
    "enum": "auto",
    "numpy.typing": "ArrayLike NDArray",
    "typing": "TYPE_CHECKING TypeAlias",
    ".": "_core",
    "._arrays": "Floats Ids",
    "._binding": "Choice Handle Setting keep_iterated record",
    "._spatial": "NO_ROTATION ONES ORIGIN UP ZERO",
}
MODULES = {"math": "import math\n", "np": "import numpy as np\n"}


def exported_by_hand() -> dict[str, str]:
    """The module of each name that is in an `__all__`."""
    homes: dict[str, str] = {}
    for path in sorted(FOLDER.glob("_[a-z]*.py")):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
                homes |= dict.fromkeys(ast.literal_eval(node.value), f".{path.stem}")
    return homes


def classes_in(module: str) -> dict[str, str]:
    nodes = ast.parse((FOLDER / f"{module}.py").read_text(encoding="utf-8")).body
    return {node.name: f".{module}" for node in nodes if isinstance(node, ast.ClassDef)}


def world_parts() -> dict[str, str]:
    """The module of each class that derives from WorldPart."""
    return {
        node.name: f".{path.stem}"
        for path in sorted(FOLDER.glob("_[a-z]*.py"))
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef) and "WorldPart" in map(ast.unparse, node.bases)
    }


def require_class(homes: dict[str, str], name: str, base: str) -> None:
    if name not in homes:
        raise SchemaError(f"Python needs `class {name}({base})` in a module of {PACKAGE}, and in its `__all__`")


def in_ruffs_order(names: Iterable[str], *, ignoring_case: bool) -> list[str]:
    return sorted(names, key=lambda n: (not n.isupper(), not n[0].isupper(), n.lower() if ignoring_case else n))


def import_lines(names: Iterable[str], homes: dict[str, str]) -> list[str]:
    by_module = defaultdict(list)
    for name in in_ruffs_order(names, ignoring_case=True):
        by_module[homes[name]].append(name)
    return [f"from {module} import {', '.join(by_module[module])}\n" for module in sorted(by_module)]


def module_source(name: str, purpose: str, body: str, homes: dict[str, str]) -> str:
    """With the imports that the body needs. What it names only in quotes is imported for type checkers alone."""
    homes = {helper: module for module, helpers in HELPERS.items() for helper in helpers.split()} | homes
    homes = {known: module for known, module in homes.items() if module != f".{name}"}
    nodes = list(ast.walk(ast.parse(body)))
    used = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    quoted = {
        word.id
        for node in nodes
        if isinstance(node, ast.AnnAssign)
        for word in ast.walk(ast.parse(ast.unparse(node.annotation).replace("'", "")))
        if isinstance(word, ast.Name) and word.id in homes and word.id not in used
    }
    lines = [line for module, line in MODULES.items() if module in used]
    lines += import_lines((used & homes.keys()) | ({"TYPE_CHECKING"} if quoted else set()), homes)
    standard = [line for line in lines if " numpy" not in line and not line.startswith("from .")]
    groups = [standard, [line for line in lines if " numpy" in line], [line for line in lines if "from ." in line]]
    if quoted:
        groups.append(["if TYPE_CHECKING:\n", *(f"    {line}" for line in import_lines(quoted, homes))])
    return f'# {NOTICE}\n"""{purpose}"""\n\n{"\n".join(map("".join, filter(None, groups)))}\n\n{body}'
