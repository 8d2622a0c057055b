"""The low layer of C#: all of sinew.h under its own names, in types that need no marshalling."""

from __future__ import annotations

import re

from .c_header import Constant, Function, Header, Struct, Variable
from .catalogue import SchemaError
from .csharp_text import block, escaped, source, spaced, summary

# A bool would be marshalled as four bytes.
SCALARS = {"bool": "byte", "char": "byte", "size_t": "nuint", "int8_t": "sbyte", "uint8_t": "byte"}
SCALARS |= {name: name for name in ("void", "int", "float", "double")}
for bits, name in {16: "short", 32: "int", 64: "long"}.items():
    SCALARS |= {f"int{bits}_t": name, f"uint{bits}_t": f"u{name}"}


def native_type(header: Header, variable: Variable) -> str:
    if variable.type in header.objects:
        return "IntPtr" + "*" * (variable.stars - 1)
    known = SCALARS | dict.fromkeys(header.handles, "ulong") | dict.fromkeys(header.callbacks, "IntPtr")
    if variable.type not in known and variable.type not in header.structs:
        raise SchemaError(f"sinew.h: C# has no type for {variable.type}")
    return known.get(variable.type, variable.type) + "*" * variable.stars


def signature(header: Header, function: Function) -> str:
    parameters = ", ".join(f"{native_type(header, it)} {escaped(it.name)}" for it in function.parameters)
    return f"{native_type(header, function.result)} {function.name}({parameters})"


def struct_of(header: Header, struct: Struct) -> list[str]:
    # Only a sequential struct is sure to be passed in the right registers, so offsets are given only where needed.
    explicit = struct.union or any(member.aligned or member.length for member in struct.members)
    extent, lines = header.extent(Variable(struct.name)), []
    for member, offset in zip(struct.members, extent.offsets, strict=True):
        spelt, name = native_type(header, member), escaped(member.name)
        if not member.length:
            declared = f"{spelt} {name}"
        elif spelt in set(SCALARS.values()) - {"nuint"}:
            declared = f"fixed {spelt} {name}[{member.length}]"
        else:
            declared = f"{spelt} {name} /* The first of {member.length}. */"
        lines += [*summary(member.doc), f"[FieldOffset({offset})] " * explicit + f"public {declared};"]
    layout = f"LayoutKind.Explicit, Size = {extent.size}" if explicit else "LayoutKind.Sequential"
    return [*summary(struct.doc), f"[StructLayout({layout})]", *block(f"public unsafe struct {struct.name}", lines)]


def macro_of(macro: Constant) -> list[str]:
    value = re.sub(r"UINT64_C\((\w+)\)", r"\1UL", re.sub(r"UINT32_C\((\w+)\)", r"\1U", macro.value))
    value = value.replace("UINT32_MAX", "uint.MaxValue").replace("UINT64_MAX", "ulong.MaxValue")
    kinds = {r"UL\b|ulong": "ulong", r"\dU\b|uint": "uint", r"\..*F": "float", r"\.": "double", "": "int"}
    spelt = next(name for pattern, name in kinds.items() if re.search(pattern, value))
    return [*summary(macro.doc), f"public const {spelt} {macro.name} = {value};"]


def low_layer(header: Header) -> str:
    constants = [
        [line for it in group.constants for line in [*summary(it.doc), f"public const int {it.name} = {it.value};"]]
        for group in header.enumerations
    ]
    imported = "[DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]"
    functions = [
        [*summary(it.doc), imported, f"public static extern {signature(header, it)};"]
        for it in header.functions.values()
    ]
    pointer = "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]"
    callbacks = [
        [*summary(it.doc), pointer, f"public unsafe delegate {signature(header, it)};"]
        for it in header.callbacks.values()
    ]
    library = [
        "// Not sinew.dll, which Windows could not tell from this assembly.",
        'private const string Library = "libsinew";',
    ]
    members = spaced([library, *map(macro_of, header.macros), *constants, *functions])
    about = "The functions and constants of sinew.h, with its rules. A bool is a byte, and an object an IntPtr."
    return source(
        "Sinew.Native",
        ["System", "System.Runtime.InteropServices"],
        [
            ["#pragma warning disable CS1591 // It has the header's comments, and no others."],
            *(struct_of(header, struct) for struct in header.structs.values()),
            *callbacks,
            [*summary(about), *block("public static unsafe class C", members)],
        ],
    )
