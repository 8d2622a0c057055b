"""The Python programs must use all that the package makes public."""

import ast
import dataclasses
import enum
from pathlib import Path

import sinew


def test_the_python_programs_use_every_name_method_and_property():
    programs = [ast.parse(path.read_text(encoding="utf-8")) for path in Path(__file__).parent.glob("release_*.py")]
    used = {node.attr for program in programs for node in ast.walk(program) if isinstance(node, ast.Attribute)}
    missing = set(sinew.__all__) - used
    for public in map(vars(sinew).get, sinew.__all__):
        if isinstance(public, type) and not issubclass(public, enum.Enum):
            fields = {field.name for field in dataclasses.fields(public)} if dataclasses.is_dataclass(public) else set()
            members = {name for base in public.__mro__ if base.__module__.startswith("sinew") for name in vars(base)}
            missing |= {f"{public.__name__}.{name}" for name in members - fields - used if not name.startswith("_")}
    assert missing == set()
