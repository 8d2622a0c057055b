"""How Python spells the schema's types, defaults and docstrings."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable
from fractions import Fraction
from math import isinf

from schema import python as exceptions
from schema.model import Default, Field, Method, Record, Type

from .catalogue import Catalogue

WHOLE_NUMBERS = ("i32", "size", "u8", "u16", "u32", "u64", "Layer")
# Each as it may be given, and as it is reported. A class that is defined after the records is in quotes.
SPELLINGS = {name: ("int", "int") for name in WHOLE_NUMBERS} | {
    "void": ("None", "None"),
    "bool": ("bool", "bool"),
    "f32": ("float", "float"),
    "f64": ("float", "float"),
    "text": ("str", "str"),
    "text_view": ("str", "str"),
    "vec2": ("Numbers", "tuple[float, float]"),
    "vec3": ("Numbers", "Vec3"),
    "quat": ("Numbers", "Quat"),
    "mat4": ("ArrayLike", "Floats"),
    "Pose": ("Pose", "Pose"),
    "AxisLocks": ("Iterable[AxisLock | str]", "tuple[AxisLock, ...]"),
    "LayerMask": ("Iterable[int] | None", "tuple[int, ...] | None"),
    "MaterialRef": ("MaterialLike", "Material"),
    "BodyOrWorld": ('"Body | World"', '"Body | World"'),
    "Shape": ('"Shape"', '"Shape"'),
    "Snapshot": ('"Snapshot"', '"Snapshot"'),
    "Recording": ('"Recording"', '"Recording"'),
}
TUPLES = {"Ray": "_Ray", "QueryFilter": "_Filter"}
"""Records that the package passes to the extension as plain tuples."""
ARRAYS = dict.fromkeys(("f32", "vec3", "quat", "Pose", "Transform"), "Floats")
ARRAYS |= {"u32": "NDArray[np.uint32]", "u64": "Ids"}
EMPTY = {"list": "()", "span": "()", "AxisLocks": "()", "quat": "NO_ROTATION", "Pose": "ORIGIN"}
VECTORS = {"0, 0, 0": "ZERO", "1, 1, 1": "ONES", "0, 1, 0": "UP"}


class Unconvertible(Exception):
    """The extension has no conversion for a type."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def unquoted(annotation: str) -> str:
    return annotation.replace('"', "")


def union(*parts: str) -> str:
    text = " | ".join(parts)
    return f'"{unquoted(text)}"' if any(part.startswith('"') for part in parts) else text


def docstring(text: str, indent: int = 4) -> str:
    """Whole lines, or nothing."""
    margin = " " * indent
    if len(line := f'{margin}"""{text}"""') <= 120:
        return f"{line}\n" if text else ""
    lines = textwrap.wrap(f'"""{text}', 120, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False)
    if len(lines) == 1:  # The formatter would pull the closing quotes up, past the margin.
        lines = textwrap.wrap(f'"""{text}', 110, initial_indent=margin, subsequent_indent=margin)
    return "".join(f"{line}\n" for line in [*lines, f'{margin}"""'])


def number(value: Default) -> str:
    if isinstance(value, Fraction):
        return f"{value.numerator} / {value.denominator}"
    if isinstance(value, float) and isinf(value):
        return "math.inf" if value > 0 else "-math.inf"
    return str(int(value) if isinstance(value, float) and value.is_integer() else value or 0)


class PythonTypes:
    """The part of the schema that Python has."""

    def __init__(self, schema: Catalogue) -> None:
        self.schema = schema
        # The extension takes a member's place for its value.
        self.enums = {name: enum for name, enum in schema.enums.items() if enum.first == 0}
        not_classes = {*exceptions.LEFT_OUT, *exceptions.SETTINGS, *SPELLINGS, *TUPLES}
        self.records = {name: record for name, record in schema.records.items() if name not in not_classes}
        self.variants = {
            name: alias
            for name, alias in schema.aliases.items()
            if alias.type.name == "variant" and name not in ("BodyOrWorld", "Geometry")
        }
        methods = list(schema.all(Method))
        taken = [p.type_name for method in methods for p in method.parameters if p.type.name != "out_span"]
        given = self._held_by([*exceptions.GIVEN, *taken]) - exceptions.REPORTED
        self.reported = self._held_by([*exceptions.REPORTED, *(method.result for method in methods)]) - given

    def _held_by(self, type_names: Iterable[str]) -> set[str]:
        found: set[str] = set()
        waiting = [Type.parse(name) for name in type_names]
        while waiting:
            type_ = self.schema.resolved(waiting.pop())
            waiting += type_.of
            if type_.name in self.schema.records and type_.name not in found:
                found.add(type_.name)
                waiting += (field.type for field in self.schema.records[type_.name].fields)
        return found

    def annotation(self, type_: Type, given: bool) -> str:
        name = type_.name
        if name in SPELLINGS:
            return SPELLINGS[name][not given]
        if name in self.enums:
            return f"{name} | str" if given else name
        if name in self.records or name in self.variants:
            return name
        if name in self.schema.handles:
            return f'"{self.schema.handles[name].name}"'
        if name in self.schema.aliases:
            return self.annotation(self.schema.resolved(type_), given)
        parts = [self.annotation(part, given) for part in type_.of]
        if name in ("optional", "variant", "ref"):
            return union(*parts, *(["None"] if name == "optional" else []))
        if name not in ("list", "span"):
            raise Unconvertible(name)
        item = self.schema.resolved(type_.of[0]).name
        if item in ARRAYS:
            return "ArrayLike" if given else ARRAYS[item]
        if not given:
            return f"tuple[{parts[0]}, ...]"
        return f"{'Iterable' if item in self.schema.handles else 'Sequence'}[{parts[0]}]"

    def converts(self, type_: Type) -> bool:
        try:
            self.annotation(type_, given=True)
        except Unconvertible:
            return False
        return True

    def doc(self, key: str, comment: str) -> str:
        """With Python's names for the members of enumerations. One of a single word could be just that word."""
        members = {value for enum in self.enums.values() for value in enum.values if "_" in snake_case(value)}
        text = re.sub(r"\w+", lambda word: snake_case(word[0]).upper() if word[0] in members else word[0], comment)
        text = re.sub(r"::([A-Z]\w*)", lambda member: f".{member[1].upper()}", text).replace("::", ".")
        return exceptions.DOCS.get(key, text.replace("Null ", "None "))

    def fields(self, record: Record) -> dict[str, Field]:
        """By their names in Python, in order of number."""
        fields = sorted(record.fields, key=lambda field: field.number)
        return {exceptions.NAMES.get(f"{record.name}.{f.name}", f.name): f for f in fields if self.converts(f.type)}

    def default(self, type_: Type, value: Default = None) -> str:
        type_ = self.schema.resolved(type_)
        name = type_.name
        if name in EMPTY:
            return EMPTY[name]
        if name == "bool":
            return str(bool(value))
        if name in ("text", "text_view"):
            return repr(value or "")
        if name in self.enums or name == "Layer":
            first = next(iter(self.enums[name].values)) if name in self.enums else "Default"
            return f"{name}.{snake_case(str(value or first)).upper()}"
        if name in (*WHOLE_NUMBERS, "f32", "f64"):
            return number(value)
        if name in ("vec2", "vec3"):
            parts = ", ".join(map(number, value if isinstance(value, tuple) else [value] * int(name[-1])))
            return f"({parts})" if name == "vec2" else VECTORS.get(parts, f"Vec3({parts})")
        if name == "LayerMask":
            return "None" if value == "all" else "()"
        if name == "variant":
            return self.default(type_.of[0])
        return f"{name}()" if name in self.records and name not in exceptions.REQUIRED else "None"
