"""How the upper layer of C# spells C's types, and converts their values."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, replace

from schema.model import Field, Method, Type

from . import csharp_choices as choices
from .c_header import Enumeration, Header, Variable
from .c_types import CTypes
from .catalogue import Catalogue
from .csharp_native import native_type
from .csharp_text import pascal

MASKS = {"layers": "LayerMask", "locks": "AxisLocks", "overlays": "DebugOverlays"}


class NoRuleError(Exception):
    """It stays in the low layer, unless it is written by hand."""


@dataclass(frozen=True)
class Value:
    """In a conversion, `{}` is the value. It may use the variables `world` and `scratch`."""

    public: str
    native: str
    read: str = "{}"
    write: str = "{}"
    same_layout: bool = False
    is_class: bool = False
    may_be_none: str = ""
    """The native value that stands for none."""


BYTE = Value("byte", "byte", same_layout=True)
"""What a `void*` with a length points to."""


@dataclass(frozen=True)
class Enum:
    name: str
    prefix: str
    declared: Enumeration

    def value_name(self, constant: str) -> str:
        return pascal(constant.removeprefix(self.prefix).removeprefix("SINEW_"))


def type_name(c_name: str) -> str:
    return choices.TYPE_NAMES.get(c_name) or choices.SAME_LAYOUT.get(c_name) or pascal(c_name.removeprefix("sinew_"))


class CSharpTypes:
    def __init__(self, schema: Catalogue, header: Header) -> None:
        self.schema, self.header = schema, header
        self.methods = {method.c.name: method for method in schema.all(Method) if method.c}
        self.c_structs = {struct.layout.name: struct for struct in CTypes(schema).structs}
        groups = [group for group in header.enumerations if len(group.constants) > 1]
        self.enums = {enum.name: enum for enum in map(self._enum, groups)}
        self.structs: set[str] = set()
        """Those that have been given a public twin so far."""

    def _enum(self, declared: Enumeration) -> Enum:
        names = [constant.name for constant in declared.constants]
        prefix = os.path.commonprefix([name for name in names if name != "SINEW_OK"]).rpartition("_")[0] + "_"
        name = next((enum.name for enum in self.schema.enums.values() if enum.c == prefix), "")
        name = choices.ENUM_NAMES.get(names[0]) or name or f"{pascal(prefix.removeprefix('SINEW_'))}Type"
        return Enum(name, prefix, declared)

    def field(self, struct: str, member: str) -> Field | None:
        members = self.c_structs[struct].members if struct in self.c_structs else []
        return next((it.field for it in members if it.name == member), None)

    def meaning(self, type_: Type | None) -> str:
        """The enumeration that a type of the schema is, or holds."""
        if type_ is None:
            return ""
        if type_.of:
            return self.meaning(type_.of[0])
        prefix = self.schema.enums[type_.name].c if type_.name in self.schema.enums else None
        named = (enum.name for enum in self.enums.values() if enum.prefix == prefix or enum.name == type_.name)
        return "LayerMask" if type_.name == "LayerMask" else next(named, "")

    def value(self, variable: Variable, meaning: str = "") -> Value:
        """Of a variable that is one value: no list, and no pointer but to text or to an object."""
        kind, native, name = variable.type, native_type(self.header, variable), type_name(variable.type)
        if variable.is_text:
            return Value("string", native, "Text.Read({})", "scratch.Text({})", is_class=True)
        if kind in self.header.objects and variable.stars == 1:
            # Only a shape can be had for good from one that is lent.
            read = "Sinew.Shape.Keep({})" if kind == "sinew_shape" else ""
            return Value(name, native, read, "scratch.Hold({})", is_class=True)
        if variable.stars or variable.length or kind in self.header.callbacks or kind == "void":
            raise NoRuleError
        if kind in self.header.handles:
            return Value(name, native, f"new {name}(world, {{}})", "{}.IdIn(world)", may_be_none="0")
        if kind in choices.SAME_LAYOUT:
            read, write = f"Bits.Cast<{native}, {name}>({{}})", f"Bits.Cast<{name}, {native}>({{}})"
            return Value(name, native, read, write, same_layout=True)
        if kind in self.structs:
            return Value(name, native, f"new {name}({{}}, world)", "{}.ToNative(ref scratch, world)")
        if kind in self.header.structs:
            raise NoRuleError
        return self._number(variable, native, meaning or self._implied_meaning(variable))

    def _implied_meaning(self, variable: Variable) -> str:
        named = re.search(r"\b[Aa] (SINEW_\w+_)[.,]", variable.doc) if variable.type == "int32_t" else None
        if named:
            return next((enum.name for enum in self.enums.values() if enum.prefix == named[1]), "")
        if variable.type == "int32_t" and variable.name == "layer":
            return "Layer"
        return MASKS.get(variable.name, "") if variable.type == "uint32_t" else ""

    def _number(self, variable: Variable, native: str, meaning: str) -> Value:
        if variable.type == "bool" or meaning == "bool":
            return Value("bool", native, "{} != 0", "Bits.Flag({})")
        if meaning == "Node":
            return Value("Node", native, "new Node(world, (int){})", "{}.IdIn(world)", may_be_none="C.SINEW_NO_NODE")
        if meaning == "int?":
            return Value("int?", native, "", f'Bits.NodeOrNone({{}}, "{variable.name}")')
        if meaning in self.enums or meaning == "LayerMask":
            return Value(meaning, native, f"({meaning}){{}}", f"({native}){{}}", same_layout=True)
        # C# counts and indexes with signed numbers.
        counts_ticks = native == "ulong" and re.fullmatch("ticks?|ticks_run", variable.name)
        if counts_ticks or (native in ("uint", "nuint") and variable.name != "seed"):
            public, write = "long" if counts_ticks else "int", f'Bits.Unsigned({{}}, "{variable.name}")'
            return Value(public, native, f"({public}){{}}", write, same_layout=native != "nuint")
        return Value(native, native, same_layout=True)

    def optional(self, value: Value) -> Value:
        """For a result that is a handle or a node."""
        read = f"{{0}} != {value.may_be_none} ? {value.read.format('{0}')} : default({value.public}?)"
        return replace(value, public=f"{value.public}?", read=read) if value.may_be_none else value

    def allocates(self, name: str) -> bool:
        """Whether reading that struct makes arrays or objects."""
        members = self.header.structs[name].members if name in self.header.structs else []
        return any((member.stars and not member.is_text) or self.allocates(member.type) for member in members)
