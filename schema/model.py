"""The words in which the schema is written. docs/schema.md explains them, and tools/generate.py reads them."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import Literal

type Default = bool | int | float | Fraction | str | tuple[float, ...] | None
"""A number, which fills a whole vector; a vector; text, or an enumerator's name; or None for zero or empty."""

type Growth = Literal["struct_size", "sized", "union", "reserved", "never"]
"""How a C struct gains fields without breaking a compiled program.

struct_size: the caller fills it, from an _init function that notes its size. For descriptions.
sized: the library fills it, and is given its size beside it. For results.
union: it lives in a union that has space to spare and starts as zeros.
reserved: it has spare words that start as zeros, which functions read and write.
never: it is passed by value, or inside another.
"""


@dataclass(frozen=True)
class Type:
    """Such as `f32`, `BodyId` or `optional[list[vec3]]`."""

    name: str
    of: tuple[Type, ...] = ()

    @staticmethod
    def parse(text: str) -> Type:
        def from_node(node: ast.expr) -> Type:
            if not isinstance(node, ast.Subscript):
                return Type(ast.unparse(node))
            items = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
            return Type(ast.unparse(node.value), tuple(map(from_node, items)))

        return from_node(ast.parse(text, mode="eval").body)


@dataclass(frozen=True)
class Note:
    """A comment among fields or methods. With no text, it is a blank line."""

    text: str = ""


GAP = Note()


@dataclass(frozen=True)
class Field:
    number: int
    """Files hold it, so it is never changed or used again."""
    name: str
    type_name: str
    default: Default = None
    _: KW_ONLY
    unit: str = ""
    doc: str = ""
    """It follows the unit, and continues its sentence if it starts in lower case."""
    setter: str = ""
    """For BodyDesc: the name of the parameter of `set_<field>`. Such a field is kept in BodyConfig."""
    rare: bool = False
    """With `setter`: few bodies have it, so it shares one pointer of BodyConfig with the others that are rare."""

    @property
    def type(self) -> Type:
        return Type.parse(self.type_name)

    @property
    def comment(self) -> str:
        if not self.unit:
            return self.doc
        unit = {"s": "Seconds", "rad": "Radians"}.get(self.unit, self.unit)
        return f"{unit} {self.doc}" if self.doc[:1].islower() else f"{unit}. {self.doc}".strip()


@dataclass(frozen=True)
class Record:
    """A plain struct."""

    name: str
    members: Sequence[Field | Note]
    _: KW_ONLY
    doc: str = ""
    stored: bool = False
    """Whether files and hashes can hold it."""
    always_hashed: int = 0
    """The last field that was in the first release's hash. It never changes."""
    equality: bool = False
    cpp: str = ""
    """Constants and functions for the C++ struct."""
    c: Growth | None = None
    """Gives it a C struct. Those that have been released are laid out in c_layouts.py instead."""

    @property
    def fields(self) -> list[Field]:
        return [member for member in self.members if isinstance(member, Field)]


@dataclass(frozen=True)
class Enum:
    """Files hold the place of each value, so new ones go at the end."""

    name: str
    values: dict[str, str]
    """Each with its comment."""
    _: KW_ONLY
    doc: str = ""
    first: int = 0
    inside: str = ""
    """The record in which C++ declares it."""
    c: str = ""
    """The prefix of its constants in C, such as SINEW_MOTION_."""


@dataclass(frozen=True)
class Alias:
    """Files hold the place of each alternative of a variant, so new ones go at the end."""

    name: str
    type_name: str
    _: KW_ONLY
    doc: str = ""

    @property
    def type(self) -> Type:
        return Type.parse(self.type_name)


@dataclass(frozen=True)
class Handle:
    """`<name>Id`, which names one object."""

    name: str
    number: int
    """C marks a handle with it, to notice one that is passed as another kind."""
    _: KW_ONLY
    doc: str = ""


@dataclass(frozen=True)
class Parameter:
    name: str
    type_name: str
    default: str = ""
    """In C++."""
    _: KW_ONLY
    by_reference: bool = False

    @property
    def type(self) -> Type:
        return Type.parse(self.type_name)


@dataclass(frozen=True)
class Call:
    """A change of a world, as the value that is checked, carried out and recorded. Its `apply` is written by hand."""

    number: int
    """Recordings hold it. All calls together count from 0, with no gap."""
    name: str
    fields: Sequence[Field] = ()
    """By default the parameters of its method, numbered from 1. A call named after a record is that record."""
    _: KW_ONLY
    result: str = "void"
    """By default that of its method."""
    doc: str = ""


@dataclass(frozen=True)
class CFunction:
    """The C twin of a method. It takes the world, then any instance, then the other parameters."""

    name: str
    doc: str = ""
    """By default the method's, with C's names."""
    _: KW_ONLY
    order: Sequence[str] = ()
    """Another order for the parameters."""
    writes_result: bool = False
    """For a handle that may be null without an error, which a returned 0 would mean."""


@dataclass(frozen=True)
class Method:
    """A member function of World or Scene."""

    name: str
    parameters: Sequence[Parameter] = ()
    result: str = "void"
    _: KW_ONLY
    doc: str = ""
    const: bool = False
    fails: bool = True
    """Whether it returns a Result."""
    call: Call | None = None
    """If given, the method only runs that call, and its definition is generated."""
    c: CFunction | None = None
    """Without it, any C twin is written by hand."""


type Item = Record | Enum | Alias | Handle | Call | Method | Note


@dataclass(frozen=True)
class Section:
    """What goes together, in a header's generated region and in a class."""

    name: str
    items: Sequence[Item]
    _: KW_ONLY
    header: str = ""
    """The public header with its types. Without one they are private to the world."""
    owner: str = "World"
    title: str = ""
    """Of its methods in their class."""

    def all[T](self, kind: type[T]) -> Iterator[T]:
        return (item for item in self.items if isinstance(item, kind))
